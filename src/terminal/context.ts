import type { Hint } from "../bots/hints/hint.ts";
import type { PendingChat } from "../client/connection.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import { remembered } from "../engine/remembered.ts";
import type { View } from "../engine/view.ts";
import type { Review } from "../lab/review.ts";
import { seatsOf } from "../presenter/occupants.ts";
import { roundToPlay } from "../presenter/turn.ts";
import type { LocalTable } from "../table/local.ts";
import type { TableSession } from "../table/session.ts";
import type { PlayerId } from "../table/state.ts";
import type { TableView } from "../table/view.ts";
import type { Section, Wording } from "./wording.ts";

/** The reason that play ends with when the player has left the table for good. */
export const LEFT = "left";

/** What only an online table has. */
export interface Online {
  /** For others. */
  readonly link: string;
  readonly invitation: () => Promise<Section[]>;
  readonly connected: () => boolean;
  /** The view without the player's unanswered moves. */
  readonly confirmed: () => TableView;
  /** What the player has said that is not in the chat yet. */
  readonly pendingChat: () => readonly PendingChat[];
  /** A link that moves the seat to another device; null if the server gave none. */
  readonly transferLink: () => Promise<string | null>;
}

/** A sentence for the player that comes from outside the game, such as a failed save. */
export interface Alert {
  readonly text: string;
  /** For one that is true only for a while. */
  readonly holds?: (view: TableView) => boolean;
}

/** Alerts wait here for a listener. */
export class AlertQueue {
  readonly #waiting: Alert[] = [];
  #listener: ((alert: Alert) => void) | null = null;

  readonly post = (text: string, holds?: Alert["holds"]): void => {
    if (this.#listener) this.#listener({ text, holds });
    else this.#waiting.push({ text, holds });
  };

  listen(listener: (alert: Alert) => void): void {
    this.#listener = listener;
    for (const alert of this.#waiting.splice(0)) listener(alert);
  }
}

/** One run of the command at one table: all that the full screen, or plain mode, needs to play there. */
export interface Context {
  readonly session: TableSession;
  readonly wording: Wording;
  readonly alerts: AlertQueue;
  readonly hint: (view: View, totals?: readonly number[]) => Promise<Hint>;
  readonly review: (record: RoundRecord) => Promise<Review>;
  readonly online: Online | null;
  /** A table on this computer can be paused, and its bots hurried. */
  readonly local?: Pick<LocalTable, "pause" | "wake" | "onlyBotsAreIn" | "skipToResult">;
  readonly muted: Set<PlayerId>;
  /** Whose seat each person was first shown to ask for. */
  readonly claimsShown: Map<PlayerId, PlayerId>;
  /** Aborted when the player quits, or the table is over for them. */
  readonly ending: AbortController;
}

/** The view with its round as the player acts on it, which matters while everyone picks a card at once. */
export const toPlay = remembered((view: TableView): TableView => ({ ...view, round: roundToPlay(view) }));

type Parts = Omit<Context, "muted" | "claimsShown" | "ending"> & Partial<Context>;

export function openContext({ session, ...parts }: Parts): Context {
  const { subscribe, send, now } = session;
  return {
    ending: new AbortController(),
    ...parts,
    session: { subscribe, send, now, view: () => toPlay(session.view()) },
    muted: new Set(),
    claimsShown: new Map(),
  };
}

/** Resolves once the condition holds after a change to the table, or play has ended. */
export function until({ session, ending }: Context, holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!ending.signal.aborted && !holds()) return;
      unsubscribe();
      ending.signal.removeEventListener("abort", look);
      resolve();
    };
    const unsubscribe = session.subscribe(look);
    ending.signal.addEventListener("abort", look);
    look();
  });
}

/** Each seat's total, in a match on points. */
export function totalsOf(view: TableView): number[] | undefined {
  const totals = seatsOf(view).flatMap(({ total }) => total ?? []);
  return totals.length > 0 ? totals : undefined;
}
