import { useCallback, useEffect, useMemo, useState, type ReactNode } from "react";
import { isTurnMove, type Move } from "../../../engine/moves.ts";
import { formatMove, parseCards, parseMove } from "../../../engine/notation.ts";
import { Round } from "../../../engine/round.ts";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import type { Rules } from "../../../engine/rules/rules.ts";
import { sha256Hex } from "../../../engine/shuffle.ts";
import type { Answer } from "../../../lab/puzzle-maker.ts";
import { OPEN_STOCK, RIVAL, SOLVER, type Grade, type Puzzle } from "../../../lab/puzzle.ts";
import { BOT_NAMES } from "../../../table/names.ts";
import { randomHex } from "../../../table/random.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { WORDS } from "../../../text/words.ts";
import { CardText } from "../../cards/CardText.tsx";
import { useRulesTitle } from "../../features/rules/useRulesTitle.ts";
import { navigate } from "../../platform/navigation.ts";
import { useTimer } from "../../platform/timers.ts";
import { useAnswer } from "../../platform/useAnswer.ts";
import { workerClient } from "../../platform/worker.ts";
import { useText } from "../../state/language.ts";
import { usePreferences } from "../../state/preferences.ts";
import { puzzlesSolved } from "../../state/puzzles.ts";
import { useSetup } from "../../state/setup.ts";
import CardRow from "../../table/CardRow.tsx";
import { autoFocus } from "../../ui/autoFocus.ts";
import { Button } from "../../ui/Button.tsx";
import { Loading, Notice, Page, Panel } from "../../ui/Page.tsx";
import { Exercise } from "./Exercise.tsx";
import type { PuzzleMaker } from "./puzzles.worker.ts";

const [RIVAL_NAME] = BOT_NAMES;
/** Slow enough to follow a refutation, whatever the pace of the bots. */
const PACE_MS = 900;

const ask = workerClient<PuzzleMaker>(
  () => new Worker(new URL("./puzzles.worker.ts", import.meta.url), { type: "module" }),
);

/** The next puzzle is made while this one is being solved. */
let ahead: { readonly key: string; readonly puzzle: Promise<Puzzle | null> } | null = null;

function puzzleOf(rules: Rules, grade: Grade, seed: string): Promise<Puzzle | null> {
  const key = JSON.stringify([rules, grade, seed]);
  if (ahead?.key !== key) ahead = { key, puzzle: ask((maker) => maker.makePuzzle(rules, grade, seed)) };
  return ahead.puzzle;
}

interface Attempt extends Answer {
  /** The moves made so far. Those of `line` are yet to be shown. */
  readonly moves: readonly string[];
  readonly shown?: boolean;
}

interface SolvingProps {
  readonly rules: Rules;
  readonly rulesTitle: string;
  readonly puzzle: Puzzle;
  /** The first try was over before the page was loaded. */
  readonly tried: boolean;
  readonly onTried: () => void;
  readonly onNext: () => void;
}

