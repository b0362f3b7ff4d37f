import type { Hint } from "../bots/hints/hint.ts";
import type { View } from "../engine/view.ts";
import type { TableSession } from "../table/session.ts";
import type { PlayerId } from "../table/state.ts";
import type { TableView } from "../table/view.ts";
import type { Wording } from "./wording.ts";

/** The reason that play ends with when the player has left the table for good. */
export const LEFT = "left";

/** What only an online table has. */
export interface Online {
  readonly link: string;
  readonly connected: () => boolean;
  /** The view without the player's unanswered moves. */
  readonly confirmed: () => TableView;
  /** A link that moves the seat to another device; null if the server gave none. */
  readonly transferLink: () => Promise<string | null>;
}

/** Sentences for the player that come from outside the game, such as a failed save. They wait for a listener. */
export class AlertQueue {
  readonly #waiting: string[] = [];
  #listener: ((alert: string) => void) | null = null;

  readonly post = (alert: string): void => {
    if (this.#listener) this.#listener(alert);
    else this.#waiting.push(alert);
  };

  listen(listener: (alert: string) => void): void {
    this.#listener = listener;
    for (const alert of this.#waiting.splice(0)) listener(alert);
  }
}

/** One run of the command at one table: all that the full screen, or plain mode, needs to play there. */
export interface Context {
  readonly session: TableSession;
  readonly wording: Wording;
  readonly alerts: AlertQueue;
  readonly hint: (view: View) => Promise<Hint>;
  readonly online: Online | null;
  readonly muted: Set<PlayerId>;
  /** Aborted when the player quits, or the table is over for them. */
  readonly ending: AbortController;
}

export function openContext(parts: Omit<Context, "muted" | "ending">): Context {
  return { ...parts, muted: new Set(), ending: new AbortController() };
}
