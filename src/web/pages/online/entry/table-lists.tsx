import { useEffect, useState, type ComponentProps, type ReactNode } from "react";
import { listedTables, type Answer } from "../../../../client/api.ts";
import type { ListedTable } from "../../../../protocol/messages.ts";
import { HOME_MESSAGES } from "../../../../text/compiled/home.ts";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { listIn } from "../../../../text/grammar.ts";
import { WORDS } from "../../../../text/words.ts";
import { Avatar } from "../../../avatars/Avatar.tsx";
import { useSignal } from "../../../platform/signal.ts";
import { keepAsking } from "../../../platform/timers.ts";
import { useFormats } from "../../../state/formats.ts";
import { hideTable, knownTables } from "../../../state/known-tables.ts";
import { useLanguage, useText } from "../../../state/language.ts";
import { BASE, useOpenTables } from "../../../state/server.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";

const REFRESH_MS = 3000;
const MOST_RECENT = 6;
const MOST_FACES = 3;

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

interface RowProps {
  readonly players: readonly ComponentProps<typeof Avatar>["of"][];
  readonly title: string;
  readonly detail: string;
}

function RowContent({ players, title, detail }: RowProps): ReactNode {
  return (
    <>
      <span className="table-faces">
        {players.length === 0 && <Icon name="cards" size={28} />}
        {players.slice(0, MOST_FACES).map((player) => (
          <Avatar key={player.name} of={player} />
        ))}
      </span>
      <strong className="one-line">{title}</strong> <span className="soft">{detail}</span>
    </>
  );
}

function TableList({ title, rows }: { readonly title: string; readonly rows: readonly ReactNode[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section className="table-list">
      <h2>{title}</h2>
      <ul className="stack stack-tight">{rows}</ul>
    </section>
  );
}

interface OpenTablesProps {
  readonly tables: readonly ListedTable[];
  readonly onJoin: (table: string) => void;
}

export function OpenTables({ tables, onJoin }: OpenTablesProps): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const words = useText(WORDS);
  const gameOf = ({ preset, houseRules, rulesName }: ListedTable): string => {
    if (rulesName !== "" || preset === null) return rulesName || home("houseRules");
    return houseRules ? t("open.changed", { preset: words.preset(preset) }) : words.preset(preset);
  };
  const rows = tables.map((listed) => {
    const { table, players, host, freeSeats, playing } = listed;
    const facts = [gameOf(listed), t("open.seats", { count: freeSeats }), playing && t("open.playing")];
    return (
      <li key={table}>
        <button type="button" className="table-row" onClick={() => onJoin(table)}>
          <RowContent players={players} title={t("title", { name: host })} detail={facts.filter(Boolean).join(" · ")} />
        </button>
      </li>
    );
  });
  return <TableList title={t("open.title")} rows={rows} />;
}

export function RecentTables(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const language = useLanguage();
  const { moment } = useFormats();
  const recent = useSignal(knownTables).filter(({ base, hidden }) => !hidden && base === BASE);
  const rows = recent.slice(0, MOST_RECENT).map(({ table, names, avatars, seenAt }) => {
    const title = names.length === 0 ? t("recent.alone") : listIn(language, "conjunction", names);
    const players = names.map((name, index) => ({ name, avatar: avatars[index] }));
    return (
      <li key={table}>
        <a className="table-row" href={`#/t/${table}`}>
          <RowContent players={players} title={title} detail={moment(seenAt)} />
        </a>
        <IconButton icon="close" label={t("recent.hide", { title })} onClick={() => hideTable(table)} />
      </li>
    );
  });
  return <TableList title={t("recent.title")} rows={rows} />;
}
