import { useState, type ReactNode } from "react";
import { cardsOfRank, isJoker, rankOf, type Card, type SuitedRank } from "../../engine/cards.ts";
import { damageOf, EFFECTS, factsOf, MAX_DAMAGE } from "../../engine/rules/rules.ts";
import { EDITOR_MESSAGES } from "../../text/compiled/editor.ts";
import { RULE_WORDS } from "../../text/rule-words.ts";
import { WORDS } from "../../text/words.ts";
import { useText } from "../app/language.ts";
import { CardFace } from "../cards/CardFace.tsx";
import { PowerIcon } from "../cards/PowerIcon.tsx";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Stepper } from "../ui/Stepper.tsx";
import { Switch } from "../ui/Switch.tsx";
import { CardPicker } from "./CardPicker.tsx";
import { Conflicts } from "./Conflicts.tsx";
import type { Editing } from "./editing.ts";
import { answersTo, commonest, powerOf, withAnswers, withDamage, withPower, type Power } from "./edits.ts";

const POWERS: readonly Power[] = ["none", "attack", ...EFFECTS];

function PowerChoice({ rules, base, onChange, card }: Editing & { readonly card: Card }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const options = POWERS.map((value) => {
    const label = value === "none" || value === "attack" ? t(`power.${value}`) : words.effect(value);
    const icon = value === "none" ? <Icon name="minus" size={20} /> : <PowerIcon power={value} />;
    return {
      value,
      label,
      content: (
        <>
          {icon}
          {label}
        </>
      ),
    };
  });
  return (
    <Choice
      label={t("power")}
      hideLabel
      className="rules-powers"
      value={powerOf(rules, card)}
      options={options}
      onChange={(power) => onChange(withPower(rules, base, rankOf(card) as SuitedRank, power))}
    />
  );
}

function AnswerLimit({ rules, onChange, cards }: Editing & { readonly cards: readonly Card[] }): ReactNode {
  const t = useText(EDITOR_MESSAGES);
  const [typical] = commonest(cards, (card) => answersTo(rules, card));
  const answers = answersTo(rules, typical);
  return (
    <>
      <Switch
        label={t("limitAnswers")}
        checked={answers !== "any"}
        onChange={(on) => onChange(withAnswers(rules, cards, on ? [rankOf(typical)] : "any"))}
      />
      {answers !== "any" && (
        <CardPicker
          label={t("answers")}
          among={factsOf(rules).answerCards}
          value={answers}
          onChange={(list) => onChange(withAnswers(rules, cards, list))}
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
  const { rules, onChange } = editing;
  const t = useText(EDITOR_MESSAGES);
  const words = useText(WORDS);
  const ruleWords = useText(RULE_WORDS);
  const [picked, setPicked] = useState<Card | "all">(whole ? "all" : card);
  const family = cardsOfRank(rankOf(card));
  const cards = picked === "all" ? family : [picked];
  const [typical] = commonest(cards, (one) => damageOf(rules, one));
  const targets = family.map((value) => ({
    value,
    label: words.spokenCard(value),
    content: <CardFace card={value} rules={rules} />,
  }));

  return (
    <Dialog
      title={ruleWords.cards(cards)}
      className="rules-card-dialog"
      onClose={onClose}
      footer={<Button onClick={onClose}>{t("done")}</Button>}
    >
      <div className="stack">
        <Choice<Card | "all">
          label={t("which")}
          hideLabel
          className="rules-targets"
          value={picked}
          options={isJoker(card) ? targets : [{ value: "all", label: t("allFour") }, ...targets]}
          onChange={setPicked}
        />
        {picked === "all" && <PowerChoice {...editing} card={typical} />}
        <p aria-live="polite">{words.power(rules, typical)?.sentence ?? t("plain")}</p>
        {(picked !== "all" || powerOf(rules, typical) === "attack") && (
          <Stepper
            label={t("damage")}
            hint={picked !== "all" && !isJoker(card) && t("oneCard")}
            value={damageOf(rules, typical)}
            min={picked === "all" ? 1 : 0}
            max={MAX_DAMAGE}
            onChange={(damage) => onChange(withDamage(rules, cards, damage))}
          />
        )}
        <Conflicts rules={rules} option="effects" rank={rankOf(card)} />
        {factsOf(rules).attackTops.includes(typical) && <AnswerLimit {...editing} cards={cards} />}
      </div>
    </Dialog>
  );
}
