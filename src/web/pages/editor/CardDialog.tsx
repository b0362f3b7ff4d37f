import { useState, type ReactNode } from "react";
import { cardsOfRank, isJoker, listOf, rankOf, type Card } from "../../../engine/cards.ts";
import type { MapSpec } from "../../../engine/mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../../../engine/descriptions/registry.ts";
import { EFFECT_SPECS, type OptionName } from "../../../engine/mechanisms/registry.ts";
import { newPart, partsOf, writePart } from "../../../engine/parts/card-parts.ts";
import type { Part } from "../../../engine/parts/registry.ts";
import {
  cardsIn,
  commonest,
  entriesOf,
  leastDamage,
  MAP_OPTIONS,
  powerKey,
  powerOf,
  valueFor,
  withEntries,
  withPower,
  withValue,
  type CardList,
  type Power,
} from "../../../engine/rules/edits.ts";
import { factsOf, isIdle } from "../../../engine/rules/facts.ts";
import { conflictsOf } from "../../../engine/rules/resolve.ts";
import { cardsInPlay, damageOf, EFFECTS, MAX_DAMAGE } from "../../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../../text/compiled/editor.ts";
import { RULE_WORDS, TOLD_OPTIONS } from "../../../text/rule-words.ts";
import { WORDS } from "../../../text/words.ts";
import { useText } from "../../state/language.ts";
import { CardFace } from "../../cards/CardFace.tsx";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { Badge } from "./Badge.tsx";
import { CardPicker } from "./CardPicker.tsx";
import { Conflicts } from "./Conflicts.tsx";
import type { Editing } from "./editing.ts";
import { PartList } from "./own/PartList.tsx";
import { Trial } from "./own/Trial.tsx";

type UsualPower = Exclude<Power, "own">;

const POWERS: readonly UsualPower[] = ["none", "attack", ...EFFECTS];

function isRare(power: UsualPower): boolean {
  return power !== "none" && power !== "attack" && EFFECT_SPECS[power].rare === true;
}

interface CardsProps extends Editing {
  readonly cards: readonly Card[];
}

interface PowerProps extends CardsProps {
  /** One of the cards, with the power that most of them have. */
  readonly typical: Card;
}

function UsualPowers({ rules, base, onChange, cards, typical }: PowerProps): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const power = powerOf(rules, typical);
  const least = power === "own" ? null : leastDamage(power);
  const [unfolded, setUnfolded] = useState(false);
  const all = unfolded || (power !== "own" && isRare(power));
  const options = POWERS.filter((value) => all || !isRare(value)).map((value) => {
    const label = value === "none" || value === "attack" ? t(`power.${value}`) : words.effect(value);
    return { value, label, picture: <Badge power={value} /> };
  });
  return (
    <>
      <div className="rules-powers">
        <Choice<Power>
          label={t("effects")}
          hideLabel
          value={power}
          options={options}
          onChange={(chosen) => {
            setUnfolded(all);
            if (chosen !== "own") onChange(withPower(rules, base, cards, chosen));
          }}
        />
        {!all && (
          <Button variant="quiet" icon="down" onClick={() => setUnfolded(true)}>
            {t("morePowers")}
          </Button>
        )}
      </div>
      {least !== null && (
        <Stepper
          label={t("attacks")}
          value={damageOf(rules, typical)}
          min={least}
          max={MAX_DAMAGE}
          onChange={(damage) => onChange(withValue(rules, "attacks", cards, damage))}
        />
      )}
    </>
  );
}

