import { concerns } from "../../engine/events.ts";
import { secretsIn } from "../../engine/view.ts";
import { diffViews, type Patch } from "../../protocol/patch.ts";
import { seatOf, type PlayerId, type TableState } from "../../table/state.ts";
import { ownFields, tableView } from "../../table/view.ts";

/** An event in Socket.IO's wire format, so that it is encoded once for any number of sockets. */
export type Packet = string;

function patchPacket(patch: Patch): Packet {
  return `2["patch",${JSON.stringify(patch)}]`;
}

/** What happened between two states of a table. Most sockets learn the same of it, so that is worked out once. */
export class ViewDiff {
  readonly before: TableState;
  readonly after: TableState;
  /** What a spectator learns. */
  readonly #common: Patch | null;
  readonly #eventsSeen: number;
  #packet: Packet | undefined;

  constructor(before: TableState, after: TableState) {
    const { game } = before;
    this.before = before;
    this.after = after;
    this.#eventsSeen = game !== null && game.number === after.game?.number ? game.round.eventCount : 0;
    this.#common = diffViews(tableView(before, null, Infinity), tableView(after, null, this.#eventsSeen));
  }

  packetFor(player: PlayerId | null): Packet | null {
    const patch = this.patchFor(player);
    if (patch === null) return null;
    return patch === this.#common ? (this.#packet ??= patchPacket(patch)) : patchPacket(patch);
  }

  /** What a spectator learns, and what only this player may know. */
  patchFor(player: PlayerId | null): Patch | null {
    if (player === null) return this.#common;
    const patch = this.#withOwnCards(player) ?? this.#common;
    const [before, after] = [ownFields(this.before, player), ownFields(this.after, player)];
    return before.nonce === after.nonce && before.earlyPick === after.earlyPick ? patch : { ...patch, ...after };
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
