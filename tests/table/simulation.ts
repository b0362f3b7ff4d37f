// A table among devices that act at random, under a fake clock. It does what a server does around `decide` and `apply`.
import { chooseInstantMove } from "../../src/bots/instant.ts";
import { Rng } from "../../src/bots/rng.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { sha256Hex } from "../../src/engine/shuffle.ts";
import { apply } from "../../src/table/online/apply.ts";
import { decide, openTable } from "../../src/table/online/decide.ts";
import { nextDuty } from "../../src/table/online/duties.ts";
import { DEFAULT_LIMITS } from "../../src/table/settings.ts";
import { hasPresence, playerWithKey } from "../../src/table/state.ts";
import { tableView } from "../../src/table/online/view.ts";

const NAMES = ["Mina", "Joost", "Aino", "민준", "Anna-Liisa Korhonen-Aho!"];
const WAYS_IN = [...Array(6).fill(undefined), "claimant", "claimant", "stranger", "screen"];
const SHORT = { handSize: 2, bankruptAt: 12 };
const GIVING = { 3: "pass-card", 4: "pass-card", 5: "pass-card", 6: "rotate", 9: "show", 10: "others-draw" };
const RULES = [
  { preset: "korean", ...SHORT },
  { preset: "pesten", handSize: 3, playOn: true },
  { preset: "blank", handSize: 3, effects: GIVING, callPenalty: 1 },
  { preset: "blank", handSize: 3, effects: GIVING, scoring: "holder-pays", target: 60 },
  { preset: "prsi", handSize: 2, scoring: "holder-pays", target: 25 },
  { preset: "crazy-eights", ...SHORT, target: 40 },
  { preset: "mau-mau", handSize: 2, scoring: "winner-collects", target: 90 },
  { preset: "makao", handSize: 3 },
  {
    preset: "blank",
    handSize: 3,
    effects: { 3: [{ take: "others" }], 4: [{ give: "chosen" }], 7: [{ swap: "chosen" }] },
  },
  { preset: "prsi", handSize: 7, packs: 1 },
];

/** Each kind of request, with its weight, as a device would make it from a view that may be out of date. */
const REQUESTS = {
  move: [40, (view, { pick, text }) => ({ move: pick(movesIn(view)), seq: view.seq, id: text() })],
  nonce: [1, (view, { text }) => ({ commitment: view.nextCommitment, nonce: sha256Hex(text()).slice(0, 32) })],
  say: [1, (_, { pick }) => ({ text: "Hello", id: pick(["a", "b", undefined]) })],
  react: [1, () => ({ reaction: "wow" })],
  "choose-avatar": [1, (_, { pick }) => ({ avatar: pick(["fox", "owl", null]) })],
  rename: [1, (_, { pick }) => ({ name: pick(NAMES) })],
  sit: [5],
  stand: [1],
  ready: [4],
  unready: [1],
  back: [1],
  leave: [1],
  "mark-idle": [4, (view, { pick }) => ({ player: pick([...(view.awaited?.players ?? []), view.host]) })],
  claim: [6, (view, { pick }) => ({ name: pick([...view.players.map(({ name }) => name), null]) })],
  "answer-claim": [
    12,
    (view, { pick }) => {
      const { id, claims } = pick(view.players.filter((player) => player.claims)) ?? view.players[0] ?? {};
      return { player: id, grant: pick([true, true, false]), seat: pick([claims ?? undefined, undefined]) };
    },
  ],
  "end-circle": [1, (view) => ({ round: view.roundNumber })],
  "drop-in": [1, (_, { pick }) => ({ allowed: pick([true, false]) })],
  start: [12],
  "call-off": [1, (view) => ({ round: view.roundNumber })],
  editing: [2, (_, { pick }) => ({ editing: pick([true, false]) })],
  configure: [
    7,
    (_, { pick }) => ({
      settings: pick([
        { rules: pick(RULES) },
        { firstTo: pick([1, 2, 2, 3, 5]) },
        { turnSeconds: pick([0, 0, 10]) },
        { callStyle: pick(["window", "race"]) },
      ]),
    }),
  ],
  "add-bot": [3, (_, { pick }) => ({ level: pick(["greedy", "random"]) })],
  remove: [3, (view, { pick }) => ({ player: pick(view.players)?.id })],
  "let-in": [4, (view, { pick }) => ({ player: pick(view.removed)?.id })],
  lock: [2, (_, { pick }) => ({ locked: pick([true, false, false, false]) })],
  list: [1, (_, { pick }) => ({ listed: pick([true, false]) })],
};

export const REQUEST_TYPES = Object.keys(REQUESTS);
const BY_WEIGHT = REQUEST_TYPES.flatMap((type) => Array(REQUESTS[type][0]).fill(type));

/** Mostly plays, so that rounds end. */
export function movesIn({ round, yetToPick }) {
  if (round === null) return ["draw"];
  if (yetToPick.includes(round.seat)) return round.hand.map((card) => `give ${card}`);
  const plays = round.legal.filter(({ type }) => type === "play");
  const moves = (plays.length > 0 ? plays : round.legal).map(formatMove);
  return moves.length > 0 ? moves : ["call", "catch"];
}

export class Simulation {
  now = 1_000_000;
  reachableSince = 0;
  #count = 0;

