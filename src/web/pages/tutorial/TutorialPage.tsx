import { useMemo, useState, type ReactNode } from "react";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import { APP_MESSAGES } from "../../../text/compiled/app.ts";
import { TUTORIAL_MESSAGES } from "../../../text/compiled/tutorial.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { goBack, navigate, type PageProps } from "../../platform/navigation.ts";
import { useTitle } from "../../ui/useTitle.ts";
import type { ChosenRules } from "../../state/chosen-rules.ts";
import { useSetup } from "../../state/setup.ts";
import { useNewGame } from "../../features/new-game/useNewGame.tsx";
import { useRulesTitle } from "../../features/rules/useRulesTitle.ts";
import { autoFocus } from "../../ui/autoFocus.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { lessonsFor, type Lesson } from "./lessons.ts";
import { LessonTable } from "./LessonTable.tsx";
import "./tutorial.css";

/** House rules so odd that no lesson suits them are taught by their preset. */
function lessonsOf({ ruleSet }: ChosenRules): Lesson[] {
  const rules = resolveRules(ruleSet);
  const lessons = lessonsFor(rules);
  return lessons.length > 0 ? lessons : lessonsFor(resolveRules(presetOf(ruleSet, rules)));
}

/** The lesson's number is in the address, so that a reload keeps it. */
export default function TutorialPage({ query }: PageProps): ReactNode {
  const t = useText(TUTORIAL_MESSAGES);
  const app = useText(APP_MESSAGES);
  const words = useText(WORDS);
  const [chosen] = useState(useSetup().rules);
  const lessons = useMemo(() => lessonsOf(chosen), [chosen]);
  const { start, question } = useNewGame();
  const heading = t("heading", { preset: useRulesTitle(chosen) });
  useTitle(heading);

  const asked = Number(query.get("step")) - 1;
  const index = asked in lessons ? asked : 0;
  const lesson = lessons[index];
  if (lesson === undefined) return null;
  const isLast = index === lessons.length - 1;
  const next = (): void => navigate(`/learn?step=${index + 2}`, { replace: true });
  const title =
    typeof lesson.title === "string"
      ? t(lesson.title)
      : (words.power(lesson.start.rules, lesson.title.power)?.label ?? "");
  return (
    <main className="table-page tutorial">
      <h1 className="visually-hidden">{heading}</h1>
      <LessonTable
        key={index}
        lesson={lesson}
        title={`${index + 1}/${lessons.length} · ${title}`}
        menu={<IconButton icon="back" label={app("back")} onClick={() => goBack()} />}
        tools={!isLast && <IconButton icon="last" label={t("skip")} onClick={next} />}
        onward={
          <Button
            className="main-button lesson-onward"
            variant="primary"
            ref={autoFocus}
            onClick={isLast ? start : next}
          >
            {t(isLast ? "done" : "next")}
          </Button>
        }
      />
      {question}
    </main>
  );
}
