import { useEffect, useState, type ReactNode } from "react";
import { listedTables, type Answer } from "../../../../client/api.ts";
import type { ListedTable } from "../../../../protocol/messages.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { WORDS } from "../../../../text/words.ts";
import { keepAsking } from "../../../platform/timers.ts";
import { useText } from "../../../state/language.ts";
import { BASE, useOpenTables } from "../../../state/server.ts";
import { Faces } from "./Faces.tsx";

const REFRESH_MS = 3000;

/** The server's open tables, kept fresh. Those on show keep their order, so that none moves under a finger. */
export function useListedTables(): readonly ListedTable[] {
  const wanted = useOpenTables() !== "off";
  const [tables, setTables] = useState<readonly ListedTable[]>([]);
  useEffect(() => {
    if (!wanted) return undefined;
    const ask = async (): Promise<Answer<readonly ListedTable[]> | null> =>
      document.hidden ? null : listedTables(BASE);
    return keepAsking(ask, (answer) => {
      if (!answer?.ok) return REFRESH_MS;
      const fresh = new Map(answer.value.map((listed) => [listed.table, listed]));
      setTables((shown) => [...new Set([...shown.flatMap(({ table }) => fresh.get(table) ?? []), ...fresh.values()])]);
      return REFRESH_MS;
    });
  }, [wanted]);
  return tables;
}

function useGameName(): (table: ListedTable) => string {
  const t = useText(ONLINE_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const words = useText(WORDS);
  return ({ preset, houseRules, rulesName }) => {
    if (rulesName !== "" || preset === null) return rulesName || home("houseRules");
    return houseRules ? t("open.changed", { preset: words.preset(preset) }) : words.preset(preset);
  };
}

interface OpenTablesProps {
  readonly tables: readonly ListedTable[];
  readonly onJoin: (table: string) => void;
}

export function OpenTables({ tables, onJoin }: OpenTablesProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const gameOf = useGameName();
  if (tables.length === 0) return null;
  return (
    <section className="table-list">
      <h2>{t("open.title")}</h2>
      <ul>
        {tables.map((listed) => (
          <li key={listed.table}>
            <button type="button" className="table-row" onClick={() => onJoin(listed.table)}>
              <Faces of={listed.players} />
              <strong>{t("title", { name: listed.host })}</strong>{" "}
              <span className="soft">
                {[gameOf(listed), t("open.seats", { count: listed.freeSeats }), listed.playing && t("open.playing")]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
