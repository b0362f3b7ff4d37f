import { useMemo, useState, type ReactNode } from "react";
import { isTurnMove, type Move } from "../../../engine/moves.ts";
import { formatMove, parseMove } from "../../../engine/notation.ts";
import { pointsGoalOf } from "../../../engine/rules/rules.ts";
import { cardsIn, choicesIn } from "../../../presenter/draft.ts";
import type { SeatInfo } from "../../../presenter/occupants.ts";
import { mainAction } from "../../../presenter/turn.ts";
import { BOT_NAMES } from "../../../table/names.ts";
import { TABLE_MESSAGES } from "../../../text/compiled/table.ts";
import { listIn } from "../../../text/grammar.ts";
import { TUTORIAL_MESSAGES } from "../../../text/compiled/tutorial.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { usePreferences } from "../../state/preferences.ts";
import { CardText } from "../../cards/CardText.tsx";
import { Avatar } from "../../avatars/Avatar.tsx";
import { useTimer } from "../../platform/timers.ts";
import { Confetti } from "../../table/Confetti.tsx";
import { Table } from "../../table/Table.tsx";
import type { Lesson } from "./lessons.ts";
import { LEARNER } from "./rehearsal.ts";

const [COACH] = BOT_NAMES;
const COACH_PACE_MS = 1200;

interface LessonTableProps {
  readonly lesson: Lesson;
  readonly title: string;
  readonly menu: ReactNode;
  readonly tools: ReactNode;
  /** Shown once the lesson is done. */
  readonly onward: ReactNode;
}

/** One arranged hand on the real table, with a coach who plays the other seat. */
export function LessonTable({ lesson, onward, ...bar }: LessonTableProps): ReactNode {
  const t = useText(TUTORIAL_MESSAGES);
  const table = useText(TABLE_MESSAGES);
  const words = useText(WORDS);
  const [{ round, done }, setProgress] = useState({ round: lesson.start, done: 0 });
  const view = useMemo(() => round.view(LEARNER), [round]);
  const { helper, avatar } = usePreferences();
  const seats = useMemo(
    (): SeatInfo[] => [
      { name: t("you"), avatar },
      { name: COACH, bot: "easy" },
    ],
    [t, avatar],
  );
  const step = lesson.steps[done];
  const wanted = step?.say && parseMove(step.move);

  const make = (move: Move | string): void => setProgress({ round: round.play(move), done: done + 1 });
  useTimer(step && !step.say && done, COACH_PACE_MS, () => step && make(step.move));

  const call = words.call(round.rules);
  const onMove = (move: Move): string | null => {
    if (step === undefined) return t("finished", { button: t("next") });
    if (!wanted) return t("watch");
    if (`${formatMove(move)}!` === step.move) return t("callFirst", { call });
    // A call that isn't due is overlooked, and nothing is named with the card that wins.
    const extras = round.play(wanted).over ? /[>!].*/ : "!";
    const [made, asked] = [formatMove(move), step.move].map((written) => written.replace(extras, ""));
    if (made !== asked) return t("notNow", { move: words.move(wanted, { view, names }) });
    make(wanted);
    return null;
  };

  const [card] = wanted ? cardsIn(wanted) : [];
  const names = seats.map(({ name }) => name);
  const laid = wanted ? cardsIn(wanted) : [];
  const choices = (wanted ? choicesIn(wanted) : []).map((one) =>
    words.chosen(one, { names, rules: round.rules, card }),
  );
  const values = {
    card: card ? words.theCard(card) : "",
    other: step?.other ? words.theCard(step.other) : "",
    power: (card && words.power(round.rules, card)?.sentence) ?? "",
    button: words.move(mainAction(view).move, { view }),
    call,
    suit: choices.at(-1) ?? "",
    choice: listIn(words.language, "conjunction", choices),
    laid: words.cards(laid),
    lay: table("playCards", { count: laid.length }),
    goal: words.goal({ rules: round.rules, firstTo: 1 }),
    // The round's points, or else the cards that the coach last took.
    count:
      lesson.facts?.count ??
      Math.max(...(round.points ?? [view.history.findLast((event) => event.type === "draw")?.count ?? 0])),
    cards: words.anyOf(round.rules, lesson.facts?.cards ?? []),
    penalty: round.rules.callPenalty,
    target: pointsGoalOf(round.rules)?.target ?? 0,
  };
  const say = step?.say === "do.call" && helper ? "do.callHelped" : (step?.say ?? "watch");
  const speech = (step ? ([say] as const) : lesson.morals).map((key) => t(key, values)).join(" ");
  return (
    <Table
      {...bar}
      view={view}
      seats={seats}
      onMove={onMove}
      suggested={wanted && isTurnMove(wanted) ? wanted : undefined}
      action={step === undefined ? onward : undefined}
      banner={
        <div className="coach paper">
          <Avatar of={{ name: COACH }} />
          <p role="status">
            <CardText text={speech} />
          </p>
        </div>
      }
    >
      {round.over && <Confetti count={36} />}
    </Table>
  );
}
