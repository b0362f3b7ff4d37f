// What has been read of a rule file so far: its options and card lines, each with its line, and its problems.
import type { RankOrCard } from "../cards.ts";
import { isObject } from "../errors.ts";
import { cardsNamed, namesPower, type CardLine } from "./card-lines.ts";
import { MAP_OPTIONS } from "./edits.ts";
import { isText, isValueOf } from "./file-lines.ts";
import type { Parsed, Progress } from "./file-yaml.ts";
import { withoutUnit } from "./power-phrases.ts";
import { MOST_PROBLEMS, RulesError, type RuleProblem } from "./problems.ts";
import { cardNamed, flagNamed, keyNamed, readKey, readOption, type Key, type OtherNames } from "./read-options.ts";

const MOST_JOKERS = 4;

/** An option as it was written, and the way from a path below it to a line. */
interface Source {
  readonly value: unknown;
  readonly lineOf: (path: readonly (string | number)[]) => number;
}

/** What has been read of a file so far. */
export class Reading {
  readonly names: OtherNames | undefined;
  readonly values = new Map<Key, unknown>();
  readonly sources = new Map<Key, Source>();
  readonly problems: RuleProblem[] = [];
  readonly warnings: RuleProblem[] = [];
  readonly progress: Progress = { tokens: 0 };
  readonly cardLines: CardLine[] = [];
  /** Whether a card line stands by itself, and not under `effects`. */
  goesByCards = false;
  title: string | null = null;

  constructor(names: OtherNames | undefined) {
    this.names = names;
  }

  /** The result of one step; or else nothing, and its problem is noted on the line that `lineOf` gives. */
  attempt<Value>(
    step: () => Value,
    lineOf: number | ((problem: RuleProblem) => number | undefined),
  ): Value | undefined {
    try {
      return this.problems.length < MOST_PROBLEMS ? step() : undefined;
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      const problem = error.problems[0]!;
      this.problems.push({ ...problem, line: typeof lineOf === "number" ? lineOf : lineOf(problem) });
      return undefined;
    }
  }

  addCardLine(cardLine: CardLine): void {
    this.cardLines.push(cardLine);
    this.goesByCards = true;
  }

  /** "Joker" names a card and an option. A bare number is how many there are, unless it can only be an attack. */
  #isCardLine(name: string, value: unknown): boolean {
    const option = keyNamed(name, this.names);
    if (option === undefined || (typeof value === "object" && value !== null)) return true;
    const text = String(value);
    return (
      !isValueOf(option, value, this.names) &&
      (namesPower(text, this.names) || (this.goesByCards && parseInt(text) > MOST_JOKERS))
    );
  }

  /** The entries of `effects` that are in people's words are card lines. Returns the others. */
  #withoutPhrases({ value, lineOf }: Source): unknown {
    if (!isObject(value)) return value;
    const others = Object.entries(value).filter(([key, entry]) => {
      const cards = cardsNamed(key, this.names);
      const isPhrase =
        typeof entry === "string" && !isValueOf("effects", { A: entry }, this.names) && namesPower(entry, this.names);
      if (cards && isPhrase) this.cardLines.push({ cards, value: entry, line: lineOf([key]) });
      return !(cards && isPhrase);
    });
    return Object.fromEntries(others);
  }

  /** A wrong entry of a map or a list is taken out, and the rest is read again. */
  add(name: string, source: Source): void {
    const cards = cardsNamed(name, this.names);
    if (cards && this.#isCardLine(name, source.value)) {
      this.addCardLine({ cards, value: source.value, line: source.lineOf([]) });
      return;
    }
    const key = this.attempt(() => readKey(name, this.sources, this.names), source.lineOf([]));
    if (key === undefined) return;
    this.sources.set(key, source);
    let value = key === "effects" ? this.#withoutPhrases(source) : source.value;
    if (!cards && !isText(key)) value = withoutUnit(value, this.names);
    if (MAP_OPTIONS.some((map) => map === key) && flagNamed(value, this.names) === false) value = {};
    for (let first = true; ; first = false) {
      const known = this.problems.length;
      this.attempt(
        () => this.values.set(key, readOption(key, value, this.names)),
        ({ path = [] }) => source.lineOf(path),
      );
      const problem = this.problems[known];
      if (problem?.path?.length) value = without(value, key === "effects" ? problem.path.slice(0, 1) : problem.path);
      else {
        // What is wrong with the whole may come only of what was taken out.
        if (problem && !first) this.problems.pop();
        return;
      }
    }
  }

  addAll({ value, lineOf, textOf }: Parsed, line: number): void {
    for (const [name, entry] of Object.entries(isObject(value) ? value : {})) {
      const typed = isText(keyNamed(name, this.names)) ? (textOf(name) ?? entry) : entry;
      this.add(name, { value: typed, lineOf: (path) => line + lineOf([name, ...path]) });
    }
  }

  /** The line of an option, or of its entry for a rank or card that `isEntry` picks. */
  lineOf(option: string | undefined, isEntry: (name: RankOrCard) => boolean): number | undefined {
    const cardLine = this.cardLines.find(({ cards }) => cards.some(isEntry));
    if (cardLine && (option === "attacks" || option === "effects")) return cardLine.line;
    const source = this.sources.get(option as Key);
    const keys = isObject(source?.value) ? Object.keys(source.value) : [];
    const key = keys.find((written) => isEntry(cardNamed(written, this.names) ?? "X"));
    return source?.lineOf(key === undefined ? [] : [key]);
  }
}

/** An item of a list becomes a right one, so that the others keep their indexes. */
function without(value: unknown, [step, ...rest]: readonly (string | number)[]): unknown {
  if (Array.isArray(value)) return value.map((item: unknown, index) => (index === step ? "A" : item));
  const entries = Object.entries(value as object);
  return Object.fromEntries(
    entries.flatMap(([key, entry]) =>
      key !== step ? [[key, entry]] : rest.length > 0 ? [[key, without(entry, rest)]] : [],
    ),
  );
}
