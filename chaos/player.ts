import { setTimeout as sleep } from "node:timers/promises";
import { chooseInstantMove } from "../src/bots/instant.ts";
import { Connection } from "../src/client/connection.ts";
import { formatMove } from "../src/engine/notation.ts";
import { newEvidence, noteAnswer, noteMessage } from "./evidence.ts";
import { openTap } from "./tap.ts";

const THINK_MS = 150;
/** One move in so many is sent twice, and as often another move races it. */
const RESEND_ODDS = 8;

export function pick(rng, list) {
  return list[rng.below(list.length)];
}

/** A card to give may be picked early, and counts as a move once the seats before have picked theirs. */
function turnsUntilOwn({ turn, seat, direction, sizes, out, bankrupt }) {
  let turns = 0;
  for (let other = turn; other !== seat; other = (other + direction + sizes.length) % sizes.length) {
    if (!out.includes(other) && !bankrupt.includes(other)) turns++;
  }
  return turns;
}

/** A person, played through the same client as the web game. Without a token it watches. */
export class Player {
  evidence;
  counts = { acknowledged: 0, doubled: 0, raced: 0, early: 0 };
  /** Whether, as host, it deals another round. */
  #dealing = true;
  #seat;
  #tap;
  #connection;
  #busy = false;
  #nextId = 0;

  /** It only moves if its `habit` is `plays`. */
  static async sit({ site, rng, table, name, token, habit = "plays" }) {
    const player = new Player();
    player.evidence = newEvidence(name, token);
    player.#seat = { site, rng, table, token, habit };
    player.#tap = await openTap(
      () => pick(rng, site.living()),
      (...message) => noteMessage(player.evidence, ...message),
    );
    player.#connection = new Connection({ base: player.#tap.base, table, token });
    await player.#connection.ready();
    return player;
  }

  get line() {
    return this.#tap;
  }

  view = () => this.#connection.confirmed();
  witnessed = (round) => this.#connection.witnessed(round);
  send = (request) => this.#connection.send(request);

  describe() {
    const { seq, status, waiting, round } = this.view();
    const known = {
      ...this.#connection.status(),
      seq,
      status,
      waiting,
      seat: round?.seat,
      turn: round?.turn,
      busy: this.#busy,
    };
    return `  ${this.evidence.name}: ${JSON.stringify(known)}`;
  }

  begin() {
    this.#connection.subscribe(() => void this.#act());
    void this.#act();
  }

  /** Tries to reconnect now, as a page does when it wakes. */
  wake = () => this.#connection.check();

  /** After a used-up quota a client waits up to a minute by design, which is longer than a table may stand still. */
  wakeIfOverQuota() {
    if (this.#connection.status().overQuota) this.wake();
  }

  /** Deals no more, and plays at once, even if it idled, so that the last round ends soon. */
  finish() {
    this.#dealing = false;
    if (this.#seat.habit === "idles") this.#seat.habit = "plays";
    if (this.view().host === this.view().me) void this.send({ type: "configure", settings: { paceMs: 0 } });
    void this.#act();
  }

  /** Goes without a word, and never comes back. */
  desert() {
    this.evidence.deserted = true;
    this.close();
  }

  close() {
    this.#connection.close();
    this.#tap.close();
  }

  #nextAction() {
    const view = this.view();
    if (view.me === null || this.#connection.status().state !== "connected") return null;
    if (view.status !== "playing")
      return this.#dealing && view.host === view.me ? () => this.send({ type: "start" }) : null;
    const mayMove = view.round.legal.length > 0 || view.yetToPick.includes(view.round.seat);
    return mayMove && this.#seat.habit === "plays" ? () => this.#move(view) : null;
  }

  async #act() {
    if (this.#busy) return;
    this.#busy = true;
    while (this.#nextAction() !== null) {
      await sleep(this.#dealing ? this.#seat.rng.below(THINK_MS) : 1);
      await this.#nextAction()?.();
    }
    this.#busy = false;
  }

  /** Some moves are random, so that a move which was lost is unlikely to be made again just so. */
  #choose({ round, roundNumber, seq }, level) {
    const id = `${this.#nextId++}`;
    const { rng } = this.#seat;
    const isEarly = round.turn !== round.seat;
    if (isEarly) this.counts.early++;
    const move = isEarly
      ? `give ${pick(rng, round.hand)}`
      : formatMove(chooseInstantMove(round, { level, seed: `${rng.next()}` }));
    const note = {
      round: roundNumber,
      index: round.moves + turnsUntilOwn(round),
      move,
      acknowledged: false,
      refused: false,
    };
    this.evidence.sent.push(note);
    return { body: { move, seq, id }, note };
  }

  async #move(view) {
    const { rng } = this.#seat;
    const first = this.#choose(view, pick(rng, ["greedy", "greedy", "random"]));
    const roll = this.#dealing ? rng.below(RESEND_ODDS) : null;
    const sending = [];
    if (roll === 0) {
      this.counts.doubled++;
      sending.push(this.#post(first), this.#post(first));
    } else if (roll === 1) {
      this.counts.raced++;
      sending.push(this.#post(this.#choose(view, "random")));
    }
    if (sending.length > 0) await sleep(rng.below(6));
    const outcome = await this.send({ type: "move", ...first.body });
    first.note.acknowledged ||= outcome.ok;
    first.note.refused ||= !outcome.ok && outcome.code !== "unavailable";
    await Promise.all(sending);
    if (outcome.ok) this.counts.acknowledged++;
  }

  /** Sends a move over HTTP to any node, then asks any node for the view, which must have it. */
  async #post({ body, note }) {
    const answer = await this.#fetch("/moves", { method: "POST", body: JSON.stringify(body) });
    note.acknowledged ||= answer?.status === 200;
    note.refused ||= answer?.status === 409 || answer?.status === 422;
    if (answer?.status !== 200) return;
    noteAnswer(this.evidence, answer.body, body.seq + 1);
    const known = Math.max(answer.body.seq, this.evidence.seq);
    const later = await this.#fetch("", {});
    if (later?.status === 200) noteAnswer(this.evidence, later.body, known);
  }

  async #fetch(path, options) {
    const { site, rng, table, token } = this.#seat;
    try {
      const response = await fetch(`${pick(rng, site.living()).url}/api/tables/${table}${path}`, {
        ...options,
        headers: { authorization: `Bearer ${token}`, ...(options.body && { "content-type": "application/json" }) },
        signal: AbortSignal.timeout(10_000),
      });
      return { status: response.status, body: await response.json() };
    } catch {
      return null;
    }
  }
}
