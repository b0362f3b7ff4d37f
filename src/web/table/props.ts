import type { ReactNode } from "react";
import type { Hint } from "../../bots/hints/hint.ts";
import type { Card } from "../../engine/cards.ts";
import type { Move, TurnMove } from "../../engine/moves.ts";
import type { View } from "../../engine/view.ts";
import type { SeatInfo } from "../../presenter/standings.ts";
import type { Settings } from "../../table/settings.ts";

export interface TurnClock {
  /** When it runs out, on the clock of `now`. */
  readonly deadline: number;
  /** How long a whole turn is. */
  readonly seconds: number;
}

/** What a page adds to any table. */
export interface TableSlots {
  /** The start of the top bar. */
  readonly menu?: ReactNode;
  /** The end of the top bar; a phone has room for two icon buttons. */
  readonly tools?: ReactNode;
  /** A strip under the top bar. */
  readonly banner?: ReactNode;
  /** Gives the table a Hint button. */
  readonly hint?: (view: View) => Promise<Hint>;
  /** Turns helper mode on or off, whatever the device's preference says. */
  readonly helper?: boolean;
}

export interface TableProps extends TableSlots {
  readonly view: View;
  readonly seats: readonly SeatInfo[];
  /** Answers with null, or with a sentence that says why the move is refused. Without it the table is read-only. */
  readonly onMove?: (move: Move) => Promise<string | null> | string | null;
  readonly callStyle?: Settings["callStyle"];
  readonly clock?: TurnClock | null;
  /** When the exposed seat may first be caught. */
  readonly catchableAt?: number | null;
  readonly now?: () => number;
  /** Shows every seat's cards. */
  readonly hands?: readonly (readonly Card[])[];
  /** The seat at the bottom; by default the view's. */
  readonly bottom?: number;
  /** No sound, vibration or announcements. */
  readonly quiet?: boolean;
  /** A move to point the way to, tap by tap. */
  readonly suggested?: TurnMove;
  /** What each seat is saying. */
  readonly bubbles?: Readonly<Record<number, ReactNode>>;
  /** The middle of the top bar. */
  readonly title?: ReactNode;
  /** Takes the place of the buttons. */
  readonly footer?: ReactNode;
  /** Hides all but the top bar and the banner, as the result does. */
  readonly cover?: ReactNode;
  /** Laid over the felt. */
  readonly children?: ReactNode;
}
