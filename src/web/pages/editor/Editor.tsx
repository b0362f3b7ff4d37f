import { useMemo, useState, type ReactNode } from "react";
import { mostPlayers } from "../../../engine/rules/rules.ts";
import { ruleSetOf, sameRules, withEdit, withPreset, withWhatFollows } from "../../../engine/rules/edits.ts";
import { PRESETS } from "../../../engine/rules/presets.ts";
import { conflictsOf, mergeRules } from "../../../engine/rules/resolve.ts";
import type { PresetName } from "../../../engine/rules/rules.ts";
import { RULES_NAME_LENGTH } from "../../../table/settings.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { useText } from "../../state/language.ts";
import { useSignal } from "../../platform/signal.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Page, Panel } from "../../ui/Page.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { toast } from "../../platform/toast.ts";
import { CardGrid } from "./CardGrid.tsx";
import { unsavedRules, setUnsaved } from "../../state/unsaved-rules.ts";
import type { Editing } from "./editing.ts";
import { Forecast } from "./Forecast.tsx";
import { SharePanel, PlayBar, type SaveAndShare } from "./SaveAndShare.tsx";
import type { NamedRules } from "../../state/rule-link.ts";
import { OptionGroups } from "./OptionGroups.tsx";
import { PresetList, RulesOption } from "../../features/rules/Presets.tsx";
import { rulesRoute } from "./routes.tsx";
import RulesText from "../../cards/RulesText.tsx";
import "./Editor.css";

interface Props {
  /** The page's query, under which its unsaved changes are stored. */
  readonly source: string;
  readonly opened: NamedRules & { readonly id?: string };
}

/** The preset that the rules start from, which opens into the list of them. */
function BasePicker({ preset, onChange }: { preset: PresetName; onChange: (preset: PresetName) => void }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const [open, setOpen] = useState(false);
  const choose = (name: PresetName): void => {
    onChange(name);
    setOpen(false);
  };
  return (
    <>
      <RulesOption
        preset={preset}
        caption={t("preset")}
        icon="down"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {null}
      </RulesOption>
      <Dialog open={open} title={t("preset")} onClose={() => setOpen(false)}>
        <PresetList chosen={preset}>
          {(name) => <RulesOption preset={name} aria-current={name === preset} onClick={() => choose(name)} />}
        </PresetList>
      </Dialog>
    </>
  );
}

export function Editor({ source, opened }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const home = useText(HOME_MESSAGES);
  const ruleWords = useText(RULE_WORDS);
  const edited = useSignal(unsavedRules).find((kept) => kept.source === source);
  const { name, ruleSet } = edited ?? opened;
  const rules = useMemo(() => mergeRules(ruleSet), [ruleSet]);
  const preset = presetOf(ruleSet, rules);
  // Resolved rules give every option, but only what differs from their preset is the player's own.
  const own = ruleSet.preset === null ? ruleSetOf(preset, rules) : ruleSet;
  const changes = ruleWords.changes(rules, preset);
  const valid = conflictsOf(rules).length === 0;

  function update(change: Partial<NamedRules>): void {
    const next = { name, ruleSet, ...change };
    const [now, before] = [mergeRules(next.ruleSet), mergeRules(opened.ruleSet)];
    const samePreset = presetOf(next.ruleSet, now) === presetOf(opened.ruleSet, before);
    const unchanged = next.name === opened.name && samePreset && sameRules(now, before);
    setUnsaved(source, unchanged ? null : next);
  }

  function reset(): void {
    update({ ruleSet: { preset } });
    toast(t("wasReset"), { action: { label: t("undo"), run: () => update({}) } });
  }

  const editing: Editing = {
    rules,
    base: PRESETS[preset],
    onChange: (changed) => update({ ruleSet: withEdit(own, preset, rules, withWhatFollows(rules, changed)) }),
  };
  const edit: SaveAndShare = { source, id: opened.id, name, ruleSet, preset, valid, edited: edited !== undefined };

  return (
    <Page title={t("title")} back="/rules" wide className="rules-editor">
      <div className="stack">
        <Panel className="rules-head">
          <TextField
            label={t("name")}
            hideLabel
            className="rules-name"
            placeholder={t("defaultName")}
            maxLength={RULES_NAME_LENGTH}
            value={name}
            onChange={(typed) => update({ name: typed })}
          />
          <div>
            <BasePicker preset={preset} onChange={(other) => update({ ruleSet: withPreset(own, rules, other) })} />
            <LinkButton to={rulesRoute("find")}>{home("find")}</LinkButton>
          </div>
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
              <ul className="stack stack-tight">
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
        {valid && mostPlayers(rules) > 0 && <Forecast rules={rules} />}
        <SharePanel {...edit} />
        <Panel title={t("inWords")}>
          <RulesText rules={rules} />
        </Panel>
      </div>
      <PlayBar {...edit} changes={changes.length} />
    </Page>
  );
}
