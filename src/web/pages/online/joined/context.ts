import { createContext, use, type ReactElement, type ReactNode } from "react";
import type { Connection, ConnectionStatus } from "../../../../client/connection.ts";
import type { Request } from "../../../../table/commands.ts";
import type { PlayerId } from "../../../../table/state.ts";
import type { PlayerView, TableView } from "../../../../table/view.ts";

/** A person's connection to a table that they have joined. */
export interface Membership {
  readonly table: string;
  readonly token: string;
  readonly connection: Connection;
  readonly status: ConnectionStatus;
  readonly view: TableView;
  readonly me: PlayerView;
}

export interface JoinedTable extends Membership {
  readonly isHost: boolean;
  /** Sends a request, and shows why if it is refused. Answers whether it was accepted. */
  readonly ask: (request: Request) => Promise<boolean>;
  /** Opens a sheet over those that are open. Its props stay as they are, so it reads what can change from here. */
  readonly open: (sheet: ReactElement) => void;
  /** Closes the top sheet. */
  readonly close: () => void;
  readonly closeAll: () => void;
}

export const JoinedTableContext = createContext<JoinedTable | null>(null);

export function useJoinedTable(): JoinedTable {
  const joined = use(JoinedTableContext);
  if (joined === null) throw new Error("This belongs inside a JoinedScreen.");
  return joined;
}

/** What `JoinedScreen` gives to the lobby and to the game. */
export interface ScreenProps {
  readonly title: string;
  readonly tools: ReactNode;
  readonly bubbles: Readonly<Record<PlayerId, ReactNode>>;
}
