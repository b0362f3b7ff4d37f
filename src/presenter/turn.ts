// What the player is asked, and what the main button and the call do now.
import type { TurnMove } from "../engine/moves.ts";
import { foresee } from "../engine/predict.ts";
import { hasCall } from "../engine/rules/rules.ts";
import type { Step } from "../engine/situation.ts";
import { checkMove, type View } from "../engine/view.ts";
import type { Settings } from "../table/settings.ts";

export function isMyTurn(view: View | null): boolean {
  return view !== null && view.legal.length > 0;
}

export function mayMake(view: View, move: "call" | "catch"): boolean {
  return view.exposed !== null && checkMove(view, move) === null;
}

function declines({ type }: TurnMove): boolean {
  return type === "draw" || type === "pass";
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

/** A message that the sections `table` and `terminal` both have, each in its own words. A new step needs one too. */
export interface Prompt {
  readonly key: `prompt.${Step | "attack" | "bankrupt"}`;
  readonly values: { readonly count: number; readonly canPlay: "yes" | "no" };
}

/** What the view's seat can do on its turn. */
export function promptOf(view: View): Prompt {
  const { move, allowed, attack } = mainAction(view);
  const situation = allowed && foresee(view, move).bankrupt ? "bankrupt" : attack ? "attack" : view.step;
  const canPlay = view.legal.every(declines) ? "no" : "yes";
  return { key: `prompt.${situation}`, values: { count: attack?.damage ?? 0, canPlay } };
}

/** Whether one of the seat's plays would leave it with one card, under rules that want a call for that. */
export function callIsNear({ rules, legal, hand }: View): boolean {
  return hasCall(rules) && legal.some((move) => move.type === "play" && move.cards.length === hand.length - 1);
}

/** Whether the call may go with a card. Where it is raced for, it comes after. */
export function callsWithCard({ rules }: View, style: Settings["callStyle"] | undefined): boolean {
  return hasCall(rules) && style !== "race";
}

/** Whether the call can be readied for the next play. With two cards that may be done ahead of the turn. */
export function mayReadyCall(view: View, style: Settings["callStyle"] | undefined): boolean {
  return callsWithCard(view, style) && (view.hand.length === 2 || callIsNear(view));
}
