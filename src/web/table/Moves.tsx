// The moves in words: the last few, all of them, and as a screen reader hears them.
import { lazy, memo, useMemo, type ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import type { LogLine } from "../../text/log.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { CardText } from "../cards/CardText.tsx";
import { Icon } from "../ui/Icon.tsx";
import { dealKey, handShownIn, startOfLastMoves, turnKey } from "../../presenter/events.ts";
import type { SeatInfo } from "../../presenter/standings.ts";
import { describeTurn } from "./table-words.ts";
import { useAfterPaint } from "./useAfterPaint.ts";
import "./moves.css";

const CardRow = lazy(() => import("./CardRow.tsx"));

const RECENT_MOVES = 5;

export interface LogProps {
  readonly view: View;
  readonly seats: readonly SeatInfo[];
  /** The seat that is "you". */
  readonly me: number | null;
}

function useLines({ view, seats, me }: LogProps, moves: number, spoken = false): (LogLine & { key: string })[] {
  const words = useText(WORDS);
  return useMemo(() => {
    const start = startOfLastMoves(view.history, moves);
    const names = seats.map(({ name }) => name);
    const lines = words.log(view.history.slice(start), { rules: view.rules, names, me, spoken });
    return lines.map((line) => ({ ...line, key: `${dealKey(view)} ${start + line.index}` }));
  }, [view, seats, me, moves, spoken, words]);
}

export const RecentMoves = memo(function RecentMoves({
  onOpen,
  ...log
}: LogProps & { readonly onOpen: () => void }): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const lines = useLines(log, RECENT_MOVES);
  return (
    <div className="recent">
      <ol aria-label={t("lastMoves")}>
        {lines
          .slice(-RECENT_MOVES)
          .reverse()
          .map(({ key, text }) => (
            <li key={key}>
              <CardText text={text} />
            </li>
          ))}
      </ol>
      <button type="button" aria-label={t("allMoves")} title={t("allMoves")} aria-keyshortcuts="L" onClick={onOpen}>
        <Icon name="list" size={18} />
      </button>
    </div>
  );
});

/** The newest first, as that is what people open it for. */
export function AllMoves(log: LogProps): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const lines = useLines(log, Infinity);
  return (
    <ol className="all-moves" reversed>
      {[...lines].reverse().map(({ key, text, seat, index }) => {
        const shown = handShownIn(log.view.history[index]);
        return (
          <li key={key} data-mine={(seat !== null && seat === log.me) || undefined}>
            <CardText text={text} />
            {shown && (
              <details>
                <summary>{t("showAgain")}</summary>
                <CardRow cards={shown.cards} rules={log.view.rules} />
              </details>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A screen reader speaks each line as it is added. */
export const Announcer = memo(function Announcer(props: LogProps): ReactNode {
  const latest = useMemo(
    () => ({ view: props.view, seats: props.seats, me: props.me }),
    [props.view, props.seats, props.me],
  );
  const log = useAfterPaint(latest);
  const { view, seats, me } = log;
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const lines = useLines(log, 3, true);
  const turn = [...describeTurn(view, seats, me, t, words), t("topCard", { card: words.spokenCard(view.top) })];
  if (view.named !== null) turn.push(t("suitInForce", { suit: words.suit(view.named) }));
  const exposed = view.exposed === null ? null : (seats[view.exposed]?.name ?? "");

  return (
    <div className="visually-hidden announcer" role="log">
      {lines.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
      {view.places === null && view.turn === me && <p key={turnKey(view)}>{turn.join(". ")}</p>}
      {view.turn !== me && seats.some(({ picking }) => picking) && <p key={turn[0]}>{turn[0]}</p>}
      {exposed !== null && me !== null && (
        <p key={`exposed ${view.moves}`}>{view.exposed === me ? t("callNow") : t("notCalled", { name: exposed })}</p>
      )}
    </div>
  );
});
