import { useState, type ReactNode } from "react";
import type { Card } from "../../engine/cards.ts";
import { resolveRules } from "../../engine/rules/resolve.ts";
import { PRESET_NAMES, type PresetName } from "../../engine/rules/rules.ts";
import { HOME_MESSAGES } from "../../text/compiled/home.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { useSavedRules } from "../rules/saved.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Notice } from "../ui/Page.tsx";
import {
  chosenPreset,
  mostPlayers,
  PESTEN_AGAIN,
  pestenAgainOf,
  presetChoice,
  savedChoice,
  type ChosenRules,
} from "./chosen-rules.ts";
import "./RulePicker.css";
import { RulesDialog } from "./RulesDialog.tsx";

const EMBLEMS: Readonly<Record<PresetName | "house", readonly Card[]>> = {
  classic: ["2H", "AS"],
  korean: ["AS", "XR"],
  pesten: ["7C", "JH"],
  "yksi-kortti": ["QD", "QC"],
  "crazy-eights": ["8C", "8H"],
  "mau-mau": ["7D", "JC"],
  prsi: ["7C", "AH"],
  switch: ["JH", "JS"],
  blank: ["4C", "5H"],
  house: ["XB", "KD"],
};

/** Two cards, the name, and what goes under or over it. */
function RulesLabel({ rules, caption }: { readonly rules: ChosenRules; readonly caption?: string }): ReactNode {
  const t = useText(HOME_MESSAGES);
  const words = useText(WORDS);
  const preset = chosenPreset(rules);
  const base = rules.ruleSet.preset;
  const summary = preset ? words.presetSummary(preset) : base && t("basedOn", { preset: words.preset(base) });
  return (
    <>
      <span className="rules-emblem">
        {EMBLEMS[preset ?? "house"].map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </span>
      <span className="rules-words">
        {caption && <span className="soft rules-caption">{caption}</span>}{" "}
        <strong>{preset ? words.preset(preset) : rules.rulesName || t("houseRules")}</strong>{" "}
        <span className="soft rules-summary">{summary}</span>
      </span>
    </>
  );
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

  const option = (choice: ChosenRules): ReactNode => {
    const sameId = value.id === undefined || value.id === choice.id;
    const chosen = chosenPreset(choice) === preset && choice.rulesName === value.rulesName && sameId;
    const choose = (): void => {
      if (!chosen || preset === null) onChange(choice);
      setOpen(null);
    };
    return (
      <button
        key={choice.id ?? chosenPreset(choice)}
        type="button"
        className="rules-option"
        aria-current={chosen}
        data-autofocus={chosen || undefined}
        onClick={choose}
      >
        <RulesLabel rules={choice} />
        {chosen && <Icon name="check" />}
      </button>
    );
  };
  const editor = new URLSearchParams(
    value.id === undefined ? { preset: value.ruleSet.preset ?? "classic" } : { id: value.id },
  );
  if (returnTo !== undefined) editor.set("for", returnTo);
  const footer = (
    <>
      <Button icon="book" onClick={() => setOpen("words")}>
        {t("readRules")}
      </Button>
      <LinkButton icon="edit" to={`/rules?${editor.toString()}`}>
        {t("changeRules")}
      </LinkButton>
    </>
  );

  return (
    <div className="rule-picker">
      <button
        type="button"
        className="rules-option rules-current"
        aria-haspopup="dialog"
        onClick={() => setOpen("list")}
      >
        <RulesLabel rules={value} caption={t("rules")} />
        <Icon name="down" />
      </button>
      {preset === "pesten" && (
        <Choice
          className="beside"
          label={t("againCard")}
          value={pestenAgainOf(rules)}
          options={(["seven", "king", "both"] as const).map((again) => ({ value: again, label: t(again) }))}
          onChange={(again) => onChange({ ruleSet: PESTEN_AGAIN[again], rulesName: "" })}
        />
      )}
      {most < players && <Notice problem>{t("tooMany", { players, most })}</Notice>}

      <Dialog open={open !== null} title={t("chooseRules")} footer={footer} onClose={() => setOpen(null)}>
        <div className="rules-options">
          {PRESET_NAMES.map(presetChoice).map(option)}
          {saved.length > 0 && <h3>{t("yourRules")}</h3>}
          {saved.map(savedChoice).map(option)}
        </div>
      </Dialog>
      {open === "words" && <RulesDialog rules={rules} players={most} onClose={() => setOpen("list")} />}
    </div>
  );
}
