import type { Level } from "../bots/levels.ts";
import type { Card } from "../engine/cards.ts";
import type { Proof } from "../engine/records/record.ts";
import type { Deal } from "../engine/round.ts";
import type { AvatarId } from "./avatars.ts";
import type { Settings } from "./settings.ts";
import type { ChatBody, Player, PlayerId } from "./state.ts";

/**
 * The version of entries and snapshots, which are stored. An entry is read by the rules of its own format: that of
 * `created`, or of the last `upgraded` before it.
 */
export const TABLE_FORMAT = 3;

/** Something that happened at a table. It is plain data, and holds whatever chance or a bot decided. */
export type Fact =
  | {
      readonly type: "created";
      readonly format: number;
      readonly online: boolean;
      readonly settings: Settings;
      readonly secret: string;
      readonly botSeed: string;
    }
  /** The entries that follow are of a later format. An older server fails on this one, and so can't misread them. */
  | { readonly type: "upgraded"; readonly format: number }
  | {
      readonly type: "joined";
      readonly player: PlayerId;
      readonly name: string;
      readonly avatar?: AvatarId;
      readonly bot: Level | null;
      readonly key: string | null;
      readonly sits: boolean;
      readonly visitor?: Player["visitor"];
      readonly stranger?: boolean;
      /** The player made the table, and whoever was given their seat has left with it. */
      readonly maker?: boolean;
    }
  /** The player plays on with the cards of a bot, or of someone who has left. */
  | { readonly type: "took-over"; readonly player: PlayerId; readonly from: PlayerId }
  | { readonly type: "drop-in"; readonly allowed: boolean }
  | { readonly type: "left"; readonly player: PlayerId }
  /** The player leaves, and their devices stay out until `let-in`. */
  | { readonly type: "removed"; readonly player: PlayerId }
  | { readonly type: "let-in"; readonly player: PlayerId }
  | { readonly type: "locked"; readonly locked: boolean }
  | { readonly type: "listed"; readonly listed: boolean }
  | { readonly type: "made-public" }
  | { readonly type: "renamed"; readonly player: PlayerId; readonly name: string }
  | { readonly type: "avatar-chosen"; readonly player: PlayerId; readonly avatar: AvatarId | null }
  | { readonly type: "seated"; readonly player: PlayerId; readonly sits: boolean }
  | { readonly type: "gave-way"; readonly player: PlayerId }
  | { readonly type: "ready" | "unready"; readonly player: PlayerId }
  | { readonly type: "editing"; readonly editing: boolean }
  | { readonly type: "configured"; readonly settings: Settings }
  | { readonly type: "nonce"; readonly player: PlayerId; readonly nonce: string; readonly next?: string }
  | {
      readonly type: "dealt";
      readonly seats: readonly PlayerId[];
      readonly deal: Required<Deal>;
      readonly proof: Proof | null;
      readonly nextSecret: string;
    }
  | {
      readonly type: "moved";
      readonly seat: number;
      readonly move: string;
      readonly by: "player" | "bot" | "clock";
      readonly id?: string;
      readonly botCalls?: boolean;
    }
  /** A card to give, picked before its turn. A `moved` follows when that comes. */
  | { readonly type: "picked"; readonly seat: number; readonly card: Card; readonly id: string }
  /** Without a player, because the round went round in a circle. */
  | { readonly type: "called-off"; readonly player?: PlayerId }
  /** The table couldn't be reached for a while, or its clock was set back, so its clocks start again. */
  | { readonly type: "resumed"; readonly graceUntil: number }
  | { readonly type: "chat"; readonly player: PlayerId; readonly body: ChatBody }
  /** If the table was waiting, the others who are absent get until `graceUntil` to come back too. */
  | { readonly type: "arrived"; readonly player: PlayerId; readonly graceUntil: number }
  | { readonly type: "departed"; readonly player: PlayerId; readonly awayAt: number }
  | { readonly type: "away"; readonly player: PlayerId }
  /** Away, though connected. If they were host, the role goes to the one who asked. */
  | { readonly type: "idle"; readonly player: PlayerId; readonly by: PlayerId }
  | { readonly type: "claimed"; readonly player: PlayerId; readonly claims: PlayerId | null }
  | { readonly type: "claim-approved"; readonly player: PlayerId; readonly approval: "lend" | "give" }
  | { readonly type: "claim-refused"; readonly player: PlayerId; readonly by: PlayerId }
  | {
      readonly type: "claim-granted";
      readonly player: PlayerId;
      readonly becomes: PlayerId;
      /** The devices that had the seat can take it back. */
      readonly reversible?: boolean;
      /** On the maker's word: not even devices that lost the seat earlier can take it back. */
      readonly final?: boolean;
      /** Format 2 only. */
      readonly lent?: boolean;
      /** As in `arrived`. Format 1 had none. */
      readonly graceUntil?: number;
    }
  | { readonly type: "taken-back"; readonly player: PlayerId; readonly key: string; readonly graceUntil: number }
  /** Format 2 only. The devices that the seat was lent to are `kept` as its holder's own, or shut out. */
  | { readonly type: "loan-ended"; readonly player: PlayerId; readonly kept: boolean }
  | {
      readonly type: "transfer-offered";
      readonly player: PlayerId;
      readonly codeHash: string;
      readonly expiresAt: number;
      /** Format 2 only. */
      readonly lent?: boolean;
    }
  | { readonly type: "transferred"; readonly player: PlayerId; readonly key: string };

export type Entry = Fact & { readonly at: number };
export type EntryOf<Type extends Fact["type"]> = Extract<Entry, { type: Type }>;
