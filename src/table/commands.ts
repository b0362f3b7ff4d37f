import type { BotOptions, Level } from "../bots/levels.ts";
import type { Refusal, TurnMove } from "../engine/moves.ts";
import type { RoundRecord } from "../engine/records/record.ts";
import type { View } from "../engine/view.ts";
import type { Round } from "../engine/round.ts";
import type { AvatarId } from "./avatars.ts";
import type { Fact } from "./entries.ts";
import type { TableRefusal } from "./refusals.ts";
import type { OpenTables, SettingsChange, TableLimits } from "./settings.ts";
import type { PlayerId, Reaction } from "./state.ts";

/** What a person at a table can ask for. Who may ask for what is in powers.ts. */
export type Request =
  /** `move` is notation. `seq` is the view it was made from, and `id` makes sending it twice harmless. */
  | { readonly type: "move"; readonly move: string; readonly seq: number; readonly id: string }
  /** `next` is the SHA-256 of the nonce that they will give for the deal after. */
  | { readonly type: "nonce"; readonly commitment: string; readonly nonce: string; readonly next?: string }
  | { readonly type: "say"; readonly text: string; readonly id?: string }
  | { readonly type: "react"; readonly reaction: Reaction; readonly id?: string }
  | { readonly type: "rename"; readonly name: string }
  /** With null, they are shown by their initial. */
  | { readonly type: "choose-avatar"; readonly avatar: AvatarId | null }
  /** Take, or give up, a seat from the next deal on. */
  | { readonly type: "sit" }
  | { readonly type: "stand" }
  /** Between rounds. Once all but the host are ready, the table soon deals by itself. */
  | { readonly type: "ready" }
  | { readonly type: "unready" }
  | { readonly type: "leave" }
  /** Count someone who keeps the table waiting as away. Any request of theirs, such as `back`, undoes it. */
  | { readonly type: "mark-idle"; readonly player: PlayerId }
  | { readonly type: "back" }
  /** Ask for the place of the person with this name; null withdraws the question. */
  | { readonly type: "claim"; readonly name: string | null }
  /** `player` asked, and `seat` is whose place they were shown to ask for. */
  | { readonly type: "answer-claim"; readonly player: PlayerId; readonly grant: boolean; readonly seat?: PlayerId }
  /** Deal again in place of a round that goes round in a circle. */
  | { readonly type: "end-circle"; readonly round: number }
  | { readonly type: "start" }
  /** `round` is the view's `roundNumber`, so that a late request can't stop the next round. */
  | { readonly type: "call-off"; readonly round: number }
  | { readonly type: "editing"; readonly editing: boolean }
  | { readonly type: "configure"; readonly settings: SettingsChange }
  | { readonly type: "add-bot"; readonly level: Level }
  | { readonly type: "remove"; readonly player: PlayerId }
  | { readonly type: "let-in"; readonly player: PlayerId }
  | { readonly type: "lock"; readonly locked: boolean }
  | { readonly type: "drop-in"; readonly allowed: boolean }
  | { readonly type: "list"; readonly listed: boolean };

export type Tick = Extract<Command, { type: "tick" }>;
export type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;

/** A deal, and the moves already made in it, for playing on from the middle of a record. */
export type Arrangement = Pick<RoundRecord, "deal" | "moves">;

export interface Newcomer {
  readonly name: string;
  readonly avatar?: AvatarId;
  readonly key: string | null;
  /**
   * A `screen` shows the table, and has no name. A `claimant` waits at the door, even a locked one, for the seat of the
   * person with this name. A `stranger` is refused unless they will soon hold cards.
   */
  readonly as?: "screen" | "claimant" | "stranger";
}

/** Everything that can change a table. Keys and codes are hashes: a table never holds a token. */
export type Command =
  | { readonly type: "request"; readonly player: PlayerId; readonly key?: string; readonly request: Request }
  | ({ readonly type: "join" } & Newcomer)
  | { readonly type: "presence"; readonly player: PlayerId; readonly present: boolean }
  | { readonly type: "offer-transfer"; readonly player: PlayerId; readonly key?: string; readonly codeHash: string }
  | { readonly type: "redeem-transfer"; readonly codeHash: string; readonly key: string }
  /** Does the duty that is due, if any. A bot's turn needs its `thought`, made in that very position. */
  | {
      readonly type: "tick";
      readonly thought?: { readonly round: Round; readonly move: string };
    };

/** `chooseInstantMove`. It is handed in, so that a web page can deal before it has fetched the bots. */
export type ThinkAtOnce = (view: View, bot: BotOptions) => TurnMove;

/** All that a decision takes from outside. */
export interface Context {
  readonly now: number;
  readonly limits: TableLimits;
  readonly newSecret: () => string;
  /** When the last outage ended. Nobody is blamed for time before that. */
  readonly reachableSince?: number;
  readonly openTables?: OpenTables;
}

/** When someone who is absent now will count as away. */
export function graceUntil({ now, limits }: Context): number {
  return now + limits.awayMs;
}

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
