import { useLayoutEffect, useRef, type ReactNode } from "react";
import { mergeRules } from "../../../engine/rules/resolve.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { useText } from "../../state/language.ts";
import type { PageProps } from "../../platform/navigation.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Notice, Page } from "../../ui/Page.tsx";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { openRules } from "../../state/unsaved-rules.ts";
import { Emblem } from "../../features/rules/Presets.tsx";
import RulesText from "../../cards/RulesText.tsx";
import { useSavedRules } from "../../state/saved-rules.ts";
import "./Sheet.css";

const LARGEST_POINTS = 12;
const SMALLEST_POINTS = 4;

/** Lays the sheet out as on paper, unseen, to find the largest type that keeps it on one page. */
function fitToPage(sheet: HTMLElement | null): void {
  if (sheet === null) return;
  sheet.classList.add("rules-sheet-trial");
  for (let points = LARGEST_POINTS; points >= SMALLEST_POINTS; points -= 0.5) {
    sheet.style.setProperty("--type", `${points}pt`);
    if (sheet.scrollHeight <= sheet.clientHeight) break;
  }
  sheet.classList.remove("rules-sheet-trial");
}

/** The rules on one page, for playing with real cards. */
export default function SheetPage({ query }: PageProps): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(RULE_WORDS);
  const opened = openRules(query, useSavedRules()) ?? "damaged";
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    fitToPage(sheet.current);
  });
  if (typeof opened === "string") {
    return (
      <Page title={t("sheet")} back="/rules">
        <Notice problem>{t(`problem.${opened}`)}</Notice>
      </Page>
    );
  }

  const rules = mergeRules(opened.ruleSet);
  const preset = presetOf(opened.ruleSet, rules);
  const printButton = (
    <IconButton variant="primary" icon={MORE_ICONS.print} label={t("print")} onClick={() => print()} />
  );
  return (
    <Page title={t("sheet")} back="/rules" wide className="rules-sheet-page" actions={printButton}>
      <article className="rules-sheet paper" ref={sheet}>
        <header className="spread">
          <h2>{opened.name || words.title(rules, preset)}</h2>
          <Emblem preset={preset} rules={rules} />
        </header>
        <RulesText rules={rules} />
      </article>
    </Page>
  );
}
