import type { CSSProperties, ReactNode } from "react";
import { mergeRules } from "../../engine/resolve.ts";
import { EDITOR_MESSAGES } from "../../text/catalogues/editor/index.ts";
import { presetOf } from "../../text/nearest-preset.ts";
import { RULE_WORDS, type RuleSection } from "../../text/rule-words.ts";
import { useText } from "../app/language.ts";
import type { PageProps } from "../app/navigation.ts";
import { Button } from "../ui/Button.tsx";
import { Notice, Page } from "../ui/Page.tsx";
import { openRules } from "./draft.ts";
import { Fan } from "./Fan.tsx";
import RulesText from "./RulesText.tsx";
import { useSavedRules } from "./saved.ts";
import "./Sheet.css";

const LARGEST_POINTS = 12;
/** How much text fits on A4 and on Letter in the largest type, with room to spare, in widths of a Latin letter. */
const PAGE_LETTERS = 3300;
/** What a sentence and a card's picture take besides their letters. */
const LINE_LETTERS = 35;
const CARD_LETTERS = 105;

/** The type size that keeps the rules on one page. Paper can't be measured from here, so it goes by their length. */
function pointsFor(sections: readonly RuleSection[]): number {
  const letters = sections
    .flatMap(({ id, lines }) =>
      lines.map((line) => line.replace(/[가-힣]/g, "..").length + (id === "cards" ? CARD_LETTERS : LINE_LETTERS)),
    )
    .reduce((sum, length) => sum + length);
  return LARGEST_POINTS * Math.min(1, Math.sqrt(PAGE_LETTERS / letters));
}

/** The rules on one page, for playing with real cards. */
export default function SheetPage({ query }: PageProps): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(RULE_WORDS);
  const opened = openRules(query, useSavedRules()) ?? "damaged";
  if (typeof opened === "string") {
    return (
      <Page title={t("sheet")} back="/rules">
        <Notice problem>{t(`problem.${opened}`)}</Notice>
      </Page>
    );
  }

  const rules = mergeRules(opened.ruleSet);
  const printButton = (
    <Button variant="primary" icon="print" onClick={() => print()}>
      {t("print")}
    </Button>
  );
  return (
    <Page title={t("sheet")} back="/rules" wide className="rules-sheet-page" actions={printButton}>
      <article
        className="rules-sheet paper"
        style={{ "--type": `${pointsFor(words.sections(rules))}pt` } as CSSProperties}
      >
        <header>
          <h2>{opened.name || words.title(rules, presetOf(opened.ruleSet, rules))}</h2>
          <Fan cards={["2C", "7H", "AS"]} rules={rules} />
        </header>
        <RulesText rules={rules} />
      </article>
    </Page>
  );
}
