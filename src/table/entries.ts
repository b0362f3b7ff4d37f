import type { Level } from "../bots/levels.ts";
import type { Card } from "../engine/cards.ts";
import type { Proof } from "../engine/records/record.ts";
import type { Deal } from "../engine/round.ts";
import type { Settings } from "./settings.ts";
import type { ChatBody, PlayerId } from "./state.ts";

/** The version of entries and snapshots, which are stored. */
export const TABLE_FORMAT = 2;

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
  | {
      readonly type: "joined";
      readonly player: PlayerId;
      readonly name: string;
      readonly bot: Level | null;
      readonly key: string | null;
      readonly sits: boolean;
    }
  | { readonly type: "left"; readonly player: PlayerId }
  | { readonly type: "renamed"; readonly player: PlayerId; readonly name: string }
  | { readonly type: "seated"; readonly player: PlayerId; readonly sits: boolean }
  | { readonly type: "ready"; readonly player: PlayerId }
  | { readonly type: "configured"; readonly settings: Settings }
  | { readonly type: "nonce"; readonly player: PlayerId; readonly nonce: string }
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
  | { readonly type: "chat"; readonly player: PlayerId; readonly body: ChatBody }
  /** If the table was waiting, the others who are absent get until `graceUntil` to come back too. */
  | { readonly type: "arrived"; readonly player: PlayerId; readonly graceUntil: number }
  | { readonly type: "departed"; readonly player: PlayerId; readonly awayAt: number }
  | { readonly type: "away"; readonly player: PlayerId }
  | { readonly type: "claimed"; readonly player: PlayerId; readonly claims: PlayerId | null }
  | { readonly type: "claim-granted"; readonly player: PlayerId; readonly becomes: PlayerId }
  | {
      readonly type: "transfer-offered";
      readonly player: PlayerId;
      readonly codeHash: string;
      readonly expiresAt: number;
    }
  | { readonly type: "transferred"; readonly player: PlayerId; readonly key: string };

export type Entry = Fact & { readonly at: number };
export type EntryOf<Type extends Fact["type"]> = Extract<Entry, { type: Type }>;
