import type { Move } from "../engine/moves.ts";
import { formatMove } from "../engine/notation.ts";
import type { Outcome, Request } from "./commands.ts";
import { randomHex } from "./random.ts";
import type { TableView } from "./view.ts";

/** One person's place at a table, local or online. Screens know a table only through this. */
export interface TableSession {
  /** The same object until something changes. */
  readonly view: () => TableView;
  /** Returns a function that unsubscribes. */
  readonly subscribe: (listener: () => void) => () => void;
  readonly send: (request: Request) => Promise<Outcome>;
  /** The time on the table's clock, to compare with the view's times. */
  readonly now: () => number;
}

/** Sends a move made from the session's current view. */
export function sendMove(session: TableSession, move: Move | string): Promise<Outcome> {
  const written = typeof move === "string" ? move : formatMove(move);
  return session.send({ type: "move", move: written, seq: session.view().seq, id: randomHex(8) });
}
