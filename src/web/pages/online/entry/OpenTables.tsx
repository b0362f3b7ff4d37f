import { useEffect, useState, type ReactNode } from "react";
import { listedTables } from "../../../../client/api.ts";
import type { ListedTable } from "../../../../protocol/messages.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { WORDS } from "../../../../text/words.ts";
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
    let showing = true;
    let timer: number | undefined;
    const refresh = async (): Promise<void> => {
      const answer = document.hidden ? null : await listedTables(BASE);
      if (!showing) return;
      if (answer?.ok) {
        const fresh = new Map(answer.value.map((listed) => [listed.table, listed]));
        setTables((shown) => [
          ...new Set([...shown.flatMap(({ table }) => fresh.get(table) ?? []), ...fresh.values()]),
        ]);
      }
      timer = window.setTimeout(() => void refresh(), REFRESH_MS);
    };
    void refresh();
    return () => {
      showing = false;
      clearTimeout(timer);
    };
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