function Solving({ rules, rulesTitle, puzzle, tried, onTried, onNext }: SolvingProps): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const words = useText(WORDS);
  const { avatar } = usePreferences();
  const opening: Attempt = { moves: [], verdict: "winning", line: [], next: puzzle.solution };
  const [attempt, setAttempt] = useState(opening);
  const [flawless, setFlawless] = useState(!tried);
  const { moves, verdict, line, next, shown } = attempt;
  const round = useMemo(
    () => moves.reduce((before, move) => before.play(move), Round.at(rules, puzzle.start)),
    [rules, puzzle, moves],
  );
  const view = useMemo(() => round.view(SOLVER), [round]);
  const seats = useMemo(() => [{ name: t("you"), avatar }, { name: RIVAL_NAME }], [t, avatar]);

  useTimer(line.length > 0 && attempt, PACE_MS, () =>
    setAttempt({ ...attempt, moves: [...moves, ...line.slice(0, 1)], line: line.slice(1) }),
  );

  const solved = round.over && verdict === "winning";
  useEffect(() => {
    const counts = puzzlesSolved.get();
    if (solved && flawless) puzzlesSolved.set({ ...counts, [puzzle.grade]: counts[puzzle.grade] + 1 });
  }, [solved, flawless, puzzle]);
  useEffect(() => {
    if (!tried && (solved || !flawless)) onTried();
  }, [tried, solved, flawless, onTried]);

  async function onMove(move: Move): Promise<string | null> {
    if (verdict !== "winning" || line.length > 0) return t("puzzle.watch");
    if (!isTurnMove(move)) return t("learn.onlyTurns");
    const refusal = round.check(move, SOLVER);
    if (refusal !== null) return words.refusal(refusal, { view, move, names: seats.map(({ name }) => name) });
    // A puzzle is not about the call, so that is made for the solver.
    const quiet = move.type === "play" ? { ...move, call: false } : move;
    const made = [
      ...moves,
      formatMove(quiet.type === "play" ? { ...quiet, call: round.play(quiet).exposed === SOLVER } : quiet),
    ];
    const answer = await ask((maker) => maker.answerPuzzle(rules, puzzle, made));
    if (answer.verdict !== "winning") setFlawless(false);
    setAttempt({ ...answer, moves: made });
    return null;
  }

  const drawn = parseCards(puzzle.start.stock).length - view.stockSize;
  const open = round.history.some(({ type }) => type === "reshuffle")
    ? []
    : parseCards(puzzle.start.stock).slice(drawn, OPEN_STOCK);
  const stock = open.length > 0 && (
    <CardText text={t("puzzle.stock", { cards: open.map((card) => words.card(card)).join(" ") })} />
  );
  const wrong = verdict !== "winning";
  const hint = shown && next !== null ? parseMove(next) : undefined;
  let headline = t(moves.length === 0 ? "puzzle.goal" : "puzzle.goOn");
  if (hint) headline = words.move(hint, { view });
  else if (solved) headline = t("puzzle.solved");
  else if (wrong) headline = t(`puzzle.${verdict}`, { name: RIVAL_NAME });
  const show = (): void => {
    setFlawless(false);
    setAttempt({ ...attempt, shown: true });
  };
  const nextButton = (
    <Button
      className={solved ? "next-button" : undefined}
      variant={solved ? "primary" : "plain"}
      icon="next"
      ref={solved ? autoFocus : undefined}
      onClick={onNext}
    >
      {t("puzzle.next")}
    </Button>
  );
  return (
    <Exercise
      name={t("puzzle.one")}
      detail={`${t(`puzzle.${puzzle.grade}`)} · ${rulesTitle}`}
      state={solved ? "right" : wrong ? "wrong" : hint ? "shown" : "asking"}
      headline={headline}
      explanation={
        solved ? t("puzzle.solvedNote") : wrong ? t(line.length > 0 ? "puzzle.watch" : "puzzle.retry") : stock
      }
      onShow={!wrong && !round.over && line.length === 0 && !shown ? show : undefined}
      view={view}
      seats={seats}
      aside={
        <p className="rival-hand">
          {t("puzzle.holds", { name: RIVAL_NAME })}
          <CardRow cards={round.hand(RIVAL)} rules={rules} />
        </p>
      }
      onMove={onMove}
      suggested={hint && isTurnMove(hint) ? hint : undefined}
      action={
        solved ? (
          nextButton
        ) : wrong ? (
          <div className="buttons">
            <Button variant="primary" icon="again" onClick={() => setAttempt(opening)}>
              {t("puzzle.again")}
            </Button>
            {nextButton}
          </div>
        ) : undefined
      }
    />
  );
}

/** The address has the seed and whether it was tried, so a reload keeps both. The rules are those of the first screen. */
export function PuzzlePage({ grade, query }: { readonly grade: Grade; readonly query: URLSearchParams }): ReactNode {
  const seed = query.get("n");
  const t = useText(PRACTICE_MESSAGES);
  const chosen = useSetup().rules;
  const rulesTitle = useRulesTitle(chosen);
  const [rules] = useState(() => resolveRules(chosen.ruleSet));
  const following = useMemo(() => (seed === null ? randomHex(4) : sha256Hex(seed).slice(0, 8)), [seed]);
  const goOn = useCallback(
    () => navigate(`/practice/puzzle/${grade}?n=${following}`, { replace: true }),
    [grade, following],
  );
  useEffect(() => {
    if (seed === null) goOn();
  }, [seed, goOn]);
  const make = useCallback(() => puzzleOf(rules, grade, seed ?? ""), [rules, grade, seed]);
  const puzzle = useAnswer(seed === null ? null : make);
  useEffect(() => {
    if (puzzle) puzzleOf(rules, grade, following).catch(() => null);
  }, [puzzle, rules, grade, following]);

  const onTried = (): void => navigate(`/practice/puzzle/${grade}?${query.toString()}&tried`, { replace: true });
  if (puzzle)
    return <Solving key={seed} {...{ rules, rulesTitle, puzzle, onTried }} tried={query.has("tried")} onNext={goOn} />;
  return (
    <Page title={t("puzzle.one")} back="/practice">
      {puzzle === undefined ? (
        <Loading />
      ) : (
        <Panel>
          <Notice>{t("puzzle.none")}</Notice>
          <Button icon="again" onClick={goOn}>
            {t("puzzle.again")}
          </Button>
        </Panel>
      )}
    </Page>
  );
}
