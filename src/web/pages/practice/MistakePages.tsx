import { useCallback, useState, type ReactNode } from "react";
import type { Mistake } from "../../../lab/review.ts";
import { PRACTICE_MESSAGES } from "../../../text/compiled/practice.ts";
import { RECORD_WORDS } from "../../../text/record-words.ts";
import { reviewOwnSeat } from "../../features/practice/seat-review.ts";
import { goBack } from "../../platform/navigation.ts";
import { useAnswer } from "../../platform/useAnswer.ts";
import { useFormats } from "../../state/formats.ts";
import { pastRounds, type PastRound } from "../../state/history.ts";
import { useText } from "../../state/language.ts";
import { dueMistakes } from "../../state/reviews.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Loading, Notice, Page, Panel } from "../../ui/Page.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { Figures } from "./Figures.tsx";
import { MistakeExercise } from "./MistakeExercise.tsx";

/** More at one sitting would be a chore. Of a round, they are the costliest. */
const MOST_AT_ONCE = 5;

interface Task {
  readonly past: PastRound;
  readonly mistake: Mistake;
}

interface SittingProps {
  readonly tasks: readonly Task[] | undefined;
  /** The top of the page that follows the last one. */
  readonly summary?: ReactNode;
  /** What to say if there are no tasks. */
  readonly none: string;
  readonly children?: ReactNode;
}

/** The mistakes one after another, and then how it went. */
function Sitting({ tasks, summary, none, children }: SittingProps): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const told = useText(RECORD_WORDS);
  const [answers, setAnswers] = useState<readonly boolean[]>([]);
  const task = tasks?.[answers.length];
  if (tasks && task) {
    const detail = `${t("learn.count", { number: answers.length + 1, count: tasks.length })} · ${told.t(`grade.${task.mistake.grade}`)}`;
    return (
      <MistakeExercise
        key={answers.length}
        {...task}
        detail={detail}
        onNext={(found) => setAnswers([...answers, found])}
      />
    );
  }
  const found = answers.filter(Boolean).length;
  return (
    <Page title={t("review")} back="/practice">
      <Panel className="review-summary" aria-busy={tasks === undefined}>
        {tasks === undefined ? (
          <>
            <p role="status">{t("learn.working")}</p>
            <Loading />
          </>
        ) : (
          <>
            {summary}
            <Notice icon={found === tasks.length ? "check" : "info"}>
              {tasks.length === 0 ? none : t("learn.found", { found, count: tasks.length })}{" "}
              {found < tasks.length && t("learn.returns")}
            </Notice>
            <div className="buttons">
              <Button variant="primary" onClick={() => goBack("/practice")}>
                {t("done")}
              </Button>
              {children}
            </div>
          </>
        )}
      </Panel>
    </Page>
  );
}

export function ReviewPage({ id }: { readonly id: string }): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  const { percent } = useFormats();
  const reviewed = useAnswer(useCallback(() => reviewOwnSeat(id), [id]));
  if (reviewed === null) return <Sitting tasks={[]} none={t("learn.noRound")} />;
  const mistakes = reviewed?.choices.filter((mistake) => mistake !== null).sort((a, b) => b.loss - a.loss) ?? [];
  const tasks = reviewed && mistakes.slice(0, MOST_AT_ONCE).map((mistake) => ({ past: reviewed.past, mistake }));
  const summary = reviewed && (
    <>
      <Figures
        of={[
          [t("accuracy"), percent(reviewed.accuracy)],
          [t("learn.choices"), reviewed.choices.length],
          [t("learn.mistakes"), mistakes.length],
        ]}
      />
      <p className="soft">{t("accuracyNote")}</p>
    </>
  );
  return (
    <Sitting tasks={tasks} summary={summary} none={t("learn.none")}>
      <LinkButton to={`/history/${id}?show=review`} icon={MORE_ICONS.chart}>
        {t("learn.whole")}
      </LinkButton>
    </Sitting>
  );
}

async function dueTasks(): Promise<Task[]> {
  const tasks: Task[] = [];
  for (const { round, mistake } of (await dueMistakes()).slice(0, MOST_AT_ONCE)) {
    const past = await pastRounds.get(round);
    if (past) tasks.push({ past, mistake });
  }
  return tasks;
}

export function DueMistakesPage(): ReactNode {
  const t = useText(PRACTICE_MESSAGES);
  return <Sitting tasks={useAnswer(dueTasks)} none={t("learn.noneDue")} />;
}
