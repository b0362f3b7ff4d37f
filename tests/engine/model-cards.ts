// The model's reading of the cards: the pack, each card's parts, and the lists in them.
import { PACK } from "../../src/index.ts";

export const rank = (card) => card.slice(0, -1);
export const isJoker = (card) => rank(card) === "X";
export const suitOf = (card) => (isJoker(card) ? null : card.at(-1));
export const isRed = (suitOrCard) => /[HDR]$/.test(suitOrCard);
export const sorted = (cards) => cards.toSorted((a, b) => PACK.indexOf(a) - PACK.indexOf(b));
export const lists = (list, card) => list.includes(card) || list.includes(rank(card));
export const entry = (map, card) => map[card] ?? map[rank(card)];

export const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const NOT_IN_DECK = { standard: [], "spanish-40": ["8", "9", "10"], "spanish-48": ["10"] };

export function packsOf({ ranks, deck, jokers }, count) {
  const hasRank = (card) => (ranks === "all" || ranks.includes(rank(card))) && !NOT_IN_DECK[deck].includes(rank(card));
  const pack = PACK.filter((card) => (isJoker(card) ? jokers === true : hasRank(card)));
  const extra = typeof jokers === "number" ? ["XB", "XR", "XB", "XR"].slice(0, jokers) : [];
  return [...Array(count).fill(pack).flat(), ...extra];
}

/** Each part's settings with their defaults, in the order that parts act. */
const PARTS = {
  wild: {},
  open: {},
  "only-on": { cards: ["same-colour"], fit: false },
  "see-through": { repeat: false },
  "stand-in": { from: "any" },
  either: { options: [["skip"], ["reverse"]] },
  shed: {},
  shield: { against: "attack" },
  mirror: { against: "attack" },
  deflect: { against: "attack" },
  reverse: {},
  wait: { turns: 1, who: "next", passOn: "never", spread: false, once: false },
  draw: { cards: 1, who: "next", skip: false },
  show: { who: "next" },
  double: {},
  attack: { cards: 2, who: "next" },
  swap: { who: "chosen" },
  rotate: { to: "next" },
  give: { who: "next", random: false },
  take: { who: "next", random: false },
  "pass-card": { to: "next" },
  turn: { who: "player" },
  cover: { otherwise: "draw-one" },
  name: {
    what: "suit",
    from: "any",
    by: "player",
    lasts: "until-played",
    optional: false,
    also: ["same-rank", "wild"],
  },
  demand: { cards: ["same-suit"], of: "any", fit: false, also: ["wild"], lasts: "next-seat" },
};
export const MODELLED_PARTS = Object.keys(PARTS);

function spelt(rules, name, isWild) {
  return {
    again: [{ turn: "player" }],
    skip: [rules.skipAnswer ? { wait: 1, passOn: "same", once: true } : { wait: 1, spread: true }],
    suit: isWild ? ["name", "wild"] : ["name"],
    "victim-suit": [{ name: "suit", by: "victim" }],
    "others-draw": [{ draw: 1, who: "others", unless: "opening" }],
    "show-all": [{ show: "others" }],
  }[name];
}

function read(rules, written, card, inOption) {
  const keys = typeof written === "string" ? [written] : Object.keys(written);
  const name = keys.find((key) => key in PARTS) ?? keys[0];
  const { [name]: value, ...settings } = typeof written === "string" ? {} : written;
  if (!(name in PARTS)) {
    const parts = spelt(rules, name, rules.suitCardWild && !isJoker(card) && !inOption);
    return parts.flatMap((part) => read(rules, part, card, inOption)).map((part) => ({ ...part, ...settings }));
  }
  const [first] = Object.keys(PARTS[name]);
  const isGiven = value !== undefined && first !== undefined && (value !== true || name === "see-through");
  const part = {
    is: name,
    card,
    when: "always",
    unless: "never",
    ...PARTS[name],
    ...(isGiven && { [first]: value }),
    ...settings,
  };
  if (name !== "either") return [part];
  return [{ ...part, options: part.options.map((list) => list.flatMap((one) => read(rules, one, card, true))) }];
}

export function partsOf(rules, card) {
  const effect = entry(rules.effects, card) ?? "none";
  const parts = (effect === "none" ? [] : [effect].flat()).flatMap((written) => read(rules, written, card, false));
  const damage = entry(rules.attacks, card) ?? 0;
  return damage === 0 || parts.some(({ is }) => is === "attack")
    ? parts
    : [...read(rules, { attack: damage }, card), ...parts];
}

export const inOrder = (parts) => parts.toSorted((a, b) => MODELLED_PARTS.indexOf(a.is) - MODELLED_PARTS.indexOf(b.is));

/** `now` has a true or false for each condition. */
export const holds = (part, now) => (part.when === "always" || now[part.when]) && !now[part.unless];

export const isSpecial = (rules, card) =>
  isJoker(card) || entry(rules.attacks, card) > 0 || (entry(rules.effects, card) ?? "none") !== "none";

const height = (card) => (isJoker(card) ? NaN : rank(card) === "A" ? 13 : RANKS.indexOf(rank(card)));
const AT_REST = { calm: true };

/** Whether a list in a part of the card `own` means this card. */
export function means(rules, list, own, card) {
  const words = {
    red: () => isRed(card),
    black: () => !isRed(card),
    plain: () => !isSpecial(rules, card),
    wild: () =>
      isJoker(card) ||
      partsOf(rules, card).some((part) => ["wild", "see-through"].includes(part.is) && holds(part, AT_REST)),
    "same-suit": () => suitOf(card) === suitOf(own),
    "same-colour": () => isRed(card) === isRed(own),
    "same-rank": () => rank(card) === rank(own),
    higher: () => height(card) > height(own),
    lower: () => height(card) < height(own),
  };
  return list === "any" || list.some((item) => words[item]?.() ?? [card, rank(card), suitOf(card)].includes(item));
}
