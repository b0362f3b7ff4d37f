// How a rule set plays, measured by playing it at random. The network gets these few figures in place of the rules, so
// a rule that it never met still shows, as more tempo, dearer draws, attacks that are harder to stop, and so on.
import { NONE } from "../../engine/core/bits.ts";
import { cardCount, DRAW, isPlay, namedSuit } from "../../engine/core/packed-move.ts";
import { Core, type CompiledRules } from "../../engine/core/state.ts";
import { step } from "../../engine/core/step.ts";
import { Sight } from "../perception/sight.ts";
import { playRandom } from "../policies/baselines.ts";
import { Rng } from "../rng.ts";

/** In moves made, and in moves listed where those are thousands. */
const WORK = 8000;
const LONGEST_ROUND = 300;

class Mean {
  sum = 0;
  count = 0;

  add(value: number | boolean): void {
    this.sum += Number(value);
    this.count++;
  }
}

const MEASURES = [
  "roundLength",
  // Of a turn that a seat could play in: whether it may do otherwise.
  "freedom",
  // Of a draw that pays no attack, and of one that does: the cards taken, and whether the seat moves again.
  "cardsPerDraw",
  "tempoAfterDraw",
  "cardsPerPayment",
  "tempoAfterPayment",
  // Of a turn under attack: whether the seat has an answer.
  "answers",
  // Of a play.
  "attacks",
  "tempo",
  "suitControl",
  "cardsPerPlay",
  // Of a play that lays the last cards in hand: whether it goes out.
  "cleanFinish",
] as const;

export type Measure = (typeof MEASURES)[number];
export type RuleProfile = Readonly<Record<Measure, number>>;

/** Hands are smaller where the rules can't be dealt to so many, as they need not be for an arranged position. */
function dealRoughly(compiled: CompiledRules, players: number, rng: Rng): Core {
  const { cards, handSize } = compiled.deals[players]!;
  const core = new Core(compiled, players, rng, cards.length);
  core.stock = [...cards];
  rng.shuffle(core.stock, (core.stockEnd = cards.length));
  const dealt = players * Math.min(handSize, Math.floor((cards.length - 2) / players));
  while (core.stockTop < dealt) core.give(core.stockTop % players, core.stock[core.stockTop++]!);
  core.lay(core.stock[core.stockTop++]!);
  return core;
}

function measureMove(means: Record<Measure, Mean>, core: Core, sight: Sight, move: number): void {
  const { seat, size, damage } = sight;
  if (damage > 0) means.answers.add(isPlay(move));
  else if (isPlay(move)) means.freedom.add(sight.declineMove() !== NONE);
  step(core, move);
  if (move === DRAW) {
    (damage > 0 ? means.cardsPerPayment : means.cardsPerDraw).add(Math.max(1, core.sizes[seat]! - size));
    (damage > 0 ? means.tempoAfterPayment : means.tempoAfterDraw).add(core.turn === seat);
  } else if (isPlay(move)) {
    means.attacks.add(core.damage > damage);
    means.suitControl.add(namedSuit(move) !== NONE);
    means.cardsPerPlay.add(cardCount(move));
    if (cardCount(move) === size) means.cleanFinish.add(!core.isIn(seat));
    else means.tempo.add(core.turn === seat);
  }
}

function measure(compiled: CompiledRules, players: number): RuleProfile {
  const means = Object.fromEntries(MEASURES.map((name) => [name, new Mean()])) as Record<Measure, Mean>;
  const rng = new Rng("profile");
  for (let work = 0; work < WORK;) {
    const core = dealRoughly(compiled, players, rng);
    const sight = new Sight(core);
    while (core.ended === null && core.outCount === 0 && core.moves < LONGEST_ROUND && sight.work < WORK) {
      measureMove(means, core, sight, playRandom(sight, rng));
    }
    means.roundLength.add(core.moves);
    work += core.moves + sight.work;
  }
  return Object.fromEntries(MEASURES.map((name) => [name, means[name].sum / (means[name].count || 1)])) as RuleProfile;
}

const measured = new WeakMap<CompiledRules, RuleProfile[]>();

export function profileOf(compiled: CompiledRules, players: number): RuleProfile {
  const byPlayers = measured.get(compiled) ?? [];
  measured.set(compiled, byPlayers);
  return (byPlayers[players] ??= measure(compiled, players));
}
