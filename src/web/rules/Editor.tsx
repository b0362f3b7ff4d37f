import { useMemo, type ReactNode } from "react";
import { PRESETS } from "../../engine/rules/presets.ts";
import { conflictsOf, mergeRules } from "../../engine/rules/resolve.ts";
import { PRESET_NAMES } from "../../engine/rules/rules.ts";
import { RULES_NAME_LENGTH } from "../../table/settings.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { presetOf } from "../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../text/rule-words.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { useSignal } from "../app/signal.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Page, Panel } from "../ui/Page.tsx";
import { TextField } from "../ui/TextField.tsx";
import { toast } from "../ui/toast.ts";
import { CardGrid } from "./CardGrid.tsx";
import { drafts, setDraft } from "./draft.ts";
import type { Editing } from "./editing.ts";
import { ruleSetOf } from "./edits.ts";
import { Forecast } from "./Forecast.tsx";
import { KeepPanel, PlayBar, type SaveAndShare } from "./SaveAndShare.tsx";
import type { NamedRules } from "./link.ts";
import { OptionGroups } from "./OptionGroups.tsx";
import RulesText from "./RulesText.tsx";
import "./Editor.css";

interface Props {
  /** The page's query, under which its draft is kept. */
  readonly source: string;
  readonly opened: NamedRules & { readonly id?: string };
}

export function Editor({ source, opened }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const ruleWords = useText(RULE_WORDS);
  const draft = useSignal(drafts).find((kept) => kept.source === source);
  const { name, ruleSet } = draft ?? opened;
  const rules = useMemo(() => mergeRules(ruleSet), [ruleSet]);
  const preset = presetOf(ruleSet, rules);
  const changes = ruleWords.changes(rules, preset);
  const valid = conflictsOf(rules).length === 0;

  function update(change: Partial<NamedRules>): void {
    const next = { name, ruleSet, ...change };
    const unchanged = next.name === opened.name && JSON.stringify(next.ruleSet) === JSON.stringify(opened.ruleSet);
    setDraft(source, unchanged ? null : next);
  }

  function reset(): void {
    update({ ruleSet: { preset } });
    toast(t("wasReset"), { action: { label: t("undo"), run: () => update({}) } });
  }

  const editing: Editing = {
    rules,
    base: PRESETS[preset],
    onChange: (changed) => update({ ruleSet: ruleSetOf(preset, changed) }),
  };
  const keeping: SaveAndShare = { source, id: opened.id, name, ruleSet, preset, valid, edited: draft !== undefined };

  return (
    <Page title={t("title")} back="/rules" wide className="rules-editor">
      <div className="stack">
        <Panel>
          <TextField
            label={t("name")}
            hideLabel
            className="rules-name"
            placeholder={t("defaultName")}
            maxLength={RULES_NAME_LENGTH}
            value={name}
            onChange={(typed) => update({ name: typed })}
          />
          <Choice
            label={t("preset")}
            className="rules-presets"
            value={preset}
            options={PRESET_NAMES.map((value) => ({ value, label: words.preset(value) }))}
            onChange={(other) => update({ ruleSet: { ...ruleSetOf(preset, rules), preset: other } })}
          />
        </Panel>
        <CardGrid {...editing} />
        <OptionGroups {...editing} />
      </div>
      <div className="stack">
        <Panel title={ruleWords.changesTitle(preset)} className="rules-changes">
          {changes.length === 0 ? (
            <p className="soft">{t("noChanges")}</p>
          ) : (
            <>
              <ul>
                {changes.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
              <Button icon="again" onClick={reset}>
                {t("reset")}
              </Button>
            </>
          )}
        </Panel>
        {valid && <Forecast rules={rules} />}
        <KeepPanel {...keeping} />
        <Panel title={t("inWords")}>
          <RulesText rules={rules} />
        </Panel>
      </div>
      <PlayBar {...keeping} changes={changes.length} />
    </Page>
  );
}