  /** `onBatch` is told of each command's outcome: `{ command, device, decision, entries, before }`. */
  constructor(seed, onBatch = () => {}) {
    const rng = new Rng(`table ${seed}`);
    this.onBatch = onBatch;
    this.pick = (list) => (list.length > 0 ? list[rng.below(list.length)] : undefined);
    this.chance = (share) => rng.fraction() < share;
    this.text = () => `${seed} ${this.#count++}`;
    this.limits = { ...DEFAULT_LIMITS, people: this.pick([4, 60, 60]) };
    this.openTables = this.pick(["off", "household", "public"]);
    this.devices = Array.from({ length: this.pick([4, 6, 8]) }, (_, index) => ({
      token: `token ${index}`,
      key: sha256Hex(`token ${index}`),
      online: true,
      shown: null,
    }));
    const settings = { rules: this.pick(RULES), firstTo: 2, paceMs: 300 };
    const opened = openTable({ settings, host: { name: "Mina", key: this.devices[0].key } }, this.#context());
    this.state = opened.state;
    this.log = opened.entries;
    this.bots = this.pick([0, 1, 1, 8]);
  }

  /** The same table, to try something on without anyone looking. */
  fork() {
    const { now, reachableSince, state, devices, limits } = this;
    return Object.assign(new Simulation(this.text()), { now, reachableSince, state, devices, limits });
  }

  playerOf({ key }, state = this.state) {
    return playerWithKey(state, key)?.id ?? null;
  }

  viewOf(device) {
    return tableView(this.state, this.playerOf(device), Infinity);
  }

  ask(device, request) {
    return this.#submit({ type: "request", player: this.playerOf(device) ?? "", key: device.key, request }, device);
  }

  /** Lets time pass, with the table's duties done as they fall due. */
  wait(ms) {
    const until = this.now + ms;
    for (let duty, ticks = 0; (duty = nextDuty(this.state)) !== null && duty.at <= until; ticks++) {
      if (ticks > 20_000) throw new Error(`The duty ${duty.type} is never done.`);
      this.now = Math.max(this.now, duty.at);
      const { round } = this.state.game ?? {};
      const bot = { level: "greedy", seed: this.text() };
      const move = duty.type === "bot-turn" && chooseInstantMove(round.view(duty.seat, Infinity), bot);
      this.#submit({
        type: "tick",
        thought: move ? { round, move: formatMove(move) } : undefined,
      });
    }
    this.now = until;
  }

  step() {
    const { pick, chance } = this;
    const hosts = this.devices.filter((one) => this.playerOf(one) === this.state.host);
    const device = pick(hosts.length > 0 && chance(0.3) ? hosts : this.devices);
    if (this.bots-- > 0) this.ask(this.devices[0], { type: "add-bot", level: "greedy" });
    else if (chance(0.12)) this.wait(pick([200, 2000, 11_000, 31_000, 61_000]));
    else if (chance(0.01)) this.reachableSince = this.now += pick([3000, 9000, 100_000]);
    else if (chance(device.online ? 0.05 : 0.3)) this.#switch(device);
    else if (chance(0.2) && this.state.game?.round.over === false) this.#playOn();
    else if (device.online) this.#act(device);
  }

  #switch(device) {
    device.online = !device.online;
    this.#syncPresence();
  }

  /** Those who have a move make it, several times over. */
  #playOn() {
    for (let moves = 0; moves < 16 && this.state.game?.round.over === false; moves++) {
      const { round, seats } = this.state.game;
      const player = seats[this.pick(round.picking) ?? round.turn];
      const device = this.devices.find((one) => one.online && this.playerOf(one) === player);
      if (device) this.#request(device, "move", this.viewOf(device));
      else this.wait(300);
    }
  }

  #act(device) {
    const { pick, chance } = this;
    const player = this.playerOf(device);
    const { key } = device;
    if (player === null && chance(0.3)) {
      const codeHash = pick(this.state.players)?.transfer?.codeHash ?? "wrong";
      this.#submit({ type: "redeem-transfer", codeHash, key }, device);
    } else if (player === null) {
      this.#submit({ type: "join", name: pick(NAMES), key, as: pick(WAYS_IN) }, device);
    } else if (this.state.players.some(({ id, visitor }) => id === player && visitor) && chance(0.2)) {
      this.ask(device, { type: "leave" });
    } else if (chance(0.04)) {
      this.#submit({ type: "offer-transfer", player, key, codeHash: this.text() }, device);
    } else {
      if (device.shown?.me !== player || chance(0.8)) device.shown = this.viewOf(device);
      this.#request(device, pick(BY_WEIGHT), device.shown);
    }
  }

  #request(device, type, view) {
    this.ask(device, { type, ...REQUESTS[type][1]?.(view, this) });
  }

  #context() {
    const { now, limits, reachableSince, openTables } = this;
    return { now, limits, reachableSince, openTables, newSecret: () => sha256Hex(this.text()) };
  }

  #submit(command, device) {
    const before = this.state;
    const decision = decide(before, command, this.#context());
    const entries = (decision.facts ?? []).map((fact) => ({ ...fact, at: this.now }));
    this.state = entries.reduce(apply, before);
    this.log.push(...entries);
    this.onBatch({ command, device, decision, entries, before });
    if (entries.length > 0 && command.type !== "presence") this.#syncPresence();
    return decision;
  }

  #syncPresence() {
    for (const { id } of this.state.players.filter(hasPresence)) {
      const present = this.devices.some((device) => device.online && this.playerOf(device) === id);
      if (this.state.players.find((player) => player.id === id).present !== present)
        this.#submit({ type: "presence", player: id, present });
    }
  }
}
