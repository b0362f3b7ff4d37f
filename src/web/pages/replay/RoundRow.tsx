import type { ReactNode } from "react";
import type { RoundRecord } from "../../../engine/records/record.ts";
import { LOCAL_MESSAGES } from "../../../text/compiled/local.ts";
import { REPLAY_MESSAGES } from "../../../text/compiled/replay.ts";
import { listIn } from "../../../text/grammar.ts";
import { RECORD_WORDS } from "../../../text/record-words.ts";
import { useFormats } from "../../state/formats.ts";
import { useLanguage, useText } from "../../state/language.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";

interface RoundRowProps {
  readonly record: RoundRecord;
  readonly to: string;
  readonly seat?: number | null;
  readonly at?: number;
  readonly takenBack?: boolean;
  readonly onDelete?: () => void;
}

export function RoundRow({ record, to, seat = null, at, takenBack, onDelete }: RoundRowProps): ReactNode {
  const t = useText(REPLAY_MESSAGES);
  const local = useText(LOCAL_MESSAGES);
  const told = useText(RECORD_WORDS);
  const language = useLanguage();
  const { moment } = useFormats();
  const names = told.names(record);
  const place = seat === null ? undefined : record.places[seat];
  const winners = names.filter((_, other) => record.places[other] === 1);
  const facts = [
    told.rules(record),
    t("moves", { count: record.moves.length }),
    record.proof && t("online"),
    takenBack && local("takenBack"),
  ];
  return (
    <li>
      <a className="round-row" href={`#${to}`}>
        <span className="round-place disc" data-won={place === 1}>
          {place === undefined ? <Icon name={MORE_ICONS.eye} /> : told.words.place(place)}
        </span>
        <span>
          <b>{place === 1 ? t("youWon") : t("winner", { names: listIn(language, "conjunction", winners) })}</b>
          <span className="round-names one-line">{names.join(", ")}</span>
          <span className="soft">{facts.filter(Boolean).join(" · ")}</span>
          {at !== undefined && <span className="soft">{moment(at)}</span>}
        </span>
        {!onDelete && <Icon name="next" />}
      </a>
      {onDelete && <IconButton icon="close" label={t("delete")} onClick={onDelete} />}
    </li>
  );
}
