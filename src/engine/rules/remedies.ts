// The smallest changes of rules that allow a refused move. The registry says what to try, and the engine what works.
import { cardsOfRank, rankOf, type Card } from "../cards.ts";
import type { ListSpec } from "../mechanisms/mechanism.ts";
import { EFFECT_SPECS, EFFECTS, OPTION_NAMES, OPTION_SPECS, type OptionName } from "../mechanisms/registry.ts";
import type { Move, Refusal } from "../moves.ts";
import { checkMove, type Knowledge } from "../view.ts";
import { cardsIn, differsFor, listOf, powerOf, valueFor, withPower, withValue, type CardList } from "./edits.ts";
import { isIdle } from "./facts.ts";
import { conflictsOf } from "./resolve.ts";
import type { Options } from "./rules.ts";

const MOST_STEPS = 4;
const MOST_REMEDIES = 4;

/** A card on a top card; no card for a draw or a pass. */
interface Attempt {
  readonly card?: Card;
  readonly top: Card;
}

export interface Remedy {
  readonly rules: Options;
  /** The options that it changes, starting with the one that gave the refusal. */
  readonly options: readonly OptionName[];
}

/** The list with the card's rank taken out if the card is in it, and else put in. */
function toggled(rules: Options, list: CardList, spec: ListSpec, card: Card): CardList {
  const [listed, rank] = [cardsIn(rules, list, spec), cardsOfRank(rankOf(card))];
  return listOf(listed.includes(card) ? listed.filter((other) => !rank.includes(other)) : [...listed, ...rank]);
}

/** The cards of its rank that are like it. */
function fellows(card: Card, valueOf: (card: Card) => unknown): Card[] {
  return cardsOfRank(rankOf(card)).filter((other) => String(valueOf(other)) === String(valueOf(card)));
}

/** The other ways in which an option could treat the attempt. */
function alternatives(rules: Options, option: OptionName, { card, top }: Attempt): Options[] {
  const { values, usual } = OPTION_SPECS[option];
  const set = (value: unknown): Options => ({ ...rules, [option]: value });
  if (values.type === "scalar") {
    return [...values.choices, ...(usual ? [usual] : [])].filter((value) => value !== rules[option]).map(set);
  }
  if (card === undefined) return [];
  if (values.type === "list") return [set(toggled(rules, rules[option] as CardList, values, card))];
  const valueOf = (one: Card): unknown => valueFor(rules, option, one);
  return values.entry.type === "list"
    ? [withValue(rules, option, fellows(top, valueOf), toggled(rules, valueOf(top) as CardList, values.entry, card))]
    : [withValue(rules, option, fellows(card, valueOf), usual)];
}

/** One more change each, of an option that has a say in the refusal and hasn't been changed yet. */
function stepsFrom({ rules, options }: Remedy, code: Refusal, attempt: Attempt): Remedy[] {
  const { card } = attempt;
  const byOption = OPTION_NAMES.filter(
    (option) => OPTION_SPECS[option].refusals?.includes(code) && !isIdle(rules, option),
  ).flatMap((option) => alternatives(rules, option, attempt).map((changed) => ({ option, changed })));
  const byEffect = EFFECTS.flatMap((effect) => {
    if (card === undefined || !EFFECT_SPECS[effect].refusals?.includes(code)) return [];
    const changed = withPower(
      rules,
      rules,
      fellows(card, (one) => powerOf(rules, one)),
      effect,
    );
    return differsFor(changed, rules, "effects", card) ? [{ option: "effects" as const, changed }] : [];
  });
  const gentleFirst = [...byEffect, ...byOption].sort((a, b) => Number(isPower(a.option)) - Number(isPower(b.option)));
  return gentleFirst
    .filter(({ option, changed }) => !options.includes(option) && conflictsOf(changed).length === 0)
    .map(({ option, changed }) => ({ rules: changed, options: [...options, option] }));
}

function isPower(option: OptionName): boolean {
  return option === "attacks" || option === "effects";
}

/** The rules that `judge` finds nothing against, with as few options changed as can be; none if no few will do. */
export function remediesFor(
  rules: Options,
  attempt: Attempt,
  judge: (rules: Options) => Refusal | null,
  most = MOST_STEPS,
): Remedy[] {
  let tried: Remedy[] = [{ rules, options: [] }];
  for (let steps = 0; steps < most; steps++) {
    const next = tried.flatMap((remedy) => stepsFrom(remedy, judge(remedy.rules)!, attempt));
    const texts = next.map((remedy) => JSON.stringify(remedy.rules));
    tried = next.filter((_, index) => texts.indexOf(texts[index]!) === index);
    const found = tried.filter((remedy) => judge(remedy.rules) === null);
    // A card gets another power only where no option will do.
    const gentle = found.filter(({ options }) => !options.some(isPower));
    if (found.length > 0) return (gentle.length > 0 ? gentle : found).slice(0, MOST_REMEDIES);
  }
  return [];
}

/**
 * The ways to change `rules` for a move that was refused in this view; none if they allow it. Where the move was
 * refused for the step that the seat is in, they are the other ways to play the rule that led to that step.
 */
export function remediesAt(view: Knowledge, move: Move, rules: Options): Remedy[] {
  const judge = (some: Options): Refusal | null => checkMove({ ...view, rules: { ...some, preset: null } }, move);
  const code = judge(rules);
  if (code === null) return [];
  const laid = move.type === "play" ? move.cards : [];
  const attempt = { card: code === "cannot-finish" ? laid.at(-1) : laid[0], top: view.top };
  const found = remediesFor(rules, attempt, judge);
  if (found.length > 0) return found;
  return stepsFrom({ rules, options: [] }, code, { top: view.top }).filter(
    ({ options: [option] }) => OPTION_SPECS[option!].step === view.step,
  );
}
