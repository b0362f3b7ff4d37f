import type { ReactNode } from "react";
import { ONLINE_MESSAGES } from "../../../../text/compiled/online.ts";
import { listIn } from "../../../../text/grammar.ts";
import { useFormats } from "../../../state/formats.ts";
import { useLanguage, useText } from "../../../state/language.ts";
import { useSignal } from "../../../platform/signal.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { knownTables, hideTable, type KnownTable } from "../../../state/known-tables.ts";
import { BASE } from "../../../state/server.ts";
import { Faces } from "./Faces.tsx";

const MOST_TABLES = 6;

function RecentTable({ table, names, avatars, seenAt }: KnownTable): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const language = useLanguage();
  const title = names.length === 0 ? t("recent.alone") : listIn(language, "conjunction", names);
  const { moment } = useFormats();
  return (
    <li>
      <a className="table-row" href={`#/t/${table}`}>
        <Faces of={names.map((name, index) => ({ name, avatar: avatars[index] }))} />
        <strong>{title}</strong> <span className="soft">{moment(seenAt)}</span>
      </a>
      <IconButton icon="close" label={t("recent.hide", { title })} onClick={() => hideTable(table)} />
    </li>
  );
}

export function RecentTables(): ReactNode {
  const t = useText(ONLINE_MESSAGES);
  const recent = useSignal(knownTables).filter(({ base, hidden }) => !hidden && base === BASE);
  if (recent.length === 0) return null;
  return (
    <section className="table-list">
      <h2>{t("recent.title")}</h2>
      <ul>
        {recent.slice(0, MOST_TABLES).map((known) => (
          <RecentTable key={known.table} {...known} />
        ))}
      </ul>
    </section>
  );
}
