import { rankOf, type Card } from "../engine/cards.ts";
import type { SimpleOption } from "../engine/rules/options.ts";
import {
  answersTo,
  damageOf,
  dealSize,
  effectOf,
  isDefence,
  isListed,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Options,
} from "../engine/rules/rules.ts";
import { cardsInPlay, cardsOfRank } from "./cards.ts";
import type { RulesText, RulesKey } from "./compiled/rules.ts";
import { groupBy } from "./group-by.ts";
import type { Words } from "./words.ts";

export interface RuleVoice {
  readonly t: RulesText;
  readonly words: Words;
}

/** The options whose value alone picks the sentence. */
type ChoiceOption = Exclude<
  SimpleOption,
  "handSize" | "packs" | "attackCap" | "callPenalty" | "specialFinish" | "bankruptAt"
>;
type ChoiceKey = { [Option in ChoiceOption]: `${Option}.${Options[Option]}` }[ChoiceOption];

export const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);

function describePacks({ t }: RuleVoice, rules: Options, players?: number): string {
  if (players !== undefined || rules.packs !== "auto")
    return t(`packs.${dealSize(rules, players ?? MIN_PLAYERS).packs}`);
  const count = PLAYER_COUNTS.find((many) => dealSize(rules, many).packs === 2);
  return count === undefined ? t("packs.1") : t("packs.auto", { count });
}

function describeFinish({ t, words }: RuleVoice, rules: Options): string {
  const { specialFinish: finish, specialFinishCards: list } = rules;
  const listed = list === "special" ? null : cardsInPlay(rules).filter((card) => isListed(list, card));
  if (finish === "allowed" || listed?.length === 0) return t("specialFinish.allowed");
  const cards = listed === null ? t("specialCard") : words.anyOf(rules, listed);
  return finish === "forbidden"
    ? t("specialFinish.forbidden", { cards })
    : t("specialFinish.penalty", { cards, count: finish });
}

/** What one option's value means. With `players`, sizes that depend on their number are worked out. */
export function describeOption(voice: RuleVoice, rules: Options, option: SimpleOption, players?: number): string {
  const { t, words } = voice;
  switch (option) {
    case "handSize":
      return rules.handSize === "auto" && players === undefined
        ? t("handSize.auto")
        : t("handSize.fixed", { count: dealSize(rules, players ?? MIN_PLAYERS).handSize });
    case "packs":
      return describePacks(voice, rules, players);
    case "specialFinish":
      return describeFinish(voice, rules);
    case "attackCap":
    case "bankruptAt":
    case "callPenalty":
      return rules[option] === 0
        ? t(`${option}.off`)
        : t(`${option}.on`, { count: rules[option], call: words.call(rules) });
    default:
      return t(`${option}.${rules[option]}` as ChoiceKey satisfies RulesKey);
  }
}

/** The cards that can lie on top while an attack is pending. */
export function attackTops(rules: Options): Card[] {
  const attacks = (card: Card): boolean => damageOf(rules, card) > 0;
  return cardsInPlay(rules).filter(
    (card) =>
      attacks(card) || effectOf(rules, card) === "mirror" || (rules.sets && cardsOfRank(rankOf(card)).some(attacks)),
  );
}

/** The cards that can answer some attack. */
export function answerCards(rules: Options): Card[] {
  return cardsInPlay(rules).filter((card) => damageOf(rules, card) > 0 || isDefence(rules, card));
}

/** A sentence for each group of attacks that only some cards may answer. */
export function describeAnswers({ t, words }: RuleVoice, rules: Options): string[] {
  const candidates = answerCards(rules);
  const limited = attackTops(rules).flatMap((top) => {
    const list = answersTo(rules, top);
    const answers = candidates.filter((card) => list === "any" || isListed(list, card));
    return answers.length < candidates.length ? [{ top, answers: words.anyOf(rules, answers) }] : [];
  });
  return groupBy(limited, ({ answers }) => answers).map((group) => {
    const { answers } = group[0];
    const tops = group.map(({ top }) => top);
    const cards = words.anyOf(rules, tops);
    return answers === "" ? t("answers.none", { cards }) : t("answers.only", { cards, answers });
  });
}
