// The control for an option follows from the values that its mechanism declares.
import { useState, type ReactNode } from "react";
import { isJoker, listOf, PACK } from "../../../engine/cards.ts";
import { isWhole } from "../../../engine/errors.ts";
import {
  forPlayers,
  type ByPlayers,
  type ListSpec,
  type ScalarSpec,
  type SeveralSpec,
} from "../../../engine/mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../../../engine/descriptions/registry.ts";
import type { OptionName } from "../../../engine/mechanisms/registry.ts";
import { cardsIn, type CardList } from "../../../engine/rules/edits.ts";
import { cardsInPlay, MAX_PLAYERS, MIN_PLAYERS, PLAYER_COUNTS } from "../../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { RULE_WORDS } from "../../../text/rule-words.ts";
import { useText } from "../../state/language.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Select } from "../../ui/Select.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { CardPicker } from "./CardPicker.tsx";
import { reveal, type Editing } from "./editing.ts";

type Scalar = ScalarSpec["choices"][number];
type Size = string | number;

/** A wider range is typed, not stepped through. */
const MOST_STEPS = 100;
const BY_PLAYERS = "by-players";

interface Props extends Editing {
  readonly option: OptionName;
}

interface ControlProps<Spec> extends Props {
  readonly spec: Spec;
  readonly label: string;
  /** What the option would mean with this value. */
  readonly meaning: (value: unknown) => string;
  readonly set: (value: unknown) => void;
}

interface NumberProps {
  readonly label: string;
  readonly hint?: string;
  readonly value: number;
  readonly range: readonly [number, number];
  readonly onChange: (value: number) => void;
}

