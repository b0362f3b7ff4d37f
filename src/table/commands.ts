import type { Level } from "../bots/levels.ts";
import type { Refusal } from "../engine/moves.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { Round } from "../engine/round.ts";
import type { Fact } from "./entries.ts";
import type { SettingsChange } from "./settings.ts";
import type { PlayerId, Reaction } from "./state.ts";

/** What a person at a table can ask for. */
export type Request =
  /** `move` is notation. `seq` is the view it was made from, and `id` makes sending it twice harmless. */
  | { readonly type: "move"; readonly move: string; readonly seq: number; readonly id: string }
  | { readonly type: "nonce"; readonly commitment: string; readonly nonce: string }
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "react"; readonly reaction: Reaction }
  | { readonly type: "rename"; readonly name: string }
  /** Take, or give up, a seat from the next deal on. */
  | { readonly type: "sit" }
  | { readonly type: "stand" }
  /** Between rounds. Once all but the host are ready, the table soon deals by itself. */
  | { readonly type: "ready" }
  | { readonly type: "leave" }
  /** Ask the host for the place of the person with this name; null withdraws the question. */
  | { readonly type: "claim"; readonly name: string | null }
  // The rest are the host's.
  | { readonly type: "start" }
  | { readonly type: "configure"; readonly settings: SettingsChange }
  | { readonly type: "add-bot"; readonly level: Level }
  | { readonly type: "remove"; readonly player: PlayerId }
  | { readonly type: "answer-claim"; readonly player: PlayerId; readonly grant: boolean };

export type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;

/** A deal, and the moves already made in it, for playing on from the middle of a record. */
export type Arrangement = Pick<RoundRecord, "deal" | "moves">;

/** Everything that can change a table. Keys and codes are hashes: a table never holds a token. */
export type Command =
  | { readonly type: "request"; readonly player: PlayerId; readonly request: Request }
  | { readonly type: "join"; readonly name: string; readonly key: string | null }
  | { readonly type: "seat-bot"; readonly level: Level; readonly name?: string }
  | { readonly type: "presence"; readonly player: PlayerId; readonly present: boolean }
  | { readonly type: "offer-transfer"; readonly player: PlayerId; readonly codeHash: string }
  | { readonly type: "redeem-transfer"; readonly codeHash: string; readonly key: string }
  | { readonly type: "arrange"; readonly arrangement: Arrangement }
  /** Does the duty that is due, if any. A bot's turn needs its `thought`, made in that very position. */
  | { readonly type: "tick"; readonly thought?: { readonly round: Round; readonly move: string } };

export const TABLE_REFUSALS = [
  "unknown-player",
  "not-host",
  "not-seated",
  "no-round",
  "round-in-progress",
  "cannot-deal",
  "stale",
  "too-soon",
  "bad-move",
  "bad-settings",
  "bad-name",
  "bad-chat",
  "seats-full",
  "table-full",
  "no-such-player",
  "already-playing",
  "wrong-commitment",
  "nonce-given",
  "bad-code",
  "bad-request",
  "too-fast",
  "table-limit",
  /** Storage or the line failed, so the outcome is unknown: send it again. */
  "unavailable",
] as const;

export type TableRefusal = (typeof TABLE_REFUSALS)[number];

export interface Refused {
  readonly ok: false;
  readonly code: TableRefusal | Refusal;
  /** An English sentence with the particulars, where the code alone doesn't give the cause. */
  readonly detail?: string;
}

export type Outcome = { readonly ok: true } | Refused;

/** No facts means that all is well already, as with a move sent twice. */
export type Decision = { readonly ok: true; readonly facts: readonly Fact[] } | Refused;

export function accept(...facts: Fact[]): Decision {
  return { ok: true, facts };
}

export function refuse(code: Refused["code"], detail?: string): Refused {
  return detail === undefined ? { ok: false, code } : { ok: false, code, detail };
}
