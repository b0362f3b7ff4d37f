import type { ReactNode } from "react";
import { PRESETS } from "../../../engine/rules/presets.ts";
import { mergeRules } from "../../../engine/rules/resolve.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { useSignal } from "../../platform/signal.ts";
import { StorageNote } from "../../features/files/StorageNote.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { Notice, Page, Panel } from "../../ui/Page.tsx";
import { useFileDrop } from "../../ui/useFileDrop.ts";
import { MORE_ICONS } from "../../ui/more-icons.ts";
import { unsavedRules, type OpenProblem, type UnsavedRules } from "../../state/unsaved-rules.ts";
import { ImportReport } from "../../features/files/ImportReport.tsx";
import { PresetList, RulesOption } from "../../features/rules/Presets.tsx";
import { rulesRoute } from "./routes.tsx";
import { useSavedRules } from "../../state/saved-rules.ts";

function OwnRules({ source, name, ruleSet, unsaved }: UnsavedRules & { readonly unsaved: boolean }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const rules = mergeRules(ruleSet);
  const preset = presetOf(ruleSet, rules);
  const count = useText(RULE_WORDS).changes(rules, preset).length;
  const base = words.preset(preset);
  return (
    <RulesOption to={rulesRoute(source)} preset={preset} rules={rules} title={name || t("defaultName")} icon="next">
      {count > 0 ? t("changes", { preset: base, count }) : base}{" "}
      {unsaved && <span className="rules-tag">{t("unsaved")}</span>}
    </RulesOption>
  );
}

function openFile(file: File): void {
  void import("../../features/files/import-file.ts").then(({ importFile }) => importFile(file));
}

/** The rule sets on this device, and the ways to get a new one. */
export function Overview({ problem }: { readonly problem: OpenProblem | null }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const saved = useSavedRules();
  const unsaved = useSignal(unsavedRules);
  useFileDrop(openFile);
  const yours = [
    ...unsaved.map((edited) => ({ ...edited, unsaved: true })),
    ...saved
      .map((rules) => ({ ...rules, source: `id=${rules.id}`, unsaved: false }))
      .filter(({ source }) => !unsaved.some((edited) => edited.source === source)),
  ];

  return (
    <Page title={t("title")} className="rules-overview">
      {problem && <Notice problem>{t(`problem.${problem}`)}</Notice>}
      <ImportReport />
      <Panel>
        <p>{t("intro")}</p>
        <LinkButton to={rulesRoute("find")} variant="primary" icon={MORE_ICONS.help}>
          {useText(HOME_MESSAGES)("find")}
        </LinkButton>
      </Panel>
      {yours.length > 0 && (
        <Panel title={t("yours")}>
          <div className="rules-list stack stack-tight">
            {yours.map((rules) => (
              <OwnRules key={rules.source} {...rules} />
            ))}
          </div>
          <StorageNote />
        </Panel>
      )}
      <Panel title={t("new")}>
        <PresetList>
          {(preset) => (
            <RulesOption to={rulesRoute(`preset=${preset}`)} preset={preset} rules={PRESETS[preset]} icon="next" />
          )}
        </PresetList>
      </Panel>
      <LinkButton to={rulesRoute("compare")} icon="people">
        {t("compare")}
      </LinkButton>
      <FileButton onFile={openFile}>{t("import")}</FileButton>
    </Page>
  );
}
