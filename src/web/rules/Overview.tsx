import { useState, type ReactNode } from "react";
import type { Card } from "../../engine/cards.ts";
import { InputError } from "../../engine/errors.ts";
import { mergeRules } from "../../engine/rules/resolve.ts";
import { PRESET_NAMES, type PresetName, type RuleSet } from "../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { presetOf } from "../../text/nearest-preset.ts";
import { RULE_WORDS } from "../../text/rule-words.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { useSignal } from "../app/signal.ts";
import { FileButton } from "../ui/FileButton.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Notice, Page } from "../ui/Page.tsx";
import { toast } from "../ui/toast.ts";
import { cleanName, drafts, type OpenProblem } from "./draft.ts";
import { Fan } from "./Fan.tsx";
import type { NamedRules } from "./link.ts";
import "./Overview.css";
import { rulesRoute } from "./return-to.ts";
import { saveRules, useSavedRules } from "./saved.ts";

const EMBLEMS: Readonly<Record<PresetName, readonly Card[]>> = {
  classic: ["2C", "3H", "AS"],
  korean: ["AS", "XB", "XR"],
  pesten: ["7H", "8S", "JD"],
  "yksi-kortti": ["5C", "5D", "5S"],
  "crazy-eights": ["8C", "8H", "8S"],
  "mau-mau": ["7D", "8S", "JC"],
  prsi: ["7C", "QD", "AH"],
  switch: ["2D", "JH", "JS"],
  blank: ["4C", "5H", "6S"],
};

interface TileProps {
  readonly query: string;
  readonly ruleSet: RuleSet;
  readonly title: string;
  readonly detail?: string;
  readonly unsaved?: boolean;
}

function Tile({ query, ruleSet, title, detail, unsaved }: TileProps): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const rules = mergeRules(ruleSet);
  const preset = presetOf(ruleSet, rules);
  const count = useText(RULE_WORDS).changes(rules, preset).length;
  const base = words.preset(preset);
  return (
    <li>
      <a className="rules-tile paper" href={`#${rulesRoute(query)}`}>
        <Fan cards={EMBLEMS[preset]} rules={rules} />
        <span>
          <strong>{title}</strong>
          <span className="soft">{detail ?? (count > 0 ? t("changes", { preset: base, count }) : base)}</span>
          {unsaved && <span className="rules-tag">{t("unsaved")}</span>}
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

async function readFile(file: File): Promise<NamedRules> {
  const { parseRuleFile, RULE_FILE_BYTES } = await import("../../engine/rules/rule-file.ts");
  const { name, ruleSet } = parseRuleFile(new Uint8Array(await file.slice(0, RULE_FILE_BYTES + 1).arrayBuffer()));
  return { name: cleanName(name ?? "") || cleanName(file.name.replace(/(?<=.)\.\w+$/, "")), ruleSet };
}

/** The rule sets on this device, and the ways to get a new one. */
export function Overview({ problem }: { readonly problem: OpenProblem | null }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const saved = useSavedRules();
  const unsaved = useSignal(drafts);
  const [refused, setRefused] = useState<{ name: string; cause: string } | null>(null);
  const yours = [
    ...unsaved.map((draft) => ({ ...draft, unsaved: true })),
    ...saved
      .map((rules) => ({ ...rules, source: `id=${rules.id}`, unsaved: false }))
      .filter(({ source }) => !unsaved.some((draft) => draft.source === source)),
  ];

  async function importFile(file: File): Promise<void> {
    try {
      const rules = await readFile(file);
      saveRules(rules);
      setRefused(null);
      toast(t("imported", { name: rules.name }));
    } catch (error) {
      setRefused({ name: file.name, cause: error instanceof InputError ? error.message : "" });
    }
  }

  return (
    <Page title={t("title")} className="rules-overview">
      {problem && <Notice problem>{t(`problem.${problem}`)}</Notice>}
      {yours.length > 0 && (
        <>
          <h2>{t("yours")}</h2>
          <ul>
            {yours.map(({ source, name, ruleSet, unsaved }) => (
              <Tile key={source} query={source} ruleSet={ruleSet} title={name || t("defaultName")} unsaved={unsaved} />
            ))}
          </ul>
          <h2>{t("new")}</h2>
        </>
      )}
      <p>{t("intro")}</p>
      <ul>
        {PRESET_NAMES.map((preset) => (
          <Tile
            key={preset}
            query={`preset=${preset}`}
            ruleSet={{ preset }}
            title={words.preset(preset)}
            detail={words.presetSummary(preset)}
          />
        ))}
      </ul>
      {refused && (
        <Notice problem>
          {t("badFile", { name: refused.name })} <span lang="en">{refused.cause}</span>
        </Notice>
      )}
      <FileButton onFile={(file) => void importFile(file)}>{t("import")}</FileButton>
    </Page>
  );
}
