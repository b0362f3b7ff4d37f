import { useState, type ReactNode } from "react";
import { resolveRules } from "../../../../engine/rules/resolve.ts";
import { RULES_NAME_LENGTH } from "../../../../table/settings.ts";
import { EDITOR_MESSAGES } from "../../../../text/compiled/editor.ts";
import { FIND_MESSAGES } from "../../../../text/compiled/find.ts";
import { presetOf } from "../../../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../../../text/rule-words.ts";
import { useText } from "../../../state/language.ts";
import { savedChoice } from "../../../state/chosen-rules.ts";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { Page, Panel } from "../../../ui/Page.tsx";
import { TextField } from "../../../ui/TextField.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import { cleanName, keepRules } from "../../../state/save-rules.ts";
import { rulesRoute, usePlayWith } from "../routes.tsx";
import RulesText from "../../../cards/RulesText.tsx";
import type { SavedRules } from "../../../state/saved-rules.ts";

/** Where the questions end: the rules, saved, with a name to give them, their sheet, and Play. */
export function FoundPage({ saved }: { readonly saved: SavedRules }): ReactNode {
  const t = useText(FIND_MESSAGES);
  const editor = useText(EDITOR_MESSAGES);
  const ruleWords = useText(RULE_WORDS);
  const [name, setName] = useState(saved.name);
  const { play, question } = usePlayWith();
  const rules = resolveRules(saved.ruleSet);
  const preset = presetOf(saved.ruleSet, rules);
  const changes = ruleWords.changes(rules, preset);

  return (
    <Page title={t("done")} className="rules-found">
      <Panel className="rules-changes">
        <TextField
          label={editor("name")}
          hint={editor("wasSaved", { name: saved.name })}
          className="rules-name"
          placeholder={editor("defaultName")}
          maxLength={RULES_NAME_LENGTH}
          value={name}
          onChange={(typed) => {
            setName(typed);
            keepRules({ ...saved, name: cleanName(typed) || editor("defaultName") });
          }}
        />
        <h2>{ruleWords.changesTitle(preset)}</h2>
        {changes.length === 0 ? (
          <p>{t("same")}</p>
        ) : (
          <ul className="stack stack-tight">
            {changes.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        )}
        <LinkButton icon="edit" to={rulesRoute(`id=${saved.id}`)}>
          {t("changeMore")}
        </LinkButton>
      </Panel>
      <Panel title={editor("inWords")}>
        <RulesText rules={rules} />
      </Panel>
      <div className="rules-bar paper">
        <LinkButton icon={MORE_ICONS.print} to={`/rules/sheet?id=${saved.id}`}>
          {editor("sheet")}
        </LinkButton>
        <Button variant="primary" icon="play" onClick={() => play(savedChoice(saved))}>
          {editor("play")}
        </Button>
      </div>
      {question}
    </Page>
  );
}
