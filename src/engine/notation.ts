import { isCard, isSuit, type Card, type Rank, type Suit } from "./cards.ts";
import { InputError, isObject, quote } from "./errors.ts";
import type { Chosen, Move } from "./moves.ts";
import { normalise } from "./unicode.ts";

const SUIT_SIGNS: Readonly<Record<string, Suit>> = {
  "♠": "S",
  "♤": "S",
  "♥": "H",
  "♡": "H",
  "♦": "D",
  "♢": "D",
  "♣": "C",
  "♧": "C",
};
/** Tells a mistyped card from a word that is no move, since they need different help. */
const STARTS_LIKE_A_CARD = /^(?:[\dX]|[ATJQK](?:[SHDC]|.$))/;
/** Several times what two whole packs take. */
const NOTATION_LENGTH = 2000;
const WORD_MOVES = ["draw", "pass", "call", "catch"] as const;

function refuse(message: string): never {
  throw new InputError("bad-notation", message);
}

/** Upper case, suit signs as letters, and no spacing: the one spelling the parsers read. */
function tidy(text: string): string {
  if (typeof text !== "string") refuse(`Notation is text, but this is ${quote(text)}.`);
  if (text.length > NOTATION_LENGTH)
    refuse(`${quote(text)} is over ${NOTATION_LENGTH} characters, the limit for notation.`);
  return normalise(text, "NFKC")
    .toUpperCase()
    .replace(/[♠♤♥♡♦♢♣♧]/g, (sign) => SUIT_SIGNS[sign]!)
    .replace(/[\s,]|\uFE0E|\uFE0F/g, "");
}

/** Reads a rank (`"7"`, `"x"`) or a card (`"a♠"`); null if the text is neither. */
export function readRankOrCard(text: string): Rank | Card | null {
  const name = tidy(text).replace(/^T/, "10");
  return isCard(name) || /^(?:[2-9AJQKX]|10)$/.test(name) ? (name as Rank | Card) : null;
}

function readCards(tidied: string, original: string): Card[] {
  const cards: Card[] = [];
  for (let at = 0; at < tidied.length;) {
    const length = tidied.startsWith("10", at) ? 3 : 2;
    const written = tidied.slice(at, at + length);
    const card = written.replace(/^T/, "10");
    if (!isCard(card)) {
      const culprit = original.split(/[\s,]+/).find((word) => tidy(word).includes(written)) ?? written;
      refuse(`${quote(culprit)} is not a card: write a rank and a suit, such as AS or 10H, or XB or XR for a joker.`);
    }
    cards.push(card);
    at += length;
  }
  return cards;
}

/** Reads cards such as `"AS 10H XB"`. Forgives case, `T` for 10, suit signs, commas and spacing. */
export function parseCards(text: string): Card[] {
  return readCards(tidy(text), text);
}

export function parseCard(text: string): Card {
  const [card, ...more] = parseCards(text);
  if (card === undefined || more.length > 0) refuse(`${quote(text)} is not one card.`);
  return card;
}

export function formatCards(cards: readonly Card[]): string {
  return cards.join(" ");
}

export function parseSuit(text: string): Suit {
  const suit = tidy(text);
  if (!isSuit(suit)) refuse(`${quote(text)} is not a suit: write S, H, D or C.`);
  return suit;
}

const SEAT_OR_OPTION = /^[@#]\d$/;

function isChosen(value: unknown): value is Chosen {
  return typeof value === "string" && (isSuit(value) || SEAT_OR_OPTION.test(value) || readRankOrCard(value) === value);
}

function readChosen(tidied: string): Chosen {
  const chosen = readRankOrCard(tidied) ?? tidied;
  if (isChosen(chosen)) return chosen;
  refuse(
    `${quote(tidied)} is not a suit or any other choice: write S, H, D or C; a rank such as 7; a card such as 9H; a seat such as @2; or #1 or #2.`,
  );
}

/** Reads a move: `"5H"`, `"5H 5S"`, `"7H>S!"`, `"JH>7"`, `"7H>@2"`, `"draw"`, `"pass"`, `">S"`, `"give 5H"`, `"call"` or `"catch"`. */
export function parseMove(text: string): Move {
  const tidied = tidy(text);
  const word = WORD_MOVES.find((name) => name.toUpperCase() === tidied);
  if (word !== undefined) return { type: word };
  if (/^>./.test(tidied)) {
    const choice = readChosen(tidied.slice(1));
    return isSuit(choice) ? { type: "name", suit: choice } : { type: "choose", choice };
  }
  if (/^GIVE./.test(tidied)) return { type: "give", card: parseCard(tidied.slice("GIVE".length)) };

  const [, laid, chosen = "", call] = /^([^>!]+)((?:>[^>!]+)*)(!)?$/.exec(tidied) ?? [];
  if (laid === undefined || !STARTS_LIKE_A_CARD.test(laid)) {
    refuse(
      `${quote(text)} is not a move: write cards such as 5H, 5H 5S or 7H>S, or draw, pass, >S, give 5H, call or catch.`,
    );
  }
  const cards = readCards(laid, text);
  const choices = chosen.split(">").slice(1).map(readChosen);
  const suit = isSuit(choices.at(-1)) ? (choices.pop() as Suit) : undefined;
  if (choices.some(isSuit)) refuse(`${quote(text)} can name only one suit, and that comes last.`);
  return {
    type: "play",
    cards,
    ...(choices.length > 0 && { choices }),
    ...(suit !== undefined && { suit }),
    ...(call !== undefined && { call: true }),
  };
}

export function formatMove(move: Move): string {
  if (move.type === "name") return `>${move.suit}`;
  if (move.type === "choose") return `>${move.choice}`;
  if (move.type === "give") return `give ${move.card}`;
  if (move.type !== "play") return move.type;
  const choices = move.choices?.map((choice) => `>${choice}`).join("") ?? "";
  return formatCards(move.cards) + choices + (move.suit ? `>${move.suit}` : "") + (move.call ? "!" : "");
}

/** Reads a move that may start with its seat, as in `"1: draw"`. */
export function parseSeatMove(text: string): { seat: number | null; move: Move } {
  const prefix = typeof text === "string" ? /^\s*(-?\d+)\s*:/.exec(text) : null;
  if (prefix === null) return { seat: null, move: parseMove(text) };
  return { seat: Number(prefix[1]), move: parseMove(text.slice(prefix[0].length)) };
}

export function formatSeatMove(seat: number, move: Move): string {
  return `${seat}: ${formatMove(move)}`;
}

function isWellFormed(move: unknown): move is Move {
  if (!isObject(move)) return false;
  if (move.type === "name") return isSuit(move.suit);
  if (move.type === "choose") return isChosen(move.choice) && !isSuit(move.choice);
  if (move.type === "give") return isCard(move.card);
  if (move.type !== "play") return WORD_MOVES.includes(move.type as "draw");
  const { cards, choices, suit } = move;
  if (choices !== undefined && !(Array.isArray(choices) && choices.every(isChosen))) return false;
  if (!Array.isArray(cards)) return false;
  // `every` is slow on the frozen lists in `legal`, and most plays are one card.
  return isCard(cards[0]) && (cards.length === 1 || cards.every(isCard)) && (suit == null || isSuit(suit));
}

/** A move from a caller, who may give notation, or may not be using the types. */
export function toMove(move: Move | string): Move {
  if (typeof move === "string") return parseMove(move);
  if (isWellFormed(move)) return move;
  refuse(
    `This is not a move (it is ${quote(move)}): give notation such as "7H>S", or an object such as {type: "play", cards: ["7H"], suit: "S"}.`,
  );
}
