import { lazy, Suspense, useId, type ReactNode } from "react";
import type { View } from "../../engine/view.ts";
import type { SeatInfo } from "../../presenter/occupants.ts";
import { outcomeOf, type Outcome } from "../../presenter/outcome.ts";
import type { TableSession } from "../../table/session.ts";
import type { TableView } from "../../table/view.ts";
import { SCORES_MESSAGES, type ScoresText } from "../../text/compiled/scores.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { listIn } from "../../text/grammar.ts";
import { WORDS, type Words } from "../../text/words.ts";
import { useText } from "../state/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Loading } from "../ui/Page.tsx";
import { MORE_ICONS } from "../ui/more-icons.ts";
import { Avatar } from "../avatars/Avatar.tsx";
import { Confetti } from "./Confetti.tsx";
import { NextRound } from "./NextRound.tsx";
import { Places } from "./Places.tsx";
import "./result.css";

const PointsPlaces = lazy(() => import("./PointsPlaces.tsx"));

/** A longer match shows its score as a number. */
const MOST_STARS = 5;
/** With more seats, each place gets one tight line. */
const ROOMY_SEATS = 5;

interface Props {
  readonly session: TableSession;
  readonly table: TableView;
  readonly round: View;
  readonly seats: readonly SeatInfo[];
  /** Opens the score sheet, in a match that has one. */
  readonly onScores?: () => void;
  readonly note?: string;
  /** Takes the place of the button for the next round. */
  readonly wayOn?: ReactNode;
  /** More buttons for the footer. */
  readonly children: ReactNode;
}

function headline({ of, winners, mine }: Outcome, t: ScoresText, words: Words): string {
  if (mine) return t(`youWin${of}`);
  const names = winners.map(({ name }) => name);
  return t(winners.length === 1 ? `wins${of}` : `share${of}`, { name: listIn(words.language, "conjunction", names) });
}

function Score({
  wins,
  firstTo,
  fresh,
}: {
  readonly wins: number;
  readonly firstTo: number;
  readonly fresh: boolean;
}): ReactNode {
  const t = useText(TABLE_MESSAGES);
  return (
    <span className="score" role="img" aria-label={t("wins", { count: wins })} data-fresh={fresh || undefined}>
      {firstTo > MOST_STARS || wins > MOST_STARS ? (
        <>
          <i data-won /> {wins}
        </>
      ) : (
        Array.from({ length: Math.max(wins, firstTo) }, (_, index) => (
          <i key={index} data-won={index < wins || undefined} />
        ))
      )}
    </span>
  );
}

/** The end of a round or match: who won, the places, the score, and the way on. */
export default function Result({ session, table, round, seats, onScores, note, wayOn, children }: Props): ReactNode {
  const t = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const titleId = useId();
  const outcome = outcomeOf(table, round);
  const match = outcome.of === "Match";
  const scores = useText(SCORES_MESSAGES);
  const gone = seats.filter(({ absence }, seat) => !match && absence === "hasLeft" && round.places?.[seat] === 1);
  const celebrates = outcome.winners.filter(({ bot }) => !bot).length > gone.length;
  const end = round.history.at(-1);
  const oddEnd = end?.type === "end" && end.reason !== "out";
  const why =
    oddEnd && words.log([end], { rules: round.rules, names: seats.map(({ name }) => name), me: round.seat })[0]?.text;

  return (
    <>
      <section
        className="result paper"
        aria-labelledby={titleId}
        data-match={match || undefined}
        data-crowded={seats.length > ROOMY_SEATS || undefined}
        data-points={round.points ? "" : undefined}
      >
        <header>
          <div className="winners">
            {outcome.winners.slice(0, 4).map((winner, index) => (
              <span key={index}>
                <Avatar of={winner} mood="glad" />
                <Icon name={match ? "trophy" : MORE_ICONS.crown} />
              </span>
            ))}
            {!oddEnd && <CardFace card={round.top} rules={round.rules} />}
          </div>
          <h2 id={titleId}>{headline(outcome, scores, words)}</h2>
          {gone.map(({ name }) => (
            <p key={name} className="result-note">
              {scores("winnerLeft", { name })}
            </p>
          ))}
          <div className="result-goal">
            <p className="soft">{why || words.goal(table.settings, table.match)}</p>
            {onScores && (
              <Button icon={MORE_ICONS.list} onClick={onScores}>
                {t("scores")}
              </Button>
            )}
          </div>
        </header>
        {round.points ? (
          <Suspense fallback={<Loading />}>
            <PointsPlaces table={table} round={round} seats={seats} />
          </Suspense>
        ) : (
          <Places
            round={round}
            seats={seats}
            scoreOf={({ wins, place }) => <Score wins={wins} firstTo={table.settings.firstTo} fresh={place === 1} />}
          />
        )}
        <footer>
          {note && <p className="soft">{note}</p>}
          {wayOn ?? <NextRound session={session} table={table} />}
          {children && <div className="result-actions">{children}</div>}
        </footer>
      </section>
      {celebrates && <Confetti count={match ? 80 : 36} />}
    </>
  );
}
