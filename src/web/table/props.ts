import type { ReactNode } from "react";
import type { Hint } from "../../bots/hints/hint.ts";
import type { Card } from "../../engine/cards.ts";
import type { Move, Refusal, TurnMove } from "../../engine/moves.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import type { View } from "../../engine/view.ts";
import type { SeatInfo } from "../../presenter/occupants.ts";
import type { Settings } from "../../table/settings.ts";

export interface TurnClock {
  /** When the turn runs out, on the clock of `now`. */
  readonly deadline: number;
  /** How long a whole turn is. */
  readonly seconds: number;
}

export interface RefusedMove {
  readonly view: View;
  readonly move: Move;
  readonly code: Refusal;
}

/** What a page adds to any table. */
export interface TableSlots {
  /** The start of the top bar. */
  readonly menu?: ReactNode;
  /** The end of the top bar; a phone has room for two icon buttons. */
  readonly tools?: ReactNode;
  /** A strip under the top bar. */
  readonly banner?: ReactNode;
  /** Gives the table a Hint button. `totals` are the seats' points in the match. */
  readonly hint?: (view: View, totals: readonly number[]) => Promise<Hint>;
  /** Turns helper mode on or off, whatever the device's preference says. */
  readonly helper?: boolean;
  /** Shows only the hand and its buttons, large, because a big screen shows the rest. */
  readonly handOnly?: boolean;
  /** One button that takes the place of the player's buttons. */
  readonly action?: ReactNode;
  /** Lies just above the hand, where the table's own questions do. */
  readonly question?: ReactNode;
  /** Gives a button to show with the reason why a card was refused. */
  readonly afterRefusal?: (refused: RefusedMove) => ReactNode;
  /** Called as the rules, the moves or the scores are opened and closed. */
  readonly onReading?: (reading: boolean) => void;
  /** More shortcuts, by their key in lower case. */
  readonly keys?: Readonly<Record<string, (() => void) | undefined>>;
}

export interface TableProps extends TableSlots {
  readonly view: View;
  readonly seats: readonly SeatInfo[];
  /** The number of the table's last entry that the view includes. The page states it once it is drawn. */
  readonly seq?: number;
  /** Answers with null, or with a sentence that says why the move is refused. Without it the table is read-only. */
  readonly onMove?: (move: Move) => Promise<string | null> | string | null;
  readonly callStyle?: Settings["callStyle"];
  readonly clock?: TurnClock | null;
  /** When the exposed seat may first be caught. */
  readonly catchableAt?: number | null;
  readonly now?: () => number;
  /** The rules to read up on, if they are no longer the round's. */
  readonly nextRules?: Rules;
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
  /** Runs along the bottom, in place of the buttons. */
  readonly footer?: ReactNode;
  /** Hides all but the top bar and the banner, as the result does. */
  readonly cover?: ReactNode;
  /** Lies over the felt. */
  readonly children?: ReactNode;
}
