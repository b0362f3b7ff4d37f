// A rule file may go card by card, as in "7: draw 2". Such a line says all that its cards do.
import { cardsOfRank, isJoker, isListed, PACK, suitOf, type Rank, type RankOrCard } from "../cards.ts";
import { quote } from "../errors.ts";
import { entriesOf } from "./edits.ts";
import { hasVerb, readPowerPhrase } from "./power-phrases.ts";
import { RulesError } from "./problems.ts";
import { cardNamed, fold, readOption, type OtherNames } from "./read-options.ts";
import { damageOf, effectOf, type Options } from "./rules.ts";

export interface CardLine {
  readonly cards: readonly RankOrCard[];
  /** A phrase, a part, or a list of either. */
  readonly value: unknown;
  readonly line: number;
}

const MOST_CARD_WORDS = 4;
const COLOURS: Readonly<Record<string, string>> = { red: "HD", black: "SC" };

/** "Jack", "7s", "K는", "red jacks" */
function cardsOfName(text: string, names?: OtherNames): RankOrCard[] | undefined {
  const named = (name: string): RankOrCard | undefined =>
    cardNamed(name, names) ?? cardNamed(name.replace(/(\d)['’]s$|[은는]$/, "$1"), names);
  const card = named(text);
  if (card !== undefined) return [card];
  const [first = "", ...rest] = text.trim().split(/\s+/);
  const [suits, rank] = [COLOURS[names?.("colour", fold(first)) ?? ""], named(rest.join(" "))];
  if (suits === undefined || rank === undefined || rank === "X" || PACK.some((one) => one === rank)) return undefined;
  return cardsOfRank(rank as Rank).filter((one) => suits.includes(suitOf(one)!));
}

/** The ranks and cards that a line's key names, as in "2, ace and black jacks"; undefined if any of it is no card. */
export function cardsNamed(key: string, names?: OtherNames): RankOrCard[] | undefined {
  const items = key
    .split(/(\s+)/)
    .map((word) => (names?.("phrase", fold(word)) === "and" ? "," : word))
    .join("")
    .split(/[,/]/)
    .filter((item) => item.trim() !== "")
    .map((item) => cardsOfName(item, names));
  return items.length > 0 && items.every((item) => item !== undefined) ? items.flat() : undefined;
}

/** A line with no colon that is a card and what it does all the same: "7 - draw 2", "8 skips". */
export function cardLineIn(text: string, line: number, names?: OtherNames): CardLine | undefined {
  const words = text
    .replace(/^\s*[-–*•·]\s|\s[-–—]\s|->|→/g, " ")
    .trim()
    .split(/\s+/);
  // "2. Skip" is an item of a numbered list.
  if (/\d\.$/.test(words[0]!)) return undefined;
  for (let length = Math.min(MOST_CARD_WORDS, words.length - 1); length > 0; length--) {
    const [cards, value] = [cardsNamed(words.slice(0, length).join(" "), names), words.slice(length).join(" ")];
    if (cards && namesPower(value, names)) return { cards, value, line };
  }
  return undefined;
}

/** Whether the text is a power in words, and not just a number. */
export function namesPower(text: string, names?: OtherNames): boolean {
  return names !== undefined && "parts" in readPowerPhrase(text, names, 1) && hasVerb(text, names);
}

function partsIn(item: unknown, damage: number, names: OtherNames | undefined): readonly unknown[] {
  if (names === undefined || (typeof item !== "string" && typeof item !== "number")) return [item];
  const phrase = readPowerPhrase(String(item), names, damage);
  if ("parts" in phrase) return phrase.parts;
  const { unknown: found } = phrase;
  const cause =
    found === undefined
      ? `${quote(item)} doesn't say clearly what the card does`
      : `The word ${quote(found)} isn't understood`;
  const message = `${cause}: write a power such as "draw 2", "skip", "again", "reverse" or "name a suit", with commas between several, or a list of parts.`;
  throw new RulesError([{ code: "not-a-power", message, found }]);
}

/** What a line gives one of its cards in `attacks` and in `effects`, where the game has these rules. Throws a `RulesError`. */
export function powerOfLine(
  { value }: CardLine,
  name: RankOrCard,
  base: Options,
  names?: OtherNames,
): Pick<Options, "attacks" | "effects"> {
  const card = PACK.findLast((one) => isListed([name], one))!;
  const parts = (Array.isArray(value) ? value : [value ?? ""]).flatMap((item) =>
    partsIn(item, damageOf(base, card), names),
  );
  // People call a card wild that also names the suit, so one that does so in this game still does.
  const isWildSuit =
    String(parts) === "wild" ? effectOf(base, card) === "suit" : String([...parts].sort()) === "suit,wild";
  const { damage, effect } = entriesOf(
    !isWildSuit ? parts : base.suitCardWild && !isJoker(card) ? ["suit"] : ["suit", "wild"],
  );
  return {
    attacks: readOption("attacks", { [name]: damage }, names) as Options["attacks"],
    effects: readOption("effects", { [name]: effect }, names) as Options["effects"],
  };
}
