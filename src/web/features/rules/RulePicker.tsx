import { useState, type ReactNode } from "react";
import { mostPlayers } from "../../../engine/rules/rules.ts";
import { resolveRules } from "../../../engine/rules/resolve.ts";
import { HOME_MESSAGES } from "../../../text/compiled/home.ts";
import { presetOf } from "../../../text/nearest-preset.ts";
import { FIRST_WORDS } from "../../../text/first-words.ts";
import { useText } from "../../state/language.ts";
import { packRules } from "../../state/rule-link.ts";
import { PresetList, RulesOption, type RulesOptionProps } from "./Presets.tsx";
import { useSavedRules } from "../../state/saved-rules.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Notice } from "../../ui/Page.tsx";
import {
  chosenPreset,
  PESTEN_AGAIN,
  pestenAgainOf,
  presetChoice,
  savedChoice,
  type ChosenRules,
} from "../../state/chosen-rules.ts";
import "./RulePicker.css";
import { RulesDialog } from "./RulesDialog.tsx";
import { useRulesTitle } from "./useRulesTitle.ts";

function ChoiceOption({ choice, ...rest }: Partial<RulesOptionProps> & { readonly choice: ChosenRules }): ReactNode {
  const t = useText(HOME_MESSAGES);
  const words = useText(FIRST_WORDS);
  const base = presetOf(choice.ruleSet, resolveRules(choice.ruleSet));
  return (
    <RulesOption {...rest} preset={base} title={useRulesTitle(choice)}>
      {chosenPreset(choice) ? undefined : t("basedOn", { preset: words.preset(base) })}
    </RulesOption>
  );
}

/** What makes the editor open these very rules. */
function editorQuery({ id, ruleSet, rulesName: name }: ChosenRules): string {
  if (id !== undefined) return `id=${id}`;
  const isPreset = name === "" && Object.keys(ruleSet).join() === "preset";
  return isPreset ? `preset=${String(ruleSet.preset)}` : `link=${packRules({ name, ruleSet })}`;
}

interface RulePickerProps {
  readonly value: ChosenRules;
  /** How many will be dealt in. Rules that can't serve so many are explained. */
  readonly players: number;
  readonly onChange: (rules: ChosenRules) => void;
  /** The route that the rule editor hands its rules back to; by default the first screen. */
  readonly returnTo?: string;
}

/** The rules in force, which open into a sheet of the presets and the saved house rules. */
export function RulePicker({ value, players, onChange, returnTo }: RulePickerProps): ReactNode {
  const t = useText(HOME_MESSAGES);
  const saved = useSavedRules();
  const [open, setOpen] = useState<"list" | "words" | null>(null);
  const rules = resolveRules(value.ruleSet);
  const preset = chosenPreset(value);
  const most = mostPlayers(rules, players);
  const route = (query: string): string => `/rules?${query}${returnTo ? `&for=${encodeURIComponent(returnTo)}` : ""}`;

  const option = (choice: ChosenRules): ReactNode => {
    const sameId = value.id === undefined || value.id === choice.id;
    const chosen = chosenPreset(choice) === preset && choice.rulesName === value.rulesName && sameId;
    const choose = (): void => {
      if (!chosen || preset === null) onChange(choice);
      setOpen(null);
    };
    const marks = chosen && ({ icon: "check", "data-autofocus": true } as const);
    return <ChoiceOption key={choice.id} choice={choice} aria-current={chosen} onClick={choose} {...marks} />;
  };
  const footer = (
    <>
      <Button icon="book" onClick={() => setOpen("words")}>
        {t("readRules")}
      </Button>
      <LinkButton icon="edit" to={route(editorQuery(value))}>
        {t("changeRules")}
      </LinkButton>
    </>
  );

  return (
    <div className="rule-picker stack stack-tight">
      <div className="rule-picker-now">
        <ChoiceOption
          choice={value}
          caption={t("rules")}
          icon="down"
          aria-haspopup="dialog"
          onClick={() => setOpen("list")}
        />
        <LinkButton to={route("find")}>{t("find")}</LinkButton>
      </div>
      {preset === "pesten" && (
        <Choice
          className="beside"
          label={t("againCard")}
          value={pestenAgainOf(rules)}
          options={(["seven", "king", "both"] as const).map((again) => ({ value: again, label: t(again) }))}
          onChange={(again) => onChange({ ruleSet: PESTEN_AGAIN[again], rulesName: "" })}
        />
      )}
      {most < players && (
        <Notice problem>
          {t("tooMany", { players, most })} <a href={`#${route(editorQuery(value))}`}>{t("changeRules")}</a>
        </Notice>
      )}

      <Dialog open={open !== null} title={t("chooseRules")} footer={footer} onClose={() => setOpen(null)}>
        <div className="rules-list stack stack-tight">
          <PresetList chosen={preset}>{(name) => option(presetChoice(name))}</PresetList>
          {saved.length > 0 && <h3>{t("yourRules")}</h3>}
          {saved.map(savedChoice).map(option)}
        </div>
      </Dialog>
      {open === "words" && <RulesDialog rules={rules} players={most} onClose={() => setOpen("list")} />}
    </div>
  );
}
