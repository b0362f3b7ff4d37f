// What every level but the yardsticks does to make sure that a round ends, whatever the rules.
import { DRAW, isPlay, lastCard, PASS } from "../../engine/core/packed-move.ts";
import { Outlook } from "../perception/outlook.ts";
import type { Sight } from "../perception/sight.ts";
import type { Rng } from "../rng.ts";

/** A round drags after so many moves, and more for each player. Hardly one in a hundred does under a preset. */
const PATIENCE = 250;
const PATIENCE_PER_PLAYER = 25;
/** A reshuffle counts as so many moves: with few cards to draw, a round goes nowhere much sooner. */
const MOVES_PER_RESHUFFLE = 10;
/** The share of hurried moves that are picked by chance, so that hurrying can't become a circle of its own. */
const WHIM = 0.15;
/**
 * Under some rules hands grow faster than hurrying sheds them. From this hurry on, bots try each of the `RESORTS` for a
 * stretch of moves. Drawing all that they may lets someone else go out, or blocks the round.
 */
const DESPAIR = 2;
const RESORTS = ["draw", "whim", "hurry"] as const;
const STRETCH = 250;
/** A card that may not end a hand counts as so much more than a card, or it would be kept to the last. */
const BAD_LAST = 0.5;

const outlook = new Outlook();
const moves: number[] = [];

/** From 0, while the round is of a usual length, to 1 when it has gone on twice as long as a bot has patience for. */
export function hurryOf(sight: Sight): number {
  const dragged = sight.moves + MOVES_PER_RESHUFFLE * sight.shuffles;
  return dragged / (PATIENCE + PATIENCE_PER_PLAYER * sight.players) - 1;
}

function identityOf(move: number): number {
  return isPlay(move) ? lastCard(move) : move === PASS ? PASS : DRAW;
}

/** How near the move brings the round to its end, whoever then wins. */
function progressOf(sight: Sight, move: number): number {
  const { result, rest, size, targetSize, damage, relief } = outlook.of(sight, move);
  const toShed = size + BAD_LAST * rest.count(sight.roles.badLast);
  return result > 0
    ? Infinity
    : 1 / Math.max(1, toShed) - relief + (damage === 0 ? 0 : 1 / (targetSize + damage) - 1 / targetSize);
}

/** Of the moves that were made least often in this position, one that helps to end the round. */
function detour(sight: Sight, rng: Rng, timesMade: (move: number) => number): number {
  const candidates = moves.slice(0, sight.listCandidates(moves));
  const least = Math.min(...candidates.map(timesMade));
  const fresh = candidates.filter((move) => timesMade(move) === least);
  rng.shuffle(fresh, fresh.length);
  const progress = fresh.map((move) => progressOf(sight, move));
  const best = Math.max(...progress);
  if (best === Infinity) return fresh[progress.indexOf(best)]!;
  const resort = hurryOf(sight) > DESPAIR ? RESORTS[Math.floor(sight.moves / STRETCH) % RESORTS.length] : "hurry";
  if (resort === "draw") return fresh.find((move) => move === DRAW || move === PASS) ?? fresh[0]!;
  const onWhim = resort === "whim" || rng.fraction() < WHIM ? fresh.find(isPlay) : undefined;
  return onWhim ?? fresh[progress.indexOf(best)]!;
}

/**
 * The move to make, given the one that the bot wants. It is another if the bot has made that move in this position
 * before; and once the round drags, more and more of its moves aim to end the round, and no longer to win it.
 */
export function getOn(sight: Sight, wanted: number, rng: Rng): number {
  const { circles, shuffles } = sight;
  circles.beginTurn(sight.moves, shuffles);
  const hurry = hurryOf(sight);
  const hurries = hurry > 0 && rng.fraction() < hurry;
  if (shuffles === 0 || sight.step.choice !== null) return hurries ? detour(sight, rng, () => 0) : wanted;
  const { position } = sight;
  const timesMade = (move: number): number => circles.times(position, identityOf(move));
  const move = hurries || timesMade(wanted) > 0 ? detour(sight, rng, timesMade) : wanted;
  circles.add(position, identityOf(move));
  return move;
}
