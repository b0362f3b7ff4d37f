import { useMemo, useState, type ReactNode } from "react";
import { resolveRules } from "../../engine/rules/resolve.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { APP_MESSAGES } from "../../text/compiled/app.ts";
import { TUTORIAL_MESSAGES } from "../../text/compiled/tutorial.ts";
import { presetOf } from "../../text/nearest-preset.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { goBack } from "../app/navigation.ts";
import { useTitle } from "../app/useTitle.ts";
import { chosenPreset, type ChosenRules } from "../home/chosen-rules.ts";
import { useSetup } from "../home/setup.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { lessonsFor } from "./lessons.ts";
import { LessonTable } from "./LessonTable.tsx";
import "./tutorial.css";

/** House rules can be anything, so their preset is taught. Pesten keeps its choice of 7 or king. */
function taughtRules(chosen: ChosenRules): Rules {
  const rules = resolveRules(chosen.ruleSet);
  return chosenPreset(chosen) === null ? resolveRules(presetOf(chosen.ruleSet, rules)) : rules;
}

export default function TutorialPage(): ReactNode {
  const t = useText(TUTORIAL_MESSAGES);
  const app = useText(APP_MESSAGES);
  const words = useText(WORDS);
  const chosen = useSetup().rules;
  const [rules] = useState(() => taughtRules(chosen));
  const lessons = useMemo(() => lessonsFor(rules), [rules]);
  const [index, setIndex] = useState(0);
  const heading = t("heading", { preset: words.preset(presetOf(chosen.ruleSet, rules)) });
  useTitle(heading);

  const lesson = lessons[index];
  if (lesson === undefined) return null;
  const isLast = index === lessons.length - 1;
  const next = (): void => (isLast ? goBack() : setIndex(index + 1));
  return (
    <main className="tutorial">
      <h1 className="visually-hidden">{heading}</h1>
      <LessonTable
        key={index}
        lesson={lesson}
        title={`${index + 1}/${lessons.length} · ${t(lesson.title)}`}
        menu={<IconButton icon="back" label={app("back")} onClick={() => goBack()} />}
        tools={!isLast && <IconButton icon="last" label={t("skip")} onClick={next} />}
        onward={
          <Button variant="primary" autoFocus onClick={next}>
            {t(isLast ? "done" : "next")}
          </Button>
        }
      />
    </main>
  );
}
