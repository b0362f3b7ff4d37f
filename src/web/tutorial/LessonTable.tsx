import { useEffect, useMemo, useState, type ReactNode } from "react";
import { isTurnMove, type Move } from "../../engine/moves.ts";
import { formatMove, parseMove } from "../../engine/notation.ts";
import type { SeatInfo } from "../../presenter/standings.ts";
import { mainAction } from "../../presenter/turn.ts";
import { BOT_NAMES } from "../../table/names.ts";
import { TUTORIAL_MESSAGES } from "../../text/compiled/tutorial.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { CardText } from "../cards/CardText.tsx";
import { Avatar } from "../table/Avatar.tsx";
import { Confetti } from "../table/Confetti.tsx";
import { Table } from "../table/Table.tsx";
import { LEARNER, type Lesson } from "./lessons.ts";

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
  const words = useText(WORDS);
  const [{ round, done }, setProgress] = useState({ round: lesson.start, done: 0 });
  const view = useMemo(() => round.view(LEARNER), [round]);
  const seats = useMemo((): SeatInfo[] => [{ name: t("you") }, { name: COACH, bot: "easy" }], [t]);
  const step = lesson.steps[done];
  const wanted = step?.say && parseMove(step.move);

  useEffect(() => {
    if (step === undefined || step.say) return undefined;
    const timer = setTimeout(() => setProgress({ round: round.play(step.move), done: done + 1 }), COACH_PACE_MS);
    return () => clearTimeout(timer);
  }, [step, round, done]);

  const call = words.call(round.rules);
  const onMove = (move: Move): string | null => {
    if (step === undefined) return t("finished", { button: t("next") });
    if (!wanted) return t("watch");
    // Helper mode adds the call to any play that might need it.
    const made = move.type === "play" && wanted.type === "play" && !wanted.call ? { ...move, call: false } : move;
    if (formatMove(made) === formatMove(wanted)) {
      setProgress({ round: round.play(made), done: done + 1 });
      return null;
    }
    return `${formatMove(made)}!` === formatMove(wanted)
      ? t("callFirst", { call })
      : t("notNow", { move: words.move(wanted, { view }) });
  };

  const [first, second] = wanted?.type === "play" ? wanted.cards.map(words.theCard) : [];
  const values = {
    card: first ?? "",
    other: second ?? "",
    button: words.move(mainAction(view).move, { view }),
    call,
    suit: words.suit("C"),
  };
  return (
    <Table
      {...bar}
      view={view}
      seats={seats}
      onMove={onMove}
      suggested={wanted && isTurnMove(wanted) ? wanted : undefined}
      footer={step === undefined && <div className="lesson-onward">{onward}</div>}
      banner={
        <div className="coach paper">
          <Avatar name={COACH} bot />
          <p role="status">
            <CardText text={t(step === undefined ? lesson.moral : (step.say ?? "watch"), values)} />
          </p>
        </div>
      }
    >
      {round.over && <Confetti count={36} />}
    </Table>
  );
}
