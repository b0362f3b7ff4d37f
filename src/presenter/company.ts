// The company at an online table: who is there, and what each may do about the others.
import { totalOf } from "../engine/match-score.ts";
import { countingOf, goalOf } from "../engine/rules/rules.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import { isOverByAbsence } from "../table/match.ts";
import { grantingPower, may, roleOf, type Power } from "../table/online/powers.ts";
import { idleMs, type TableLimits } from "../table/settings.ts";
import { botsGiveWay, fingerprintOf, hasRoom, type PlayerId } from "../table/state.ts";
import type { PlayerView, TableView } from "../table/view.ts";
import { playerIn } from "./people.ts";

/** Everyone who has joined by name. */
export function peopleIn({ players }: TableView): PlayerView[] {
  return players.filter(({ bot, left, outside }) => bot === null && !left && !outside);
}

/** Who has a seat for the next deal, in seat order. */
export function seatedIn(view: TableView): PlayerView[] {
  return view.seating.flatMap((id) => playerIn(view, id) ?? []);
}

export function isInPlay({ status, seats }: TableView, id: PlayerId): boolean {
  return status === "playing" && seats.includes(id);
}

/** Whether a newcomer, or the view's watcher, would get a hand at once by sitting down. */
export function offersHand(view: TableView): boolean {
  const { status, round, seats, me, match } = view;
  if (status !== "playing" || !botsGiveWay(view) || (me !== null && (seats.includes(me) || match.stillIn !== null)))
    return false;
  return seats.some((id, seat) => {
    const { bot = null, left = false } = playerIn(view, id) ?? {};
    return (bot !== null || left) && round?.sizes[seat] !== 0 && (view.seating.includes(id) || hasRoom(view));
  });
}

export function canSit(view: TableView): boolean {
  return hasRoom(view) || (botsGiveWay(view) && seatedIn(view).some(({ bot }) => bot !== null));
}

function hasPower(view: TableView, id: PlayerId | null, power: Power): boolean {
  return id !== null && may(roleOf(view, id, { inPlay: isInPlay(view, id) }), power);
}

export function mayRemove(view: TableView, id: PlayerId): boolean {
  return hasPower(view, view.me, id === view.creator ? "remove-maker" : "remove");
}

/** Who can say yes to this person's claim now: the holder if they are there, else the host, or the players for the host's own. */
export function answerersOf(view: TableView, claimant: PlayerId): PlayerView[] {
  return peopleIn(view).filter(({ id, present, idle }) => {
    const power = grantingPower(view, id, claimant);
    if (power === "give-own-seat") return present || idle;
    return power !== "own-claim" && power !== "holder-decides" && present && hasPower(view, id, power);
  });
}

/** Those whose claim the view's player can answer. Send their `claims` back as the answer's `seat`. */
export function claimantsToAnswer(view: TableView): PlayerView[] {
  return view.players.filter(
    ({ id, claims }) => claims !== null && answerersOf(view, id).some((one) => one.id === view.me),
  );
}

function isAmong(devices: readonly string[], token: string): boolean {
  return devices.length > 0 && devices.includes(fingerprintOf(sha256Hex(token)));
}

/** Whether the seat of the device with this token was given away, and it can take it back. */
export function isDisplaced({ displaced }: TableView, token: string): boolean {
  return isAmong(displaced, token);
}

/** Whether the host has removed the device with this token, and not let it in again. */
export function isKeptOut({ removed }: TableView, token: string): boolean {
  return removed.some(({ devices }) => isAmong(devices, token));
}

/** Someone else who holds the table up, and from when the view's player may mark them idle. */
export function idleOffer(
  view: TableView,
  limits: Pick<TableLimits, "awayMs">,
): { player: PlayerView; at: number } | null {
  const { awaited, me } = view;
  const other = awaited?.players.find((id) => id !== me);
  const player = playerIn(view, other);
  return awaited && player && me !== null ? { player, at: awaited.since + idleMs(limits) } : null;
}

/** Whether the next deal drops the totals of an unfinished match, because the rules now count something else. */
export function dropsTotals({ players, counting, settings, champions }: TableView): boolean {
  const begun = champions.length === 0 && players.some(({ wins }) => wins > 0);
  return begun && counting !== countingOf(settings.rules);
}

/** Whether the match was shortened to what someone has already, so that the next round ends it. */
export function isTargetPassed(view: TableView): boolean {
  const goal = goalOf(view.settings);
  if (goal.rounds > 0 || goal.dropOut || view.match.playOff) return false;
  const goesOn = view.status !== "playing" && view.champions.length === 0 && !dropsTotals(view);
  const deciders = view.players.filter((player) => !player.left && !isOverByAbsence(goal, view.scores, player));
  return goesOn && deciders.some((player) => totalOf(goal, player) >= goal.target);
}