function NumberControl({ range: [min, max], value, onChange, ...field }: NumberProps): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const [typed, setTyped] = useState<string | null>(null);
  if (max - min <= MOST_STEPS) return <Stepper {...field} value={value} min={min} max={max} onChange={onChange} />;
  const read = (text: string): number => Number(text.normalize("NFKC"));
  return (
    <TextField
      {...field}
      inputMode="numeric"
      maxLength={String(max).length}
      value={typed ?? String(value)}
      error={typed === null || isWhole(read(typed), min, max) ? null : t("range", { min, max })}
      onChange={(text) => {
        setTyped(text);
        if (isWhole(read(text), min, max)) onChange(read(text));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

/** A row for each number of players from which the value is another. */
function ByPlayersControl({ rules, option, spec, label, set: setTable }: ControlProps<ScalarSpec>): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const table = rules[option] as ByPlayers<Size>;
  const rows = PLAYER_COUNTS.flatMap((from) => (from in table ? [{ from, value: forPlayers(table, from) }] : []));
  const [min = 1, max = 0] = spec.range ?? [];
  const values = [...(spec.choices as Size[]), ...Array.from({ length: max - min + 1 }, (_, index) => min + index)];
  const sizes = values.map((value) => ({
    value,
    label: t.has(`${option}.${value}`) ? t.lookup(`${option}.${value}`) : String(value),
  }));
  const set = (changed: typeof rows): void =>
    setTable(Object.fromEntries(changed.map(({ from, value }) => [from, value])));
  const last = rows.at(-1);

  return (
    <div className="rules-by-players">
      {rows.map((row, index) => {
        const change = (part: Partial<typeof row>): void =>
          set(rows.map((one) => (one === row ? { ...row, ...part } : one)));
        const [after, before] = [
          rows[index - 1]?.from ?? 0,
          index === 0 ? MIN_PLAYERS + 1 : (rows[index + 1]?.from ?? Infinity),
        ];
        const from = (count: number): string => t("fromPlayers", { count });
        return (
          <div key={index}>
            <Select
              label={t("players")}
              hideLabel
              disabled={index === 0}
              value={row.from}
              options={PLAYER_COUNTS.filter((count) => count > after && count < before).map((value) => ({
                value,
                label: from(value),
              }))}
              onChange={(count) => change({ from: count })}
            />
            <Select
              label={`${label}: ${from(row.from)}`}
              hideLabel
              value={row.value}
              options={sizes}
              onChange={(value) => change({ value })}
            />
            {index > 0 && (
              <IconButton
                icon="close"
                label={`${t("delete")}: ${from(row.from)}`}
                onClick={() => set(rows.filter((one) => one !== row))}
              />
            )}
          </div>
        );
      })}
      {last && last.from < MAX_PLAYERS && (
        <Button variant="quiet" icon="plus" onClick={() => set([...rows, { ...last, from: last.from + 1 }])}>
          {t("addRow")}
        </Button>
      )}
    </div>
  );
}

/** A choice says what its present value means, and a switch what it does when on. */
function ScalarControl(props: ControlProps<ScalarSpec>): ReactNode {
  const { rules, base, option, spec, label, meaning, set } = props;
  const t = useText(EDITOR_MESSAGES);
  const { choices, range, byPlayers } = spec;
  const [value, presetValue] = [rules[option], base[option]] as [Scalar | ByPlayers<Size>, Scalar | ByPlayers<Size>];
  const isNumber = (some: unknown): some is number => typeof some === "number" && !choices.includes(some);
  const number = [value, presetValue].find(isNumber) ?? OPTION_SPECS[option].usual ?? range?.[0] ?? 0;
  const shown = (meant: unknown): { label: string; hint: string } => ({ label, hint: meaning(meant) });
  const [off] = choices;
  if (range && off === undefined)
    return <NumberControl {...shown(value)} value={number} range={range} onChange={set} />;
  if (typeof off === "boolean" && !range) return <Switch {...shown(true)} checked={value === true} onChange={set} />;

  const options = choices.map((choice) => ({ value: choice, label: t.lookup(`${option}.${choice}`) }));
  if (range) options.splice(1, 0, { value: number, label: t.lookup(`${option}.on`) });
  if (byPlayers) options.push({ value: BY_PLAYERS, label: t("byPlayers") });
  const choose = (chosen: Scalar): void => {
    if (chosen !== BY_PLAYERS) set(chosen);
    else set(typeof presetValue === "object" ? presetValue : { [MIN_PLAYERS]: value, [MAX_PLAYERS / 2]: value });
  };
  return (
    <>
      {off === 0 ? (
        <Switch {...shown(number)} checked={value !== off} onChange={(on) => set(on ? number : off)} />
      ) : (
        <Choice<Scalar>
          {...shown(value)}
          value={typeof value === "object" ? BY_PLAYERS : value}
          options={options}
          onChange={choose}
        />
      )}
      {range && isNumber(value) && (
        <NumberControl label={t.lookup(`${option}.number`)} value={value} range={range} onChange={set} />
      )}
      {typeof value === "object" && <ByPlayersControl {...props} />}
    </>
  );
}

function ListControl({ rules, option, spec, label, meaning, set }: ControlProps<ListSpec>): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const value = rules[option] as CardList;
  const { word, usual, leastRanks } = spec;
  const picked = cardsIn(rules, value, spec);
  const isList = typeof value !== "string";
  const hint = isList ? meaning(value) : usual && meaning(usual);
  return (
    <>
      <Switch
        label={label}
        hint={hint}
        checked={isList}
        onChange={(on) => set(on ? (usual ?? listOf(picked)) : word)}
      />
      {isList && (
        <CardPicker
          label={t("which")}
          among={leastRanks ? PACK.filter((card) => !isJoker(card)) : cardsInPlay(rules)}
          picked={picked}
          leastRanks={leastRanks}
          onChange={(cards) => set(listOf(cards))}
        />
      )}
    </>
  );
}

function SeveralControl({ rules, option, spec, label, meaning, set }: ControlProps<SeveralSpec>): ReactNode {
  const { choices, word } = spec;
  const value = rules[option] as string | readonly number[];
  const pick = (picked: readonly number[]): void => set(picked.length > 0 ? picked : word);
  const isList = typeof value !== "string";
  const hint = isList && meaning(value);
  return (
    <>
      <Switch label={label} hint={hint} checked={isList} onChange={(on) => pick(on ? choices.slice(1, 3) : [])} />
      {isList && (
        <div role="group" aria-label={label} className="rules-picker">
          {choices.map((choice) => (
            <Button
              key={choice}
              aria-pressed={value.includes(choice)}
              onClick={() => pick(choices.filter((one) => value.includes(one) !== (one === choice)))}
            >
              {choice}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

export function OptionControl(props: Props): ReactNode {
  const { rules, onChange, option } = props;
  const t = useText(EDITOR_MESSAGES);
  const ruleWords = useText(RULE_WORDS);
  const { values } = OPTION_SPECS[option];
  const meaning = (value: unknown): string => ruleWords.option(rules, option, value).join(" ");
  const set = (value: unknown): void => onChange({ ...rules, [option]: value });
  const control = { ...props, label: t.lookup(option), meaning, set };
  if (values.type === "scalar") return <ScalarControl {...control} spec={values} />;
  if (values.type === "list") return <ListControl {...control} spec={values} />;
  if (values.type === "several") return <SeveralControl {...control} spec={values} />;
  // The others are set on the cards, so here is only what they say now, and the way there.
  return (
    <div className="field field-stacked">
      <span className="field-label">{control.label}</span>
      <p className="field-hint soft">{meaning(rules[option])}</p>
      <Button icon="cards" onClick={() => reveal(".rules-cards")}>
        {t("onCards")}
      </Button>
    </div>
  );
}
