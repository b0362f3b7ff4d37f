import type { Hint } from "../bots/hints/hint.ts";
import type { Card } from "../engine/cards.ts";
import { InputError, quote } from "../engine/errors.ts";
import type { Move } from "../engine/moves.ts";
import { parseCards, toMove } from "../engine/notation.ts";
import { checkMove, type View } from "../engine/view.ts";
import { LANGUAGES, type Language } from "../text/languages.ts";
import { parseView, type AnyView } from "./views.ts";

/** The game in one language, for a program that talks to people. `names` are by seat; a seat without one has its number. */
export interface Words {
  /** "5♥ 5♠" */
  cards(cards: readonly Card[] | string): string;
  /** "Play the 7♥ and name spades". With the view, a draw under attack is "Take 7". */
  move(move: Move | string, view?: AnyView): string;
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
  const [{ WORDS }, { HINT_WORDS }] = await Promise.all([import("../text/words.ts"), import("../text/hint-words.ts")]);
  const [words, hintWords] = await Promise.all([WORDS.load(language), HINT_WORDS.load(language)]);
  return {
    cards: (cards) => words.cards(parseCards(typeof cards === "string" ? cards : cards.join(" "))),
    move: (move, view) => words.move(toMove(move), { view: view && parseView(view) }),
    events(given, names) {
      const view = parseView(given);
      return words
        .log(view.history, { rules: view.rules, names: namesAt(view, names), me: view.seat })
        .map(({ text }) => sentence(text));
    },
    refusal(given, move, names) {
      const view = parseView(given);
      const code = checkMove(view, move);
      return code && words.refusal(code, { view, move: toMove(move), names: namesAt(view, names) });
    },
    hint(given, hint, names) {
      const view = parseView(given);
      const parts = [
        words.move(hint.move, { view }),
        hintWords.reason(hint, namesAt(view, names)),
        hintWords.chance(hint),
      ];
      return parts.map(sentence).join(" ");
    },
  };
}
