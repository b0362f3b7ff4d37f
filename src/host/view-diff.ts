import { concerns } from "../engine/events.ts";
import { secretsIn } from "../engine/view.ts";
import type { ServerMessage } from "../protocol/messages.ts";
import { diffViews, type Patch } from "../protocol/patch.ts";
import { seatOf, type PlayerId, type TableState } from "../table/state.ts";
import { ownFields } from "../table/view.ts";
import { isMember, sharedView, tableView } from "../table/online/view.ts";

function encode(patch: Patch): string {
  return JSON.stringify({ type: "patch", patch } satisfies ServerMessage);
}

/** What happened between two states of a table. Most sockets learn the same of it, so that is worked out once. */
export class ViewDiff {
  readonly before: TableState;
  readonly after: TableState;
  /** What all learn who have joined by name. */
  readonly #common: Patch | null;
  #forPassersBy: Patch | null | undefined;
  readonly #eventsSeen: number;
  #message: string | undefined;

  constructor(before: TableState, after: TableState) {
    const { game } = before;
    this.before = before;
    this.after = after;
    this.#eventsSeen = game !== null && game.number === after.game?.number ? game.round.eventCount : 0;
    this.#common = diffViews(sharedView(before, Infinity), sharedView(after, this.#eventsSeen));
  }

  /** The patch as a message. The common one is encoded once for any number of sockets. */
  messageFor(player: PlayerId | null): string | null {
    const patch = this.patchFor(player);
    if (patch === null) return null;
    return patch === this.#common ? (this.#message ??= encode(patch)) : encode(patch);
  }

  /** What all learn, and what only this player may know. It is no use where `needsWholeView`. */
  patchFor(player: PlayerId | null): Patch | null {
    if (player === null) return (this.#forPassersBy ??= this.#fromOutside(null));
    if (!isMember(this.after, player)) return this.#fromOutside(player);
    const patch = this.#withOwnCards(player) ?? this.#common;
    const [before, after] = [ownFields(this.before, player), ownFields(this.after, player)];
    const isSame =
      before.nonce === after.nonce &&
      before.earlyPick === after.earlyPick &&
      before.seatCodeUntil === after.seatCodeUntil;
    return isSame ? patch : { ...patch, ...after };
  }

  #fromOutside(visitor: PlayerId | null): Patch | null {
    return diffViews(tableView(this.before, visitor, Infinity), tableView(this.after, visitor, this.#eventsSeen));
  }

  #withOwnCards(player: PlayerId): Patch | null {
    const [common, after] = [this.#common, this.after];
    const seat = seatOf(after, player);
    if (seat === null || after.game === null || common?.events === undefined) return null;
    if (!common.events.some((event) => concerns(event, seat))) return null;
    const own = after.game.round.view(seat, this.#eventsSeen, { legal: false });
    return { ...common, round: { ...common.round, ...secretsIn(own) }, events: own.history };
  }
}
