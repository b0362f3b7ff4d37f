import type { ReactNode } from "react";
import { SIMPLE_OPTIONS } from "../../engine/rules/options.ts";
import { isSpecial, type Options } from "../../engine/rules/rules.ts";
import { cardsInPlay, cardsOfRank } from "../../text/cards.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { RULE_WORDS } from "../../text/rule-words.ts";
import { useText } from "../app/language.ts";
import { Choice } from "../ui/Choice.tsx";
import { Stepper } from "../ui/Stepper.tsx";
import { Switch } from "../ui/Switch.tsx";
import { CardPicker } from "./CardPicker.tsx";
import type { Editing } from "./editing.ts";
import { limitsOf, listOf, ranksWith, withMirror } from "./edits.ts";

/** What switches a number off, and what it starts at when switched on. */
const NUMBERS = {
  attackCap: { off: 0, usual: 20 },
  callPenalty: { off: 0, usual: 1 },
  bankruptAt: { off: 0, usual: 20 },
  handSize: { off: "auto", usual: 7 },
} as const;

const USUAL_FINISH_PENALTY = 2;

type NumberOption = keyof typeof NUMBERS;
type FlagOption = { [Option in keyof Options]: Options[Option] extends boolean ? Option : never }[keyof Options];
type ChoiceOption = Exclude<keyof typeof SIMPLE_OPTIONS, NumberOption | FlagOption | "specialFinish">;
type ChoiceLabel = { [Option in ChoiceOption]: `${Option}.${Options[Option]}` }[ChoiceOption];

/** Every option that isn't set on a card, and the mirror, which is popular enough for a switch of its own. */
export type Control = keyof typeof SIMPLE_OPTIONS | "mirror";

function FlagControl({ rules, onChange, option }: Editing & { readonly option: FlagOption }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const hint = useText(RULE_WORDS).option({ ...rules, [option]: true }, option);
  return (
    <Switch
      label={t(option)}
      hint={hint}
      checked={rules[option]}
      onChange={(on) => onChange({ ...rules, [option]: on })}
    />
  );
}

function ChoiceControl({ rules, onChange, option }: Editing & { readonly option: ChoiceOption }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  return (
    <Choice
      label={t(option)}
      hint={useText(RULE_WORDS).option(rules, option)}
      value={rules[option]}
      options={SIMPLE_OPTIONS[option].choices.map((value) => ({
        value,
        label: t(`${option}.${value}` as ChoiceLabel),
      }))}
      onChange={(value) => onChange({ ...rules, [option]: value })}
    />
  );
}

function NumberControl({ rules, base, onChange, option }: Editing & { readonly option: NumberOption }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const { off, usual } = NUMBERS[option];
  const { min, max } = limitsOf(SIMPLE_OPTIONS[option]);
  const value = rules[option];
  const whenOn = value !== off ? value : base[option] === off ? usual : base[option];
  const set = (changed: number | string): void => onChange({ ...rules, [option]: changed });
  return (
    <>
      <Switch
        label={t(option)}
        hint={useText(RULE_WORDS).option(value === "auto" ? rules : { ...rules, [option]: whenOn }, option)}
        checked={value !== off}
        onChange={(on) => set(on ? whenOn : off)}
      />
      {value !== "auto" && value !== 0 && (
        <Stepper label={t(`${option}.number`)} value={value} min={min} max={max} onChange={set} />
      )}
    </>
  );
}

function MirrorControl({ rules, base, onChange }: Editing): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const ruleWords = useText(RULE_WORDS);
  const on = ranksWith(rules, "mirror").length > 0;
  const mirrors = ranksWith(on ? rules : withMirror(rules, base, true), "mirror").flatMap(cardsOfRank);
  return (
    <Switch
      label={t("mirror")}
      hint={mirrors.length > 0 ? t("mirror.on", { cards: ruleWords.cards(mirrors) }) : t("mirror.off")}
      checked={on}
      disabled={mirrors.length === 0}
      onChange={(wanted) => onChange(withMirror(rules, base, wanted))}
    />
  );
}

function FinishControl({ rules, onChange }: Editing): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const { specialFinish: finish, specialFinishCards: list } = rules;
  const { min, max } = limitsOf(SIMPLE_OPTIONS.specialFinish);
  const cards = cardsInPlay(rules);
  const setFinish = (specialFinish: Options["specialFinish"]): void => onChange({ ...rules, specialFinish });
  const setList = (specialFinishCards: typeof list): void => onChange({ ...rules, specialFinishCards });
  return (
    <>
      <Choice<Options["specialFinish"]>
        label={t("specialFinish")}
        hint={useText(RULE_WORDS).option(rules, "specialFinish")}
        value={typeof finish === "number" ? USUAL_FINISH_PENALTY : finish}
        options={[
          { value: "allowed", label: t("weakerCounter.free") },
          { value: USUAL_FINISH_PENALTY, label: t("weakerCounter.costs-card") },
          { value: "forbidden", label: t("weakerCounter.forbidden") },
        ]}
        onChange={setFinish}
      />
      {typeof finish === "number" && (
        <Stepper label={t("callPenalty.number")} value={finish} min={min} max={max} onChange={setFinish} />
      )}
      {finish !== "allowed" && (
        <Switch
          label={t("specialFinishCards")}
          checked={list !== "special"}
          onChange={(on) => setList(on ? listOf(cards.filter((card) => isSpecial(rules, card))) : "special")}
        />
      )}
      {finish !== "allowed" && list !== "special" && (
        <CardPicker label={t("which")} among={cards} value={list} onChange={setList} />
      )}
    </>
  );
}

/** An option and the way to change it. A choice says what its present value means, and a switch what it does when on. */
export function OptionControl({ control, ...editing }: Editing & { readonly control: Control }): ReactNode {
  if (control === "mirror") return <MirrorControl {...editing} />;
  if (control === "specialFinish") return <FinishControl {...editing} />;
  if (control in NUMBERS) return <NumberControl {...editing} option={control as NumberOption} />;
  if (typeof editing.rules[control] === "boolean") return <FlagControl {...editing} option={control as FlagOption} />;
  return <ChoiceControl {...editing} option={control as ChoiceOption} />;
}
