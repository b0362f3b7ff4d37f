// The player's part in a fair deal: give a nonce, and note what was seen, to check the round's record against later.
import type { Witness as Witnessed } from "../engine/records/verify.ts";
import type { Outcome, RequestOf } from "../table/commands.ts";
import { randomHex } from "../table/random.ts";
import type { TableView } from "../table/view.ts";

export type { Witnessed };

/** One table's notes by round number. A `Map` will do; one that is stored outlasts a reload. */
export interface WitnessLog {
  get(round: number): Witnessed | undefined;
  set(round: number, witnessed: Witnessed): unknown;
}

export class Witness {
  readonly #log: WitnessLog;
  readonly #send: (request: RequestOf<"nonce">) => Promise<Outcome>;
  #offer: { readonly commitment: string; readonly nonce: string; open: boolean } | null = null;

  constructor(log: WitnessLog, send: (request: RequestOf<"nonce">) => Promise<Outcome>) {
    this.#log = log;
    this.#send = send;
  }

  of(round: number): Witnessed {
    return this.#log.get(round) ?? {};
  }

  see(view: TableView): void {
    const { roundNumber, round, nextCommitment } = view;
    this.#note(roundNumber + 1, "commitment", nextCommitment);
    const deal = round?.history[0];
    if (round?.seat != null && deal?.type === "deal") {
      this.#note(roundNumber, "seat", round.seat);
      this.#note(roundNumber, "hand", deal.hands[round.seat] ?? undefined);
    }
    if (view.me !== null && view.nonce === "") void this.#giveNonce(roundNumber + 1, nextCommitment);
  }

  /** The first value is kept, so a server can't replace it later. */
  #note<Field extends keyof Witnessed>(round: number, field: Field, value: Witnessed[Field]): void {
    const noted = this.of(round);
    if (noted[field] === undefined) this.#log.set(round, { ...noted, [field]: value });
  }

  async #giveNonce(round: number, commitment: string): Promise<void> {
    if (this.#offer?.commitment !== commitment) this.#offer = { commitment, nonce: randomHex(16), open: true };
    const offer = this.#offer;
    if (!offer.open) return;
    offer.open = false;
    const outcome = await this.#send({ type: "nonce", commitment, nonce: offer.nonce });
    if (outcome.ok) this.#log.set(round, { ...this.of(round), nonce: offer.nonce });
    else offer.open = outcome.code === "unavailable";
  }
}
