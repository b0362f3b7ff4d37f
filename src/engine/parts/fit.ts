// What a card goes on, and what goes on it.
import { cardId, cardOf, isJoker, rankOf, SUITS, type Card } from "../cards.ts";
import { cardsWhere, maskOf, NO_CARDS, NONE } from "../core/bits.ts";
import { suitNamed, type Limit, type Pile } from "../core/compiled.ts";
import { FLAG } from "../mechanisms/mechanism.ts";
import { cardsMeant, LIST, type CardList } from "./card-lists.ts";
import { holdsIn, type PartSpec } from "./part.ts";

export const wild: PartSpec = { settings: {}, icon: "star", sign: "✶", ofFit: true, roles: () => ["wild"] };

export const open: PartSpec = {
  settings: {},
  icon: "open",
  sign: "○",
  ofFit: true,
  roles: () => ["open"],
  claims: () => ["pile"],
  bars: () => ["demand"],
};

const OF_SUIT: readonly string[] = [...SUITS, "red", "black", "same-suit", "same-colour"];

/** The top card as if it had the suit in force. A joker with a suit named stands as that suit's ace. */
function withSuitInForce(top: Card, suit: number): Card {
  return suit === NONE ? top : (`${isJoker(top) ? "A" : rankOf(top)}${SUITS[suit]!}` as Card);
}

export const onlyOn: PartSpec<{ cards: CardList; fit: boolean }> = {
  settings: { cards: { values: LIST, default: ["same-colour"] }, fit: { values: FLAG, default: false } },
  icon: "only-on",
  sign: "⌖",
  ofFit: true,
  fault: ({ cards }) => (cards.length === 0 ? "its list is empty, so the card could never be played" : null),
  install(part, setting) {
    const { compiled } = setting;
    const [bySuit, byCard] = [true, false].map((suited) => {
      const items = part.cards.filter((item) => OF_SUIT.includes(item) === suited);
      return new Set(cardsMeant(items, setting));
    });
    const goesOn = ({ top, demand }: Pile): boolean =>
      byCard!.has(cardOf(top)) || bySuit!.has(withSuitInForce(cardOf(top), suitNamed(compiled, demand)));
    const own = cardsWhere((_, card) => card === cardId(setting.card));
    const limit: Limit<Pile> = {
      refusal: "only-on",
      allows: (pile, half) => (holdsIn(part, pile.context) && !goesOn(pile) ? ~maskOf(own, half) : -1),
    };
    compiled.playLimits.push(limit);
    compiled.answerLimits.push(limit);
    if (!part.fit) compiled.fitRules.push(({ context }) => (holdsIn(part, context) ? own : NO_CARDS));
  },
};
