import type { Level } from "../bots/levels.ts";
import type { Card } from "../engine/cards.ts";
import type { RoundEvent } from "../engine/events.ts";
import type { Move, Refusal } from "../engine/moves.ts";
import type { Effect, Options, PresetName } from "../engine/rules/rules.ts";
import type { Situation } from "../engine/situation.ts";
import type { TableRefusal } from "../table/commands.ts";
import { cardWords, type CardWords } from "./cards.ts";
import { GAME_MESSAGES, type GameText } from "./compiled/game.ts";
import { capitalise } from "./grammar.ts";
import type { Language } from "./languages.ts";
import { logLines, tellOutcome, type LogContext, type LogLine } from "./log.ts";
import { describeGoal, type MatchTerms } from "./match-words.ts";
import { derive, type Localized } from "./messages.ts";
import { nearestPreset } from "./nearest-preset.ts";
import { describePower, type PowerWords } from "./powers.ts";
import { explainRefusal, type RefusalContext } from "./refusals.ts";

/** The game's own vocabulary in one language, shared by the web table and the terminal. */
export interface Words extends CardWords {
  readonly language: Language;
  readonly preset: (name: PresetName) => string;
  /** What sets a preset apart, in one line. */
  readonly presetSummary: (name: PresetName) => string;
  readonly level: (level: Level) => string;
  /** "1st" */
  readonly place: (place: number) => string;
  /** "Skip" */
  readonly effect: (effect: Effect) => string;
  /** Null for a plain card. */
  readonly power: (rules: Options, card: Card) => PowerWords | null;
  /** What players shout: "One card!" */
  readonly call: (rules: Options) => string;
  /** "Play 7♥ and name spades". With the view, a draw under attack is "Take 7". */
  readonly move: (move: Move, options?: { spoken?: boolean; view?: Pick<Situation, "attack"> }) => string;
  /** What decides the match: "First to 3 wins" */
  readonly goal: (terms: MatchTerms, progress?: { readonly playOff: boolean }) => string;
  readonly log: (events: readonly RoundEvent[], context: LogContext) => LogLine[];
  /** What a move does, from its own events: "Joop faces 4 cards". Empty if it does nothing. */
  readonly outcome: (events: readonly RoundEvent[], context: LogContext) => string;
  readonly refusal: (code: Refusal | TableRefusal, context?: RefusalContext) => string;
}

function wordsOf(t: GameText, language: Language): Words {
  const words = cardWords(t, language);

  const call: Words["call"] = (rules) => {
    const own = `call.${nearestPreset(rules)}`;
    return t.has(own) ? t.lookup(own) : t("call.usual");
  };

  const move: Words["move"] = (move, { spoken, view } = {}) => {
    if (move.type === "draw") return view?.attack ? t("button.take", { count: view.attack.damage }) : t("button.draw");
    if (move.type === "pass") return t("button.pass");
    if (move.type === "name") return capitalise(t("move.suit", { suit: words.suit(move.suit) }));
    if (move.type === "choose") return move.choice;
    if (move.type === "give") return capitalise(t("move.give", { card: words.theCards([move.card], spoken) }));
    if (move.type !== "play") return t(`move.${move.type}`);
    const cards = words.theCards(move.cards, spoken);
    return capitalise(move.suit ? t("move.name", { cards, suit: words.suit(move.suit) }) : t("move.play", { cards }));
  };

  return {
    ...words,
    language,
    preset: (name) => t(`preset.${name}`),
    presetSummary: (name) => t(`summary.${name}`),
    level: (level) => t(`level.${level}`),
    place: (place) => (place === 1 || place === 2 || place === 3 ? t(`place.${place}`) : t("place.later", { place })),
    effect: (effect) => t(`label.${effect}`),
    power: (rules, card) => describePower({ t, words, language }, rules, card),
    call,
    move,
    goal: (terms, progress) => describeGoal(t, terms, progress),
    log: (events, context) => logLines({ ...context, t, words, language, call: call(context.rules) }, events),
    outcome: (events, context) => tellOutcome({ ...context, t, words, language, call: "" }, events),
    refusal: (code, context) => explainRefusal(t, words, code, context),
  };
}

export const WORDS: Localized<Words> = derive([GAME_MESSAGES], ([t], language) => wordsOf(t, language));
