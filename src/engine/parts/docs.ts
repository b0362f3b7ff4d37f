// What each part does, for docs/rules.md and the JSON Schema. Play needs none of it.
import type { PartName } from "./registry.ts";

export const PART_DOCS: Readonly<Record<PartName, string>> = {
  wild: "It goes on anything",
  open: "Anything goes on it",
  "only-on": "It goes on these and nothing else, by the suit in force; with `fit` it must fit as well",
  "see-through": "It goes on anything, and the card below stays in force; with `repeat` that card acts again",
  "stand-in": "Its player names a card that would fit, and it counts as that card",
  either: "Its player chooses one of two lists of parts",
  shed: "All the hand's other cards of its suit may follow it",
  shield: "It stops an attack or a wait",
  mirror: "It sends one back: the direction flips, and this seat counts as the attack's starter",
  deflect: "It passes one on unchanged",
  reverse: "An odd number flips the direction",
  wait: "That seat misses so many turns; with `spread`, so many seats miss one each. With `once` a set counts as one card",
  draw: "That seat draws at once, with no answer; with `skip` it misses a turn too",
  show: "That seat's hand is shown to all, once",
  attack: "That seat is attacked, and may answer",
  swap: "That seat and the player swap hands",
  rotate: "Every hand moves to that neighbour",
  give: "The player gives that seat a card: picked, or unseen at `random`",
  take: "That seat gives the player a card: one that it picks, or unseen at `random`",
  "pass-card": "Every seat picks a card, and then all go to that neighbour",
  turn: "That seat is on turn next, and the direction stays",
  cover: "Its player lays another card at once, which must meet its demand or else fit",
  name: "A suit, rank or card is named `from` a list, and the next card must be that or among `also`",
  demand: "The next card must be among both `cards` and `of`, or among `also`; with `fit` it must fit as well",
};