/** The usual powers, or one of the player's own with a position to try it on. */
function PowerControl(props: CardsProps): ReactNode {
  const { rules, onChange, cards } = props;
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const inPlay = cards.filter((card) => cardsInPlay(rules).includes(card));
  const [typical] = commonest(inPlay.length > 0 ? inPlay : cards, (card) => powerKey(rules, card));
  const power = powerOf(rules, typical);
  const [isOwn, setOwn] = useState(power === "own");

  const setParts = (parts: readonly Part[]): void =>
    onChange(withEntries(rules, cards, { damage: 0, effect: parts.length > 0 ? parts.map(writePart) : "none" }));
  function makeOwn(): void {
    setOwn(true);
    if (power === "none") onChange(withEntries(rules, cards, entriesOf([writePart(newPart("draw"))])));
  }

  return (
    <>
      <p className="rules-meaning" data-own={isOwn} aria-live="polite">
        {words.power(rules, typical)?.sentence ?? t("plain")}
      </p>
      {isOwn && <PartList card={typical} parts={partsOf(rules, typical)} onChange={setParts} />}
      <Conflicts rules={rules} option="effects" rank={rankOf(typical)} />
      {!isOwn && <UsualPowers {...props} typical={typical} />}
      {isOwn && conflictsOf(rules).length === 0 && <Trial key={JSON.stringify(rules)} rules={rules} card={typical} />}
      <Button icon={isOwn ? "back" : "edit"} onClick={isOwn ? () => setOwn(false) : makeOwn}>
        {t(isOwn ? "own.usual" : "own")}
      </Button>
    </>
  );
}

/** What an option that goes by rank or card says of these cards. */
function EntryControl({ rules, onChange, cards, option }: CardsProps & { readonly option: OptionName }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const { entry, nothing, ofAnswers } = OPTION_SPECS[option].values as MapSpec;
  const [typical] = commonest(cards, (card) => valueFor(rules, option, card));
  const value = valueFor(rules, option, typical);
  const label = t.lookup(`${option}.card`);
  // A list that says nothing stays open while it is being picked.
  const [picking, setPicking] = useState(false);
  const set = (changed: unknown): void => onChange(withValue(rules, option, cards, changed));
  if (entry.type !== "list") {
    const [min = 0, max = 0] = entry.range ?? [];
    return <Stepper label={label} value={value as number} min={min} max={max} onChange={set} />;
  }
  const list = value as CardList;
  const on = picking || String(list) !== String(nothing);
  const facts = factsOf(rules);
  if (ofAnswers && !facts.attackTops.includes(typical)) return null;
  return (
    <>
      <Switch
        label={label}
        checked={on}
        onChange={(wanted) => {
          setPicking(wanted);
          set(wanted ? [rankOf(typical)] : nothing);
        }}
      />
      {on && (
        <CardPicker
          label={t.lookup(option)}
          among={ofAnswers ? facts.answerCards : facts.cards}
          picked={cardsIn(rules, list, entry)}
          onChange={(picked) => {
            setPicking(true);
            set(listOf(picked));
          }}
        />
      )}
    </>
  );
}

interface Props extends Editing {
  readonly card: Card;
  /** Starts with the card's whole rank picked. */
  readonly whole: boolean;
  readonly onClose: () => void;
}

/** What one rank, or one card of it, does. */
export function CardDialog({ card, whole, onClose, ...editing }: Props): ReactNode {
  const { rules } = editing;
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const ruleWords = useText(RULE_WORDS);
  const [picked, setPicked] = useState<Card | "all">(whole ? "all" : card);
  const family = cardsOfRank(rankOf(card));
  const cards = picked === "all" ? family : [picked];
  const targets = family
    .filter((one) => cardsInPlay(rules).includes(one))
    .map((value) => ({ value, label: words.spokenCard(value), content: <CardFace card={value} rules={rules} /> }));
  const entries = TOLD_OPTIONS.filter((option) => MAP_OPTIONS.includes(option) && !isIdle(rules, option));

  return (
    <Dialog title={ruleWords.cards(cards)} onClose={onClose} footer={<Button onClick={onClose}>{t("done")}</Button>}>
      <div className="stack stack-snug">
        <Choice<Card | "all">
          label={t("which")}
          hideLabel
          className="rules-targets"
          value={picked}
          options={[{ value: "all", label: t(isJoker(card) ? "both" : "allFour") }, ...targets]}
          onChange={setPicked}
        />
        <PowerControl key={picked} {...editing} cards={cards} />
        {entries.map((option) => (
          <EntryControl key={`${option} ${picked}`} {...editing} cards={cards} option={option} />
        ))}
      </div>
    </Dialog>
  );
}
