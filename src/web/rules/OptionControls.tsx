// The control for an option follows from the values that its mechanism declares.
import type { ReactNode } from "react";
import type { RankOrCard } from "../../engine/cards.ts";
import type { ScalarSpec } from "../../engine/mechanisms/mechanism.ts";
import { OPTION_SPECS, type OptionName } from "../../engine/mechanisms/registry.ts";
import { cardsInPlay, isSpecial } from "../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { RULE_WORDS } from "../../text/rule-words.ts";
import { useText } from "../app/language.ts";
import { Choice } from "../ui/Choice.tsx";
import { Stepper } from "../ui/Stepper.tsx";
import { Switch } from "../ui/Switch.tsx";
import { CardPicker } from "./CardPicker.tsx";
import type { Editing } from "./editing.ts";
import { listOf } from "./edits.ts";

type Scalar = ScalarSpec["choices"][number];

interface Props extends Editing {
  readonly option: OptionName;
}

/** A choice says what its present value means, and a switch what it does when on. */
function ScalarControl({ rules, base, onChange, option, spec }: Props & { readonly spec: ScalarSpec }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const ruleWords = useText(RULE_WORDS);
  const { choices, range } = spec;
  const [value, presetValue] = [rules[option], base[option]] as [Scalar, Scalar];
  const isNumber = (some: Scalar): boolean => !choices.includes(some);
  const number = [value, presetValue].find(isNumber) ?? OPTION_SPECS[option].usual ?? range?.[0] ?? 0;
  const set = (changed: Scalar): void => onChange({ ...rules, [option]: changed });
  const shown = (meant: Scalar): { label: string; hint: string } => ({
    label: t.lookup(option),
    hint: ruleWords.option({ ...rules, [option]: meant }, option),
  });
  const [off, ...others] = choices;
  const options = choices.map((choice) => ({ value: choice, label: t.lookup(`${option}.${choice}`) }));
  if (range) options.splice(1, 0, { value: number, label: t.lookup(`${option}.on`) });

  return (
    <>
      {typeof value === "boolean" && !range ? (
        <Switch {...shown(true)} checked={value} onChange={set} />
      ) : others.length > 0 ? (
        <Choice<Scalar> {...shown(value)} value={value} options={options} onChange={set} />
      ) : (
        off !== undefined && (
          <Switch
            {...shown(value === 0 ? number : value)}
            checked={value !== off}
            onChange={(on) => set(on ? number : off)}
          />
        )
      )}
      {range && typeof value === "number" && isNumber(value) && (
        <Stepper label={t.lookup(`${option}.number`)} value={value} min={range[0]} max={range[1]} onChange={set} />
      )}
    </>
  );
}

function ListControl({ rules, onChange, option }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const value = rules[option] as string | readonly RankOrCard[];
  const cards = cardsInPlay(rules);
  const set = (changed: unknown): void => onChange({ ...rules, [option]: changed });
  return (
    <>
      <Switch
        label={t.lookup(option)}
        checked={typeof value !== "string"}
        onChange={(on) =>
          set(on ? listOf(cards.filter((card) => isSpecial(rules, card))) : OPTION_SPECS[option].default)
        }
      />
      {typeof value !== "string" && <CardPicker label={t("which")} among={cards} value={value} onChange={set} />}
    </>
  );
}

export function OptionControl(props: Props): ReactNode {
  const { values } = OPTION_SPECS[props.option];
  return values.type === "scalar" ? <ScalarControl {...props} spec={values} /> : <ListControl {...props} />;
}
