import { isCard, isSuit, type Card, type Rank } from "../engine/cards.ts";
import type { Choice } from "../engine/choices.ts";
import type { RoundEvent } from "../engine/events.ts";
import type { Chosen, Move, Refusal } from "../engine/moves.ts";
import type { Effect, Options } from "../engine/rules/rules.ts";
import type { Situation } from "../engine/situation.ts";
import type { Knowledge } from "../engine/view.ts";
import type { TableRefusal } from "../table/refusals.ts";
import { cardWords, type CardWords } from "./card-words.ts";
import { GAME_MESSAGES, type GameText } from "./compiled/game.ts";
import { tellStanding } from "./demands.ts";
import { firstWordsOf, type FirstWords } from "./first-words.ts";
import { capitalise, listIn } from "./grammar.ts";
import type { Language } from "./languages.ts";
import { logLines, type LogLine } from "./log.ts";
import { derive, type Localized } from "./messages.ts";
import type { PowerWords } from "./part-words.ts";
import { describePower } from "./powers.ts";
import { explainRefusal, type RefusalContext } from "./refusals.ts";
import { resultsOf } from "./results.ts";
import type { LogContext, Voice } from "./voice.ts";

interface MoveContext {
  readonly spoken?: boolean;
  readonly view?: Pick<Situation, "attack"> & { readonly rules?: Options };
  /** By seat. */
  readonly names?: readonly string[];
}

interface ChoiceContext {
  readonly names?: readonly string[];
  readonly spoken?: boolean;
  /** With these, one of a card's two powers is called by its name. */
  readonly rules?: Options;
  readonly card?: Card;
}

/** The game's own vocabulary in one language, shared by the web table and the terminal. */
export interface Words extends FirstWords, CardWords {
  /** "Skip" */
  readonly effect: (effect: Effect) => string;
  /** Null for a plain card. `attack` stands in for the sentence about a usual attack. */
  readonly power: (rules: Options, card: Card, attack?: string) => PowerWords | null;
  /** "Play 7♥ and name spades". With the view, a draw under attack is "Take 7". */
  readonly move: (move: Move, context?: MoveContext) => string;
  /** The question that a choice asks: "Name a suit". For null, the answer that declines an optional one. */
  readonly ask: (choice: Pick<Choice, "kind" | "part"> | null) => string;
  /** "spades", "7", "9♥", "Joop", "Skip" */
  readonly chosen: (chosen: Chosen, context?: ChoiceContext) => string;
  /** One of the two powers that a card offers; null for any other choice. */
  readonly option: (rules: Options, card: Card, chosen: Chosen) => PowerWords | null;
  /** What is demanded and of whom, which card counts, and where play goes on: as much of it as the piles don't show. */
  readonly standing: (view: Knowledge, names: readonly string[], me: number | null, spoken?: boolean) => string[];
  readonly log: (events: readonly RoundEvent[], context: LogContext) => LogLine[];
  /** What a move does, from its own events: "Joop faces 4 cards". Empty if it does nothing. */
  readonly outcome: (events: readonly RoundEvent[], context: LogContext) => string;
  readonly refusal: (code: Refusal | TableRefusal, context?: RefusalContext) => string;
}

function wordsOf(t: GameText, language: Language): Words {
  const words = cardWords(t, language);
  const speaker = { t, words, language };
  const first = firstWordsOf(t, language);
  const voiceOf = (context: LogContext): Voice => ({ ...context, ...speaker, call: first.call(context.rules) });

  const power: Words["power"] = (rules, card, attack) => describePower(speaker, rules, card, attack);
  const option: Words["option"] = (rules, card, chosen) =>
    power(rules, card)?.options?.[Number(chosen.slice(1)) - 1] ?? null;

  const chosen: Words["chosen"] = (what, { names, spoken, rules, card } = {}) => {
    const number = Number(what.slice(1));
    if (what.startsWith("@")) return names?.[number] ?? t("chosen.seat", { count: number + 1 });
    if (what.startsWith("#"))
      return (rules && card && option(rules, card, what)?.label) ?? t("chosen.option", { count: number });
    if (isSuit(what)) return words.suit(what);
    return isCard(what) ? (spoken ? words.spokenCard : words.card)(what) : words.rank(what as Rank);
  };

  const ask: Words["ask"] = (choice) => {
    if (choice === null) return t("ask.none");
    const own = `ask.${choice.kind}.${choice.part}`;
    return t.has(own) ? t.lookup(own) : t(`ask.${choice.kind}`);
  };

  const move: Words["move"] = (move, { spoken, view, names } = {}) => {
    if (move.type === "draw" || move.type === "pass") return first.decline(move.type, view?.attack);
    if (move.type === "name") return capitalise(t("move.suit", { suit: words.suit(move.suit) }));
    if (move.type === "give") return capitalise(t("move.give", { card: words.theCards([move.card], spoken) }));
    if (move.type === "choose") return capitalise(t("move.choose", { choices: chosen(move.choice, { spoken }) }));
    if (move.type !== "play") return t(`move.${move.type}`);
    const cards = words.theCards(move.cards, spoken);
    if (move.choices?.length) {
      const context = { names, spoken, rules: view?.rules, card: move.cards.at(-1) };
      const all = [...move.choices, ...(move.suit ? [move.suit] : [])].map((one) => chosen(one, context));
      return capitalise(t("move.choosing", { cards, choices: listIn(language, "conjunction", all) }));
    }
    return capitalise(move.suit ? t("move.name", { cards, suit: words.suit(move.suit) }) : t("move.play", { cards }));
  };

  return {
    ...first,
    ...words,
    effect: (effect) => t(`label.${effect}`),
    power,
    move,
    ask,
    chosen,
    option,
    standing: (view, names, me, spoken) => tellStanding(voiceOf({ rules: view.rules, names, me, spoken }), view),
    log: (events, context) => logLines(voiceOf(context), events),
    outcome: (events, context) => resultsOf(voiceOf(context), events).join(", "),
    refusal: (code, context) => explainRefusal(speaker, code, context),
  };
}

export const WORDS: Localized<Words> = derive([GAME_MESSAGES], ([t], language) => wordsOf(t, language));
