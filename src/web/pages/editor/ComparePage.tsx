import { useState, type ReactNode } from "react";
import { sameRules } from "../../../engine/rules/edits.ts";
import { mergeRules } from "../../../engine/rules/resolve.ts";
import { PRESET_NAMES } from "../../../engine/rules/rules.ts";
import { COMPARE_RULES } from "../../../text/compare-rules.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { Page, Panel } from "../../ui/Page.tsx";
import { Select } from "../../ui/Select.tsx";
import "./Compare.css";
import { Fan } from "../../cards/Fan.tsx";
import type { NamedRules } from "../../state/rule-link.ts";
import { useSavedRules } from "../../state/saved-rules.ts";

/** Any two of the rules at hand: those that came with the address, the saved ones and the presets. */
export function ComparePage({ opened }: { readonly opened: NamedRules | null }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const ruleWords = useText(RULE_WORDS);
  const compare = useText(COMPARE_RULES);
  const presets = PRESET_NAMES.map((preset) => ({ name: words.preset(preset), ruleSet: { preset } }));
  const all = [...(opened ? [opened] : []), ...useSavedRules(), ...presets]
    .map(({ name, ruleSet }) => {
      const rules = mergeRules(ruleSet);
      return { rules, name: name || ruleWords.title(rules, presetOf(ruleSet, rules)) };
    })
    .filter((one, index, [first]) => index === 0 || one.name !== first?.name || !sameRules(one.rules, first.rules));
  const [chosen, setChosen] = useState([0, 1]);
  const [a, b] = chosen.map((index) => all[index]);
  const { title, differences = [] } = a && b ? compare(a.rules, b.rules) : {};

  return (
    <Page title={t("compare")} back="/rules" className="rules-compare">
      <Panel>
        {chosen.map((index, side) => (
          <Select
            key={side}
            label={t(side === 0 ? "compare.these" : "compare.with")}
            value={index}
            options={all.map(({ name }, value) => ({ value, label: name }))}
            onChange={(other) => setChosen(chosen.map((kept, at) => (at === side ? other : kept)))}
          />
        ))}
      </Panel>
      <Panel>
        <h2 aria-live="polite">{title}</h2>
        {differences.map(({ topic, card, sides }) => (
          <section key={topic}>
            <h3>
              {card && <Fan cards={[card]} />}
              {topic}
            </h3>
            <dl>
              {sides.map((sentence, side) => (
                <div key={side}>
                  <dt className="one-line">{[a, b][side]?.name}</dt>
                  <dd>{sentence}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </Panel>
    </Page>
  );
}
