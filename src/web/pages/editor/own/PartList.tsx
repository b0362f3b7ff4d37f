// "Make your own": a card's power as a list of parts. Each control follows from the setting that the part declares.
import type { ReactNode } from "react";
import { ALL_RANKS, isCard, type Card, type Rank } from "../../../../engine/cards.ts";
import type { ListSpec, ScalarSpec, SettingValues, WrittenPart } from "../../../../engine/mechanisms/mechanism.ts";
import { newPart, readPart, writePart } from "../../../../engine/parts/card-parts.ts";
import { CONDITION_SETTINGS } from "../../../../engine/parts/part.ts";
import { PART_NAMES, PART_SPECS, type Part, type PartName } from "../../../../engine/parts/registry.ts";
import { MOST_PARTS } from "../../../../engine/rules/read-parts.ts";
import { EDITOR_MESSAGES } from "../../../../text/compiled/editor.ts";
import { GAME_MESSAGES } from "../../../../text/compiled/game.ts";
import { capitalise } from "../../../../text/grammar.ts";
import { WORDS } from "../../../../text/words.ts";
import { useText } from "../../../state/language.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Select } from "../../../ui/Select.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { MORE_ICONS } from "../../../ui/more-icons.ts";
import "./Own.css";

/** What families do most comes first, and the rest follow in the registry's order. */
const COMMONEST: readonly PartName[] = ["draw", "attack", "wait", "turn", "reverse", "name", "wild", "swap", "shield"];
const OFFERED = [...new Set([...COMMONEST, ...PART_NAMES])];
/** With a part's first setting, these make its sentence. The others are folded away. */
const IN_SENTENCE = ["who", "when"];

interface SettingProps<Spec = SettingValues> {
  readonly setting: string;
  readonly spec: Spec;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

function ScalarSetting({ setting, spec: { choices, range }, value, onChange }: SettingProps<ScalarSpec>): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const game = useText(GAME_MESSAGES);
  const label = t.lookup(`setting.${setting}`);
  if (range) return <Stepper label={label} value={value as number} min={range[0]} max={range[1]} onChange={onChange} />;
  if (typeof value === "boolean") return <Switch label={label} checked={value} onChange={onChange} />;
  const options = choices.map(String).map((choice) => {
    const own = [`term.${choice}`, `when.${choice}`].find(game.has) ?? choice;
    return {
      value: choice,
      label: t.has(`value.${choice}`) ? t.lookup(`value.${choice}`) : capitalise(game.lookup(own)),
    };
  });
  return <Select label={label} value={value as string} options={options} onChange={onChange} />;
}

/** Ranks and the words for kinds of cards. With none picked, a list that may be "any" is that. */
function ListSetting({ setting, spec, value, onChange }: SettingProps<ListSpec>): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const game = useText(GAME_MESSAGES);
  const words = useText(WORDS);
  const picked = Array.isArray(value) ? (value as string[]) : [];
  const label = t.lookup(`setting.${setting}`);
  const nameOf = (item: string): string => {
    if (isCard(item)) return words.card(item);
    if (item === "X") return words.rank(item);
    return ALL_RANKS.includes(item as Rank) ? item : game.lookup(`any.${item}`);
  };
  function toggle(item: string): void {
    const list = picked.includes(item) ? picked.filter((other) => other !== item) : [...picked, item];
    onChange(list.length > 0 ? list : (spec.word ?? list));
  }
  return (
    <div role="group" aria-label={label} className="rules-chips">
      <span className="field-label">{label}</span>
      {[...new Set([...ALL_RANKS, ...(spec.words ?? []), ...picked])].map((item) => (
        <Button key={item} aria-pressed={picked.includes(item)} onClick={() => toggle(item)}>
          {capitalise(nameOf(item))}
        </Button>
      ))}
    </div>
  );
}

function OptionsSetting({ value, onChange, card }: SettingProps & { readonly card: Card }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const lists = value as readonly (readonly WrittenPart[])[];
  return lists.map((list, index) => (
    <fieldset key={index} className="rules-branch">
      <legend>{t(index === 0 ? "own.either" : "own.or")}</legend>
      <PartList
        card={card}
        inOption
        parts={list.flatMap((written) => readPart(written))}
        onChange={(parts) => onChange(lists.map((other, at) => (at === index ? parts.map(writePart) : other)))}
      />
    </fieldset>
  ));
}

interface PartProps {
  readonly card: Card;
  readonly part: Part;
  readonly offered: readonly PartName[];
  readonly onChange: (part: Part) => void;
  readonly onRemove: () => void;
}

function PartControls({ card, part, offered, onChange, onRemove }: PartProps): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const game = useText(GAME_MESSAGES);
  const own = PART_SPECS[part.part].settings;
  const settings = Object.entries<{ readonly values: SettingValues }>({ ...own, ...CONDITION_SETTINGS });
  const isInSentence = (setting: string): boolean => IN_SENTENCE.includes(setting) || setting === Object.keys(own)[0];

  const sentence = settings
    .filter(([setting]) => isInSentence(setting))
    .sort(([a], [b]) => Number(b === "who") - Number(a === "who"));

  function control([setting, { values: spec }]: (typeof settings)[number]): ReactNode {
    const props = {
      setting,
      value: (part as Readonly<Record<string, unknown>>)[setting],
      onChange: (value: unknown) => onChange({ ...part, [setting]: value }),
    };
    if (spec.type === "scalar") return <ScalarSetting key={setting} {...props} spec={spec} />;
    if (spec.type === "list") return <ListSetting key={setting} {...props} spec={spec} />;
    return <OptionsSetting key={setting} {...props} spec={spec} card={card} />;
  }

  return (
    <li className="rules-part">
      <div className="rules-part-head">
        <Select
          label={t("own.part")}
          value={part.part}
          options={offered.map((value) => ({ value, label: game(`part.${value}`) }))}
          onChange={(name) => onChange({ ...newPart(name), when: part.when, unless: part.unless })}
        />
        <IconButton
          icon={MORE_ICONS.trash}
          label={t("own.remove", { part: game(`part.${part.part}`) })}
          onClick={onRemove}
        />
      </div>
      {sentence.map(control)}
      <details>
        <summary className="rules-fold">
          {t("own.more")}
          <Icon name="down" />
        </summary>
        {settings.filter(([setting]) => !isInSentence(setting)).map(control)}
      </details>
    </li>
  );
}

interface Props {
  readonly card: Card;
  readonly parts: readonly Part[];
  /** The list is one of two that the player chooses between. */
  readonly inOption?: boolean;
  readonly onChange: (parts: readonly Part[]) => void;
}

export function PartList({ card, parts, inOption = false, onChange }: Props): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const offered = OFFERED.filter((name) => !inOption || !(PART_SPECS[name].ofFit ?? PART_SPECS[name].branches));
  const unused = offered.find((name) => parts.every(({ part }) => part !== name)) ?? "draw";
  return (
    <>
      <ul className="stack stack-tight">
        {parts.map((part, index) => (
          <PartControls
            key={index}
            card={card}
            part={part}
            offered={offered}
            onChange={(changed) => onChange(parts.map((other, at) => (at === index ? changed : other)))}
            onRemove={() => onChange(parts.filter((_, at) => at !== index))}
          />
        ))}
      </ul>
      {parts.length < MOST_PARTS && (
        <Button icon="plus" onClick={() => onChange([...parts, newPart(unused)])}>
          {t("own.add")}
        </Button>
      )}
    </>
  );
}
