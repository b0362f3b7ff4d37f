// The control of a match setting, made from its spec. The setting's label is the message `setting.<name>`, and
// below that key it may have `help`, `<value>`, `<value>.help`, and `value` for any number.
import type { ReactNode } from "react";
import { hasCall, leavesLengthOpen, type Rules } from "../../../engine/rules/rules.ts";
import { SETTING_SPECS, type MatchSettings, type SettingName, type SettingSpec } from "../../../table/setting-specs.ts";
import { SETTING_MESSAGES } from "../../../text/compiled/setting.ts";
import { useText } from "../../state/language.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Switch } from "../../ui/Switch.tsx";

type Value = MatchSettings[SettingName];

interface ControlProps {
  readonly name: SettingName;
  readonly values: Partial<MatchSettings>;
  /** With them, a setting that they have no use for is left out. */
  readonly rules?: Rules;
  readonly onChange: (change: Partial<MatchSettings>) => void;
}

/** A row for a `stack`. */
export function SettingControl({ name, values, rules, onChange }: ControlProps): ReactNode {
  const t = useText(SETTING_MESSAGES);
  const spec: SettingSpec = SETTING_SPECS[name];
  const lacks = Object.entries(spec.needs ?? {}).some(([other, needed]) => values[other as SettingName] !== needed);
  const idle = rules && (spec.ofCall ? !hasCall(rules) : name === "firstTo" && !leavesLengthOpen(rules));
  if (lacks || idle) return null;

  const value = values[name] ?? SETTING_SPECS[name].default;
  const word = (part: string, count = 0): string | undefined =>
    t.has(`${name}.${part}`) ? t.lookup(`${name}.${part}`, { count }) : undefined;
  const labelOf = (one: Value): string => word(String(one)) ?? word("value", Number(one)) ?? String(one);
  const field = {
    label: t(name),
    hint: word(`${String(value)}.help`) ?? word("help"),
    onChange: (chosen: Value) => onChange({ [name]: chosen }),
  };
  const choice = (choices: readonly Value[], chosen: Value): ReactNode => (
    <Choice {...field} value={chosen} options={choices.map((one) => ({ value: one, label: labelOf(one) }))} />
  );

  if (typeof value === "boolean") return <Switch {...field} checked={value} />;
  if ("choices" in spec) return choice(spec.choices as Value[], value);
  const [number, { offered, range }] = [Number(value), spec];
  if (!offered) return <Stepper {...field} min={range[0]} max={range[1]} value={number} format={labelOf} />;
  // A number that was set elsewhere joins the choices if there are words for it. Else the nearest stands for it.
  if (word("value"))
    return choice(
      [...new Set([...offered, number])].sort((a, b) => a - b),
      number,
    );
  return choice(
    offered,
    offered.reduce((a, b) => (Math.abs(b - number) < Math.abs(a - number) ? b : a)),
  );
}
