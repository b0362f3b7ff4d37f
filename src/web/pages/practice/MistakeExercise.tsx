import { useMemo, useState, type ReactNode } from "react";
import { isTurnMove, type Move } from "../../../engine/moves.ts";
import { formatSeatMove, parseMove } from "../../../engine/notation.ts";
import { playThrough } from "../../../engine/records/record.ts";
import { outcomeOf } from "../../../lab/outcome.ts";
import type { Mistake } from "../../../lab/review.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { percent, RECORD_WORDS } from "../../../text/record-words.ts";
import { CardText } from "../../cards/CardText.tsx";
import type { PastRound } from "../../state/history.ts";
import { askLab } from "../../state/lab.ts";
import { useText } from "../../state/language.ts";
import { noteAnswer } from "../../state/reviews.ts";
import { autoFocus } from "../../ui/autoFocus.ts";
import { Button } from "../../ui/Button.tsx";
import { Exercise } from "./Exercise.tsx";

/** A move that gives up less winning chance than this is as good an answer as the expert's. */
const AS_GOOD = 0.015;

interface Props {
  readonly past: PastRound;
  readonly mistake: Mistake;
  readonly detail: string;
  /** With whether the better move was found at the first try. */
  readonly onNext: (found: boolean) => void;
}

/** The position before a mistake, as its player saw it. It asks for the better move before telling. */
export function MistakeExercise({ past: { id, record }, mistake, detail, onNext }: Props): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const told = useText(RECORD_WORDS);
  const before = useMemo(() => ({ ...record, moves: record.moves.slice(0, mistake.index) }), [record, mistake]);
  const round = useMemo(() => playThrough(before), [before]);
  const [answer, setAnswer] = useState<{ move: Move; exact: boolean } | "shown" | null>(null);
  const [missed, setMissed] = useState(false);
  const right = answer !== null && answer !== "shown" ? answer : null;
  const asked = useMemo(() => round.view(mistake.seat), [round, mistake]);
  const view = useMemo(
    () => (right ? round.play(right.move).view(mistake.seat) : asked),
    [round, right, asked, mistake],
  );
  const names = useMemo(() => told.names(record), [told, record]);
  const seats = useMemo(() => names.map((name, seat) => ({ name, avatar: record.avatars?.[seat] })), [names, record]);
  const [better, played] = [parseMove(mistake.better), parseMove(mistake.move)];
  const said = (move: Move): string =>
    told.words.move(move.type === "play" ? { ...move, call: false } : move, { view: asked });

  function miss(): void {
    if (!missed) void noteAnswer(id, mistake, false);
    setMissed(true);
  }
  async function onMove(move: Move): Promise<string | null> {
    if (answer !== null || !isTurnMove(move)) return t(answer ? "learn.done" : "learn.onlyTurns");
    const refusal = round.check(move);
    if (refusal !== null) return told.words.refusal(refusal, { view, move, names });
    const is = (other: Move): boolean => isTurnMove(other) && outcomeOf(round, other) === outcomeOf(round, move);
    const isAsGood = async (): Promise<boolean> => {
      const moves = [...before.moves, formatSeatMove(mistake.seat, move)];
      const judged = await askLab((lab) => lab.judgeLast({ ...before, moves })).catch(() => null);
      return judged?.mistake === null && judged.loss < AS_GOOD;
    };
    if (is(better) || (!is(played) && (await isAsGood()))) {
      if (!missed) void noteAnswer(id, mistake, true);
      setAnswer({ move, exact: is(better) });
      return null;
    }
    miss();
    return t(is(played) ? "learn.same" : "learn.wrong");
  }

  const gain = t("learn.gain", { points: percent(mistake.loss) });
  const reason = mistake.reason.code === "best-chance" ? "" : told.mistake(mistake, asked, names).reason;
  const verdict = answer === "shown" ? "learn.shown" : right?.exact ? "learn.right" : "learn.asGood";
  return (
    <Exercise
      // A new table drops the last wrong answer's message.
      key={String(answer === "shown")}
      name={t("review")}
      detail={detail}
      state={answer === null ? "asking" : right ? "right" : "shown"}
      headline={answer === null ? t("learn.ask") : t(verdict, { move: said(better) })}
      explanation={
        <CardText text={answer === null ? t("learn.played", { move: said(played) }) : `${reason} ${gain}`} />
      }
      onShow={
        answer === null
          ? () => {
              miss();
              setAnswer("shown");
            }
          : undefined
      }
      view={view}
      seats={seats}
      onMove={onMove}
      suggested={answer === "shown" && isTurnMove(better) ? better : undefined}
      action={
        answer !== null ? (
          <Button className="next-button" variant="primary" icon="next" ref={autoFocus} onClick={() => onNext(!missed)}>
            {t("next")}
          </Button>
        ) : undefined
      }
    />
  );
}
