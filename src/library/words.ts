import type { Hint } from "../bots/hints/hint.ts";
import type { Card } from "../engine/cards.ts";
import { InputError, quote } from "../engine/errors.ts";
import type { Move } from "../engine/moves.ts";
import { parseCards, toMove } from "../engine/notation.ts";
import { RefusedMove } from "../engine/round.ts";
import { RulesError } from "../engine/rules/problems.ts";
import { goalOf } from "../engine/rules/rules.ts";
import { checkMove, type View } from "../engine/view.ts";
import { promptOf } from "../presenter/turn.ts";
import { cleanText } from "../table/names.ts";
import { listIn } from "../text/grammar.ts";
import { LANGUAGES, type Language } from "../text/languages.ts";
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

function namesAt({ sizes }: View, names: readonly string[] = []): string[] {
  return sizes.map((_, seat) => names[seat] || `#${seat + 1}`);
}

function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** The wording loads on first use. English by default. */
export async function loadWords(language: Language = "en"): Promise<Words> {
  if (!LANGUAGES.includes(language)) {
    throw new InputError("bad-request", `language must be one of ${LANGUAGES.join(", ")}, not ${quote(language)}.`);
  }
  const [words, hintWords, problemWords, readMove, t] = await Promise.all([
    import("../text/words.ts").then(({ WORDS }) => WORDS.load(language)),
    import("../text/hint-words.ts").then(({ HINT_WORDS }) => HINT_WORDS.load(language)),
    import("../text/problem-words.ts").then(({ PROBLEM_WORDS }) => PROBLEM_WORDS.load(language)),
    import("../text/read-move.ts").then(({ READ_MOVE }) => READ_MOVE.load(language)),
    import("../text/compiled/terminal.ts").then(({ TERMINAL_MESSAGES }) => TERMINAL_MESSAGES.load(language)),
  ]);

  const read: Words["read"] = (text, given, names) => {
    if (typeof text !== "string") throw new InputError("bad-notation", `A move is read from text, not ${quote(text)}.`);
    const view = given && parseView(given);
    const move = readMove(text, { view, names: view ? namesAt(view, names) : names });
    if (move !== null && move.type !== "unclear") return move;
    const example = { card: words.spokenCard("5H"), draw: words.move({ type: "draw" }) };
    const cause = move
      ? t("whichCard", { cards: listIn(language, "disjunction", move.cards.map(words.card)) })
      : t("noMove", { text: cleanText(text.slice(0, ECHO_LENGTH)), ...example });
    throw new InputError("bad-notation", cause);
  };

  return {
    cards: (cards) => words.cards(parseCards(typeof cards === "string" ? cards : cards.join(" "))),
    move(move, given, names) {
      const view = given && parseView(given);
      return words.move(toMove(move), { view, names: view ? namesAt(view, names) : names });
    },
    read,
    turn(given, players) {
      const view = parseView(given);
      const names = namesAt(view, players);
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
    events(given, names) {
      const view = parseView(given);
      return words
        .log(view.history, { rules: view.rules, names: namesAt(view, names), me: view.seat })
        .map(({ text }) => sentence(text));
    },
    refusal(given, asked, names) {
      const view = parseView(given);
      const move = typeof asked === "string" ? read(asked, view, names) : toMove(asked);
      const code = checkMove(view, move);
      return code && words.refusal(code, { view, move, names: namesAt(view, names) });
    },
    hint(given, hint, names) {
      const view = parseView(given);
      const parts = [
        words.move(hint.move, { view, names: namesAt(view, names) }),
        hintWords.reason(hint, namesAt(view, names)),
        hintWords.chance(hint),
      ];
      return parts.map(sentence).join(" ");
    },
  };
}
