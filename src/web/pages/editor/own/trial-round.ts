// A small position in which a card's power can be seen at work.
import { rankOf, suitOf, type Card } from "../../../../engine/cards.ts";
import { partsOf } from "../../../../engine/parts/card-parts.ts";
import type { Part } from "../../../../engine/parts/registry.ts";
import { Round } from "../../../../engine/round.ts";
import { cardsInPlay, isSpecial, type Options } from "../../../../engine/rules/rules.ts";

const STOCK_SIZE = 20;
/** The part of the card before that each condition waits for. */
const PROVOKED_BY: Readonly<Record<string, string>> = { attacked: "attack", waiting: "wait", reversed: "reverse" };

function provocationOf(part: Part): string | undefined {
  return "against" in part ? part.against : PROVOKED_BY[part.when];
}

/** Seat 0 is on turn and can play the card, if any position allows that. Where it answers something, that has just been played. */
export function trialRound(options: Options, card: Card): Round {
  const rules = { ...options, preset: null };
  const parts = partsOf(rules, card);
  const has = (when: Part["when"]): boolean => parts.some((part) => part.when === when);
  const provocation = parts.map(provocationOf).find(Boolean);
  const distance = (other: Card): number =>
    2 * Number(isSpecial(rules, other)) + Number(suitOf(other) !== suitOf(card));
  const others = cardsInPlay(rules)
    .filter((other) => other !== card)
    .sort((a, b) => distance(a) - distance(b));

  function arrange(top: Card, before?: Card): Round {
    const free = others.filter((other) => other !== top && other !== before);
    // Each hand has a card of the suit and one of another; the next seat has one of the rank too, to answer with.
    const take = (wanted: (other: Card) => boolean): Card[] => free.splice(Math.max(0, free.findIndex(wanted)), 1);
    const pair = (): Card[] => [
      ...take((other) => suitOf(other) === suitOf(card)),
      ...take((other) => suitOf(other) !== suitOf(card)),
    ];
    const hands = [
      [card, ...(has("last-card") ? [] : pair())],
      [...take((other) => rankOf(other) === rankOf(card)), ...pair()],
      ...(has("two-in") ? [] : [[...pair(), ...pair()]]),
    ];
    // A reverse comes from the seat after.
    const turn = before === undefined ? 0 : provocation === "reverse" ? 1 : hands.length - 1;
    if (before) hands[turn]?.push(before);
    const stock = free.slice(0, STOCK_SIZE).join(" ");
    const round = Round.at(rules, { hands: hands.map((hand) => hand.join(" ")), discard: top, stock, turn });
    const move = round.legal.find((one) => one.type === "play" && one.cards[0] === before);
    return move ? round.play(move) : round;
  }

  const canPlay = (round: Round): boolean =>
    round.turn === 0 && round.legal.some((move) => move.type === "play" && move.cards[0] === card);
  for (const before of others.filter((other) => partsOf(rules, other).some(({ part }) => part === provocation))) {
    const round = arrange(others.find((top) => top !== before && suitOf(top) === suitOf(before)) ?? card, before);
    if (round.moves.length > 0 && canPlay(round)) return round;
  }
  return arrange(others.find((top) => canPlay(arrange(top))) ?? card);
}
