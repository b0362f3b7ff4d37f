// The moves in words: the last few, all of them, and as a screen reader hears them.
import { lazy, memo, useMemo, type ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import type { LogLine } from "../../text/log.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { CardText } from "../cards/CardText.tsx";
import { Icon } from "../ui/Icon.tsx";
import { MORE_ICONS } from "../ui/more-icons.ts";
import { dealKey, handShownIn, startOfLastMoves, turnKey } from "../../presenter/events.ts";
import { movesThatHit } from "../../presenter/hits.ts";
import type { SeatInfo } from "../../presenter/occupants.ts";
import { describeTurn } from "./table-words.ts";
import { useAfterPaint } from "./useAfterPaint.ts";
import "./moves.css";

const CardRow = lazy(() => import("./CardRow.tsx"));

const RECENT_MOVES = 5;

type Line = LogLine & { readonly key: string };

export interface LogProps {
  readonly view: View;
  readonly seats: readonly SeatInfo[];
  /** The seat that is "you". */
  readonly me: number | null;
}

/** The lines from a place in the history on. */
function useLines({ view, seats, me }: LogProps, start: number, spoken = false): Line[] {
  const words = useText(WORDS);
  return useMemo(() => {
    const names = seats.map(({ name }) => name);
    const lines = words.log(view.history, { rules: view.rules, names, me, spoken, from: start });
    return lines.map((line) => ({ ...line, key: `${dealKey(view)} ${line.index}` }));
  }, [view, seats, me, start, spoken, words]);
}

/** The newest line comes first, and the styles put it at the bottom. */
function Lines({ lines, hits, className }: { lines: Line[]; hits: number[]; className: string }): ReactNode {
  return (
    <ol className={className}>
      {[...lines].reverse().map(({ key, text, index }) => (
        <li key={key} data-hits={hits.includes(index) || undefined}>
          <CardText text={text} />
        </li>
      ))}
    </ol>
  );
}

/** The newest line and all that was done to the player since their own move always show. Others fill any room left. */
export const RecentMoves = memo(function RecentMoves({
  onOpen,
  ...log
}: LogProps & { readonly onOpen?: () => void }): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const hits = log.me === null ? [] : movesThatHit(log.view);
  const start = Math.min(startOfLastMoves(log.view.history, RECENT_MOVES), ...hits);
  // Shown hands are laid out as cards, and the card that showed them has a line.
  const lines = useLines(log, start).filter(({ type }) => type !== "show");
  const older = lines.slice(0, -1);
  const lastHit = older.findLastIndex(({ index }) => hits.includes(index));
  return (
    <div className="recent" role="group" aria-label={t("lastMoves")}>
      <Lines className="recent-newest" lines={lines.slice(-1)} hits={hits} />
      <Lines className="recent-older" lines={older.slice(lastHit + 1).slice(-RECENT_MOVES)} hits={hits} />
      <Lines className="recent-hits" lines={older.filter(({ index }) => hits.includes(index))} hits={hits} />
      {onOpen && (
        <button type="button" aria-label={t("allMoves")} title={t("allMoves")} aria-keyshortcuts="L" onClick={onOpen}>
          <Icon name={MORE_ICONS.list} size={18} />
        </button>
      )}
    </div>
  );
});

/** What binds the next card, as far as the piles can't show it. */
export const Demands = memo(function Demands({ view, seats, me }: LogProps): ReactNode {
  const names = seats.map(({ name }) => name);
  return useText(WORDS)
    .standing(view, names, me)
    .map((text) => (
      <p key={text} className="demand">
        <CardText text={text} />
      </p>
    ));
});

/** Every move of the round. The newest comes first, as that is what people look for. */
export function AllMoves(log: LogProps): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const lines = useLines(log, 0);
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

/** A screen reader speaks each line as it is added, which needn't hold up the frame. */
export function Announcer({ view, seats, me }: LogProps): ReactNode {
  return <Announcements {...useAfterPaint(useMemo(() => ({ view, seats, me }), [view, seats, me]))} />;
}

const Announcements = memo(function Announcements(log: LogProps): ReactNode {
  const { view, seats, me } = log;
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const lines = useLines(log, startOfLastMoves(view.history, 3), true);
  const turn = [...describeTurn(view, seats, me, t, words), t("topCard", { card: words.spokenCard(view.top) })];
  if (view.named !== null) turn.push(t("suitInForce", { suit: words.suit(view.named) }));
  turn.push(
    ...words.standing(
      view,
      seats.map(({ name }) => name),
      me,
      true,
    ),
  );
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
