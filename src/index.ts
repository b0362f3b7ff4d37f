// The library. docs/library.md describes whatever is exported here, and each export is a promise.
export type { Hint } from "./bots/hints/hint.ts";
export type { Reason } from "./bots/hints/reasons.ts";
export { LEVELS, type BotOptions, type Level } from "./bots/levels.ts";
export { BotError, type RoundResult, type TurnOptions } from "./bots/own-bot.ts";
export type { SampleOptions } from "./bots/sample-deals.ts";
export {
  colourOf,
  PACK,
  rankOf,
  RANKS,
  sortCards,
  suitOf,
  SUITS,
  type Card,
  type Colour,
  type Rank,
  type Suit,
} from "./engine/cards.ts";
export { InputError, type InputErrorCode } from "./engine/errors.ts";
export type { DrawReason, EndReason, RoundEvent, Transfer } from "./engine/events.ts";
export { REFUSALS, type Move, type Play, type Refusal, type TurnMove } from "./engine/moves.ts";
export { formatCards, formatMove, parseCard, parseCards, parseMove } from "./engine/notation.ts";
export type { Position, PositionInput } from "./engine/position.ts";
export { parseRecord } from "./engine/records/record-file.ts";
export { roundsOf, type Proof, type RoundRecord } from "./engine/records/record.ts";
export { verifyRecord, type Verdict, type Witness } from "./engine/records/verify.ts";
export { RefusedMove, Round, type Deal, type SavedRound } from "./engine/round.ts";
export { RulesError, type RuleProblem, type RuleProblemCode } from "./engine/rules/problems.ts";
export { resolveNewRules as resolveRules } from "./engine/rules/resolve.ts";
export type { RuleFile } from "./engine/rules/rule-file.ts";
export {
  damageOf,
  effectOf,
  nextStarter,
  PRESET_NAMES,
  type Effect,
  type Options,
  type PresetName,
  type Rules,
  type RuleSet,
  type RulesInput,
} from "./engine/rules/rules.ts";
export { shuffle } from "./engine/shuffle.ts";
export type { Attack, Step } from "./engine/situation.ts";
export type { NotatedView, View } from "./engine/view.ts";
export { ACTIONS, OBSERVATION, type Encoding } from "./lab/encoding.ts";
export { reviewRecord, type Mistake, type Review, type ReviewOptions } from "./lab/review.ts";
export { simulate, type BotFunction, type SimulateOptions } from "./lab/simulate.ts";
export type { Report, Share } from "./lab/simulation-report.ts";
export { Match, type MatchOptions, type SavedMatch } from "./library/match.ts";
export { formatRecord, recordOf } from "./library/records.ts";
export { parseMatch, parseRound } from "./library/saves.ts";
export {
  checkMove,
  chooseMove,
  encodeView,
  formatView,
  hint,
  legalMoves,
  parseView,
  sampleDeals,
  suitInForce,
  type AnyView,
} from "./library/views.ts";
export { describeRules, loadWords, type DescribeOptions, type Words } from "./library/words.ts";
export { LANGUAGES, type Language } from "./text/languages.ts";
export { parseRuleFile } from "./text/rule-file.ts";
export type { RuleSection } from "./text/rule-words.ts";
