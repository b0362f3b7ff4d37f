// What the player is asked, and what the main button and the call do now.
import type { TurnMove } from "../engine/moves.ts";
import { foresee } from "../engine/predict.ts";
import { drawsUntilFit, hasCall, needsCall, punishesFalseCall } from "../engine/rules/rules.ts";
import type { Step } from "../engine/situation.ts";
import { checkMove, legalMoves, type View } from "../engine/view.ts";
import type { Settings } from "../table/settings.ts";
import type { TableView } from "../table/view.ts";

/** Who gets the card that the view's seat gives. */
export function receiverOf(view: View): number {
  return view.giving?.gifts.find(({ seat }) => seat === (view.seat ?? view.turn))?.target ?? view.turn;
}

/**
 * The round for a screen to show and act on. Everyone picks a card to give at once, though the engine takes the picks
 * in order, so a seat that has yet to pick gets the view that it will have on its turn.
 */
export function roundToPlay({ round, yetToPick, earlyPick }: TableView): View | null {
  if (round?.seat == null) return round;
  if (earlyPick !== null) return { ...round, picked: earlyPick };
  if (round.seat === round.turn || !yetToPick.includes(round.seat)) return round;
  const ahead = (round.giving?.gifts ?? []).findIndex(({ seat }) => seat === round.seat) - round.picks;
  const onTurn = { ...round, turn: round.seat, picks: round.picks + ahead, moves: round.moves + ahead };
  return { ...onTurn, legal: legalMoves(onTurn) };
}

export function isMyTurn(view: View | null): boolean {
  return view !== null && view.legal.length > 0;
}

export function mayMake(view: View, move: "call" | "catch"): boolean {
  return view.exposed !== null && checkMove(view, move) === null;
}

function declines({ type }: TurnMove): boolean {
  return type === "draw" || type === "pass";
}

/** Whether the seat is asked for a card that it doesn't play. */
export function isGiving({ legal }: View): boolean {
  return legal[0]?.type === "give";
}

export interface MainAction {
  /** The draw or the pass. If it isn't allowed, sending it gets the reason. */
  readonly move: TurnMove;
  readonly allowed: boolean;
  /** The attack that it would take. */
  readonly attack: View["attack"];
}

export function mainAction(view: View): MainAction {
  const legal = view.legal.find(declines);
  const passes = !legal && isMyTurn(view) && checkMove(view, "draw") === "cannot-draw";
  const move = legal ?? { type: passes ? "pass" : "draw" };
  return { move, allowed: legal !== undefined, attack: legal?.type === "draw" ? view.attack : null };
}

/** The turns that the seat on turn misses unless it answers. A wait that spreads costs each seat one. */
export function turnsFaced({ wait }: View): number {
  return wait === null ? 0 : wait.spread ? 1 : wait.turns;
}

type Situation = Step | "attack" | "bankrupt" | "penalty" | "mustPlay" | "drawUntilFit";

/** A message that the sections `table` and `terminal` both have, each in its own words. A new step needs one too. */
export interface Prompt {
  readonly key: `prompt.${Situation}`;
  readonly values: { readonly count: number; readonly canPlay: "yes" | "no" };
}

/** What the view's seat can do on its turn. `count` is the attack's damage, the turns to miss, or the penalty for any play. */
export function promptOf(view: View): Prompt {
  const { move, allowed, attack } = mainAction(view);
  const plays = view.legal.filter((legal) => !declines(legal));
  const prompt = (situation: Situation, count = attack?.damage ?? turnsFaced(view)): Prompt => ({
    key: `prompt.${situation}`,
    values: { count, canPlay: plays.length > 0 ? "yes" : "no" },
  });
  const penaltyOf = (play: TurnMove): number => foresee(view, play).penalty;

  if (allowed && foresee(view, move).bankrupt) return prompt("bankrupt");
  if (attack) return prompt("attack");
  if (plays.length > 0 && plays.every(penaltyOf)) return prompt("penalty", Math.min(...plays.map(penaltyOf)));
  if (view.drawn !== null && !allowed) return prompt("mustPlay");
  return prompt(view.step === "open" && plays.length === 0 && drawsUntilFit(view.rules) ? "drawUntilFit" : view.step);
}

/** Whether laying so many cards leaves a hand that the rules want a call for. */
export function callIsDue({ rules, hand }: View, laid: number): boolean {
  return needsCall(rules, hand.length - laid);
}

/** Whether one of the seat's plays would need the call. */
export function callIsNear(view: View): boolean {
  return view.legal.some((move) => move.type === "play" && callIsDue(view, move.cards.length));
}

/** Whether the call may go with a card. Where it is raced for, it comes after. */
export function callsWithCard({ rules }: View, style: Settings["callStyle"] | undefined): boolean {
  return hasCall(rules) && style !== "race";
}

/**
 * Whether the call can be readied for the next play. One card before it is due, that may be done ahead of the turn, and where a
 * false call costs cards, at any time.
 */
export function mayReadyCall(view: View, style: Settings["callStyle"] | undefined): boolean {
  return callsWithCard(view, style) && (punishesFalseCall(view.rules) || callIsDue(view, 1) || callIsNear(view));
}
