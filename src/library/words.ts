import type { Hint } from "../bots/hints/hint.ts";
import type { Card } from "../engine/cards.ts";
import { InputError, isWhole, quote } from "../engine/errors.ts";
import type { Move } from "../engine/moves.ts";
import { parseCards, toMove } from "../engine/notation.ts";
import { RefusedMove } from "../engine/round.ts";
import { RulesError } from "../engine/rules/problems.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import { goalOf, MAX_PLAYERS, MIN_PLAYERS, type RulesInput } from "../engine/rules/rules.ts";
import { checkMove, type View } from "../engine/view.ts";
import { promptOf } from "../presenter/turn.ts";
import { cleanText } from "../table/names.ts";
import { listIn } from "../text/grammar.ts";
import { LANGUAGES, type Language } from "../text/languages.ts";
import type { RuleSection } from "../text/rule-words.ts";
import { RefusedInMatch, type Match, type MatchRefusal } from "./match.ts";
import { parseView, type AnyView } from "./views.ts";

const ECHO_LENGTH = 40;

/** The game in one language, for a program that talks to people. `names` are by seat; a seat without one has its number. */
export interface Words {
  /** "5♥ 5♠" */
  cards(cards: readonly Card[] | string): string;
  /** "Play the 7♥ and name spades". With the view, a draw under attack is "Take 7". */
  move(move: Move | string, view?: AnyView, names?: readonly string[]): string;
  /** A move from notation or from this language, as `cards` and `move` print it. Throws an `InputError` in this language. */
  read(text: string, view?: AnyView, names?: readonly string[]): Move;
  /** Whose turn it is, and what they face. */
  turn(view: AnyView, names?: readonly string[]): string;
  /** The totals, what decides the match, and who has won it. */
  score(match: Match): string;
  /** A refused move, refused rules or an unreadable move, for the player. Any other error is thrown again. */
  error(error: unknown): string;
  /** A sentence for each thing in the view's history. Its own seat is "you"; give `round.view(seat, since)` for the news. */
  events(view: AnyView, names?: readonly string[]): string[];
  /** Why the view's seat may not make this move, and what it could do; null if it may. */
  refusal(view: AnyView, move: Move | string, names?: readonly string[]): string | null;
  /** The move, why it is good, and the chance of winning. */
  hint(view: AnyView, hint: Hint, names?: readonly string[]): string;
}

/** The view, and a name for each of its seats. */
function contextOf(given: AnyView, names: readonly string[] = []): { view: View; names: string[] } {
  const view = parseView(given);
  return { view, names: view.sizes.map((_, seat) => names[seat] || `#${seat + 1}`) };
}

function checkLanguage(language: Language): void {
  if (!LANGUAGES.includes(language))
    throw new InputError("bad-request", `language must be one of ${LANGUAGES.join(", ")}, not ${quote(language)}.`);
}

function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** The wording loads on first use. English by default. */
export async function loadWords(language: Language = "en"): Promise<Words> {
  checkLanguage(language);
  const [words, hintWords, problemWords, readMove, t] = await Promise.all([
    import("../text/words.ts").then(({ WORDS }) => WORDS.load(language)),
    import("../text/hint-words.ts").then(({ HINT_WORDS }) => HINT_WORDS.load(language)),
    import("../text/problem-words.ts").then(({ PROBLEM_WORDS }) => PROBLEM_WORDS.load(language)),
    import("../text/read-move.ts").then(({ READ_MOVE }) => READ_MOVE.load(language)),
    import("../text/compiled/terminal.ts").then(({ TERMINAL_MESSAGES }) => TERMINAL_MESSAGES.load(language)),
  ]);

  const read: Words["read"] = (text, given, names) => {
    if (typeof text !== "string") throw new InputError("bad-notation", `A move is read from text, not ${quote(text)}.`);
    const move = readMove(text, given ? contextOf(given, names) : { names });
    if (move !== null && move.type !== "unclear") return move;
    const example = { card: words.spokenCard("5H"), draw: words.move({ type: "draw" }) };
    const cause = move
      ? t("whichCard", { cards: listIn(language, "disjunction", move.cards.map(words.card)) })
      : t("noMove", { text: cleanText(text.slice(0, ECHO_LENGTH)), ...example });
    throw new InputError("bad-notation", cause);
  };

  return {
    cards: (cards) => words.cards(parseCards(typeof cards === "string" ? cards : cards.join(" "))),
    move: (move, given, names) => words.move(toMove(move), given ? contextOf(given, names) : { names }),
    read,
    turn(given, players) {
      const { view, names } = contextOf(given, players);
      const winners = names.filter((_, seat) => view.places?.[seat] === 1);
      if (winners.length > 0)
        return t("winsRound", { names: listIn(language, "conjunction", winners), count: winners.length });
      const name = names[view.turn] ?? "";
      const prompt = view.legal.length > 0 && promptOf(view);
      const theirs = view.attack ? t("turnOfAttacked", { name, count: view.attack.damage }) : t("turnOf", { name });
      return [
        prompt ? t(prompt.key, prompt.values) : theirs,
        ...words.standing(view, names, view.seat).map(sentence),
      ].join(" ");
    },
    score({ round: { rules }, totals, target, champions }) {
      const { counting, dropOut } = goalOf({ rules });
      const scores = Object.entries(totals).map(([name, count]) => {
        const isOut = dropOut && count > target;
        return `${name}: ${t(counting === "wins" ? "wins" : "points", { count })}${isOut ? ` (${t("droppedOut")})` : ""}`;
      });
      const won = t("winsMatch", { names: listIn(language, "conjunction", champions), count: champions.length });
      return `${scores.join(", ")}. ${champions.length > 0 ? won : sentence(words.goal({ rules, firstTo: target }))}`;
    },
    error(error) {
      if (error instanceof RefusedInMatch) return words.refusal(error.code, error.context);
      if (error instanceof RefusedMove) return words.refusal(error.code as MatchRefusal);
      if (error instanceof RulesError) return error.problems.map((problem) => problemWords.cause(problem)).join(" ");
      if (error instanceof InputError) return error.message;
      throw error;
    },
    events(given, players) {
      const { view, names } = contextOf(given, players);
      return words.log(view.history, { rules: view.rules, names, me: view.seat }).map(({ text }) => sentence(text));
    },
    refusal(given, asked, players) {
      const { view, names } = contextOf(given, players);
      const move = typeof asked === "string" ? read(asked, view, names) : toMove(asked);
      const code = checkMove(view, move);
      return code && words.refusal(code, { view, move, names });
    },
    hint(given, hint, players) {
      const context = contextOf(given, players);
      const parts = [words.move(hint.move, context), hintWords.reason(hint, context.names), hintWords.chance(hint)];
      return parts.map(sentence).join(" ");
    },
  };
}

export interface DescribeOptions {
  /** English by default. */
  readonly language?: Language;
  /** Describes the deal for so many players instead of for any number. */
  readonly players?: number;
}

/** Any rule set in words, as titled sections of sentences. The wording loads on first use. */
export async function describeRules(rules: RulesInput, options: DescribeOptions = {}): Promise<RuleSection[]> {
  const { language = "en", players } = options;
  checkLanguage(language);
  if (players !== undefined && !isWhole(players, MIN_PLAYERS, MAX_PLAYERS))
    throw new InputError("bad-request", `players must be ${MIN_PLAYERS} to ${MAX_PLAYERS}, not ${quote(players)}.`);
  const { RULE_WORDS } = await import("../text/rule-words.ts");
  return (await RULE_WORDS.load(language)).sections(resolveRules(rules), players);
}
