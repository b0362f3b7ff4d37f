import { useEffect, useMemo, useState, type ReactNode } from "react";
import { rankOf, type Card } from "../../engine/cards.ts";
import { pointsGoalOf, worthOf } from "../../engine/rules/rules.ts";
import type { View } from "../../engine/view.ts";
import { nameOf } from "../../presenter/people.ts";
import { handsLeft, scoreSheetOf, wasReset } from "../../presenter/points.ts";
import type { SeatInfo, Occupant } from "../../presenter/occupants.ts";
import type { TableView } from "../../table/view.ts";
import { SCORES_MESSAGES } from "../../text/compiled/scores.ts";
import { TABLE_MESSAGES } from "../../text/compiled/table.ts";
import { WORDS } from "../../text/words.ts";
import { CardText } from "../cards/CardText.tsx";
import { useText } from "../state/language.ts";
import { Avatar } from "../avatars/Avatar.tsx";
import CardRow from "./CardRow.tsx";
import { prefersReducedMotion } from "./motion.ts";
import { Places } from "./Places.tsx";
import "./points.css";

/** The hands are counted once the result has risen, and then the totals. points.css turns the cards in step. */
const COUNT_FROM_MS = 1000;
const COUNT_MS = 1000;
const STEPS = 20;
/** The cards of a longer hand lie too close for their points to be written under them. */
const MOST_CAPTIONS = 7;
/** A still longer hand is only counted. */
const MOST_CARDS = 10;

/** How far the counting is: the hands from 0 to 1, and the totals from 1 to 2. */
function useCounting(): number {
  const [step, setStep] = useState(() => (prefersReducedMotion() ? 2 * STEPS : 0));
  useEffect(() => {
    if (step === 2 * STEPS) return undefined;
    const timer = setTimeout(() => setStep(step + 1), step === 0 ? COUNT_FROM_MS : COUNT_MS / STEPS);
    return () => clearTimeout(timer);
  }, [step]);
  return step / STEPS;
}

interface Props {
  readonly table: TableView;
  readonly round: View;
  readonly seats: readonly SeatInfo[];
}

/** The places of a round on points: each hand left and its worth, what the seat gets, and its total. */
export default function PointsPlaces({ table, round, seats }: Props): ReactNode {
  const { record } = table;
  const t = useText(SCORES_MESSAGES);
  const tableText = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const hands = useMemo(() => (record ? handsLeft(record) : []), [record]);
  const counted = useCounting();
  const goal = pointsGoalOf(round.rules);

  function scoreOf({ seat, total }: Occupant): ReactNode {
    const got = round.points?.[seat] ?? 0;
    const after = total ?? got;
    const reset = wasReset(table, seat);
    const before = (reset ? (goal?.target ?? 0) : after) - got;
    const shown = counted === 2 ? after : before + Math.round(got * Math.max(0, counted - 1));
    return (
      <span className="points" role="img" aria-label={t("got", { count: got, total: after })} data-best={goal?.best}>
        {got !== 0 && (
          <small data-due={counted >= 1} data-less={got < 0 || undefined}>
            {got > 0 ? `+${got}` : `−${-got}`}
          </small>
        )}
        <b>{shown}</b>
        <span className="points-bar">
          <span style={{ width: `${Math.min(100, (100 * Math.max(0, shown)) / (goal?.target ?? 1))}%` }} />
        </span>
      </span>
    );
  }

  function handOf({ seat }: Occupant): ReactNode {
    const { cards = [], worth = 0 } = hands[seat] ?? {};
    const { wonWith, rules } = round;
    const pays =
      wonWith &&
      [rules.finishBonus, rules.finishMultiplier].some((cards) => wonWith in cards || rankOf(wonWith) in cards);
    if (pays && seat === round.out[0])
      return (
        <small>
          <CardText text={t("finishBonus", { card: words.card(wonWith) })} />
        </small>
      );
    const caption = cards.length > MOST_CAPTIONS ? undefined : (card: Card) => worthOf(round.rules, card);
    return (
      (cards.length > 0 || worth > 0) && (
        <span
          className="hand-left"
          data-repeated={(worth === round.points?.[seat] && !wasReset(table, seat)) || undefined}
        >
          {cards.length > MOST_CARDS ? (
            <small>{tableText("cards", { count: cards.length })}</small>
          ) : (
            cards.length > 0 && <CardRow cards={cards} caption={caption} />
          )}
          <b role="img" aria-label={t("handWorth", { count: worth })}>
            = {Math.round(worth * Math.min(1, counted))}
          </b>
          {wasReset(table, seat) && <em data-good>{t("reset", { count: goal?.target ?? 0 })}</em>}
        </span>
      )
    );
  }
  const isOver = (total: number): boolean => round.rules.dropOut && total > (goal?.target ?? Infinity);
  // The round that ends a match puts its losers out too, though nobody is left to be dealt in.
  const marked = seats.map((seat) => (isOver(seat.total ?? 0) ? { ...seat, outOfMatch: true } : seat));
  const absent = scoreSheetOf(table).filter(({ player }) => !table.seats.includes(player.id));
  return (
    <Places round={round} seats={marked} scoreOf={scoreOf} handOf={handOf}>
      {absent.map(({ player }) => (
        <li key={player.id} data-mine={player.id === table.me || undefined}>
          <b />
          <Avatar of={player} />
          <span className="place-name">
            <span>
              <bdi>{nameOf(player)}</bdi>
              {isOver(player.points) && <em>{t("droppedOut")}</em>}
            </span>
          </span>
          <span className="points">
            <b>{player.points}</b>
          </span>
        </li>
      ))}
    </Places>
  );
}
