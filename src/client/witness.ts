// The player's part in a fair deal: give a nonce, and note what was seen, to check the round's record against later.
import { commitmentOf } from "../engine/records/record.ts";
import type { Witness as Seen } from "../engine/records/verify.ts";
import type { Outcome, RequestOf } from "../table/commands.ts";
import { randomHex } from "../table/random.ts";
import type { PlayerId } from "../table/state.ts";
import type { TableView } from "../table/view.ts";

/** A device's notes on one deal. */
export interface Witnessed extends Seen {
  /** The nonce that this device will give. Its hash goes to the table one deal ahead. */
  readonly nextNonce?: string;
  /** The hashes of the others' nonces, as they stood before this device gave its own. */
  readonly pledged?: Readonly<Record<PlayerId, string>>;
}

/** One table's notes by round number. A `Map` will do; one that is stored outlasts a reload. */
export interface WitnessLog {
  get(round: number): Witnessed | undefined;
  set(round: number, witnessed: Witnessed): unknown;
}

export class Witness {
  readonly #log: WitnessLog;
  readonly #send: (request: RequestOf<"nonce">) => Promise<Outcome>;
  /** The player and the commitment that a nonce was last sent for. */
  #offered: string | null = null;

  constructor(log: WitnessLog, send: (request: RequestOf<"nonce">) => Promise<Outcome>) {
    this.#log = log;
    this.#send = send;
  }

  of(round: number): Witnessed {
    return this.#log.get(round) ?? {};
  }

  see(view: TableView): void {
    if (view.nextCommitment === "") return;
    this.#note(view.roundNumber + 1, { commitment: view.nextCommitment });
    this.#seeDeal(view);
    if (view.nonce === "" && view.players.some(({ id }) => id === view.me)) void this.#giveNonce(view);
  }

  #seeDeal({ roundNumber, round, seats, players }: TableView): void {
    const { seat, nonce, pledged = {} } = this.of(roundNumber);
    const deal = round?.history[0];
    if (seat !== undefined || round === null || deal?.type !== "deal") return;
    if (round.seat === null) {
      // A watcher's nonce is no part of the deal, even if they take over a bot's hand later.
      if (nonce !== undefined) this.#log.set(roundNumber, { ...this.of(roundNumber), nonce: undefined });
      return;
    }
    this.#note(roundNumber, {
      seat: round.seat,
      hand: deal.hands[round.seat] ?? undefined,
      pledges: seats.map((id) => pledged[id] ?? ""),
      bots: seats.flatMap((id, index) => (players.some((player) => player.id === id && player.bot) ? [index] : [])),
    });
  }

  /** The first value is kept, so a server can't replace it later. */
  #note(round: number, seen: Witnessed): Witnessed {
    const noted = this.of(round);
    if (Object.keys(seen).some((field) => !(field in noted))) this.#log.set(round, { ...seen, ...noted });
    return { ...seen, ...noted };
  }

  async #giveNonce({ me, roundNumber, nextCommitment: commitment, players }: TableView): Promise<void> {
    const offer = `${me ?? ""} ${commitment}`;
    if (this.#offered === offer) return;
    this.#offered = offer;
    const round = roundNumber + 1;
    const pledged = Object.fromEntries(players.flatMap(({ id, pledge }) => (pledge ? [[id, pledge]] : [])));
    const { nextNonce: nonce = "" } = this.#note(round, { nextNonce: randomHex(16), pledged });
    const { nextNonce = "" } = this.#note(round + 1, { nextNonce: randomHex(16) });
    const outcome = await this.#send({ type: "nonce", commitment, nonce, next: commitmentOf(nextNonce) });
    if (outcome.ok) this.#log.set(round, { ...this.of(round), nonce });
    else if (outcome.code === "unavailable") this.#offered = null;
  }
}
