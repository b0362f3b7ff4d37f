// The smallest changes of rules that allow a refused move. Every small change is tried, and the engine says which work.
import { cardsOfRank, listOf, rankOf, type Card } from "../cards.ts";
import type { ListSpec } from "../mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../descriptions/registry.ts";
import { OPTION_NAMES, type OptionName } from "../mechanisms/registry.ts";
import type { Move, Refusal } from "../moves.ts";
import { writtenPartsOf } from "../parts/card-parts.ts";
import { checkMove, type Knowledge } from "../view.ts";
import { cardsIn, entriesOf, powerKey, valueFor, withEntries, withValue, type CardList } from "./edits.ts";
import { isIdle } from "./facts.ts";
import { conflictsOf } from "./resolve.ts";
import type { Options } from "./rules.ts";

const MOST_REMEDIES = 3;

/** Cards on a top card; none for a draw or a pass. */
interface Attempt {
  readonly cards: readonly Card[];
  readonly top: Card;
}

/** The list with the card's rank taken out if the card is in it, and else put in. */
function toggled(rules: Options, list: unknown, spec: ListSpec, card: Card): CardList {
  const [listed, rank] = [cardsIn(rules, list as CardList, spec), cardsOfRank(rankOf(card))];
  return listOf(listed.includes(card) ? listed.filter((other) => !rank.includes(other)) : [...listed, ...rank]);
}

/** The cards of its rank that are like it. */
function fellows(card: Card, valueOf: (card: Card) => unknown): Card[] {
  return cardsOfRank(rankOf(card)).filter((other) => String(valueOf(other)) === String(valueOf(card)));
}

/** The other ways in which an option could treat the attempt. */
function otherValues(rules: Options, option: OptionName, { cards, top }: Attempt): Options[] {
  const { values, usual } = OPTION_SPECS[option];
  const set = (value: unknown): Options => ({ ...rules, [option]: value });
  if (values.type === "scalar")
    return [...values.choices, ...(usual ? [usual] : [])].filter((value) => value !== rules[option]).map(set);
  if (values.type === "list") return cards.slice(-1).map((card) => set(toggled(rules, rules[option], values, card)));
  if (values.type === "several") return [set(values.word)];
  const { entry } = values;
  const valueOf = (one: Card): unknown => valueFor(rules, option, one);
  if (entry.type !== "list" || cards[0] === undefined) return [];
  return [withValue(rules, option, fellows(top, valueOf), toggled(rules, valueOf(top), entry, cards[0]))];
}

/** The card with one more part, so that it loses nothing that it does now. */
function otherPowers(rules: Options, { cards: [card] }: Attempt): Options[] {
  if (card === undefined) return [];
  const alike = fellows(card, (one) => powerKey(rules, one));
  const parts = writtenPartsOf(rules, card);
  const added = [...(parts.length === 0 ? ["suit"] : []), "wild", "shield", { attack: OPTION_SPECS.attacks.usual }];
  return added.map((part) => withEntries(rules, alike, entriesOf([...parts, part])));
}

/** The rules that `judge` finds nothing against, up to so many changes away. A card's power changes only where no option will do. */
export function remediesFor(
  rules: Options,
  attempt: Attempt,
  judge: (rules: Options) => Refusal | null,
  changes = 2,
): Options[] {
  const refusal = judge(rules);
  // Each trial compiles the rules, so the options that can have no say in this refusal get none.
  const sections = refusal === "cannot-finish" ? ["end"] : ["turn", "cards", "attacks"];
  const options = OPTION_NAMES.filter((name) => sections.includes(OPTION_SPECS[name].section) && !isIdle(rules, name));
  const byOption = options.flatMap((option) => otherValues(rules, option, attempt));
  for (const candidates of [byOption, otherPowers(rules, attempt)]) {
    // A change that leads to another refusal may have lifted the first of two.
    const moved = candidates.filter((one) => judge(one) !== refusal && conflictsOf(one).length === 0);
    const direct = moved.filter((one) => judge(one) === null);
    const found =
      direct.length > 0 || changes === 1
        ? direct
        : moved.flatMap((one) => remediesFor(one, attempt, judge, changes - 1));
    if (found.length > 0)
      return [...new Map(found.map((one) => [JSON.stringify(one), one])).values()].slice(0, MOST_REMEDIES);
  }
  return [];
}

/** The rules nearest to `rules` under which the seat of this view may make this very move. */
export function remediesAt(view: Knowledge, move: Move, rules: Options): Options[] {
  const judge = (some: Options): Refusal | null => checkMove({ ...view, rules: { ...some, preset: null } }, move);
  if (judge(rules) === null) return [rules];
  return remediesFor(rules, { cards: move.type === "play" ? move.cards : [], top: view.top }, judge);
}
