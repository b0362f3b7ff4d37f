// People do everything at random, and a model of who is owed what checks each change. TABLE_RUNS sets how many tables.
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { goalOf } from "../../src/engine/rules/rules.ts";
import { idleOffer } from "../../src/presenter/company.ts";
import { applyPatch } from "../../src/protocol/patch.ts";
import { ViewDiff } from "../../src/host/view-diff.ts";
import { isOverByAbsence } from "../../src/table/match.ts";
import { replayLog } from "../../src/table/online/apply.ts";
import { POWERS } from "../../src/table/online/powers.ts";
import { fromSnapshot, toSnapshot } from "../../src/table/snapshot.ts";
import { recordOf, statusOf } from "../../src/table/state.ts";
import { isMember, needsWholeView, tableView } from "../../src/table/online/view.ts";
import { cardsNamedIn } from "../support/games.ts";
import { movesIn, REQUEST_TYPES, Simulation } from "./simulation.ts";

const RUNS = Number(process.env.TABLE_RUNS ?? 20);
const MOST_RUNS = 100;
const STEPS = 500;
const HOSTS_ONLY = [
  "start",
  "call-off",
  "editing",
  "configure",
  "add-bot",
  "remove",
  "let-in",
  "lock",
  "list",
  "drop-in",
];

const stored = (data) => JSON.parse(JSON.stringify(data));
const playerIn = (state, id) => state.players.find((player) => player.id === id);

/** What follows from people's requests alone, kept apart from the table's own state. */
class Model {
  /** Devices whose seat was given away over their heads, and those that the host has removed, with the player they were. */
  displaced = new Map();
  keptOut = new Map();
  /** By code, the device that made it; by claimant, the seat asked for and who has said yes to it. */
  codes = new Map();
  claims = new Map();
  /** By player, and as they stood before the last deal. */
  wins = new Map();
  totalsBeforeDeal = null;
  scoring = null;

  constructor(seed, tally) {
    this.tally = tally;
    this.table = new Simulation(seed, (batch) => this.check(batch));
  }

  check(batch) {
    const { command, decision, entries, before } = batch;
    const type = command.request?.type ?? command.type;
    if (!decision.ok) return;
    for (const name of [`asked ${type}`, ...entries.map((entry) => entry.type)])
      this.tally[name] = (this.tally[name] ?? 0) + 1;
    this.checkPowers(type, batch);
    this.noteRequest(type, batch);
    this.checkDevices(type, batch);
    this.checkWaits(entries, before);
    this.checkMatch(entries, before);
  }

  /** A maker who is connected is host, unless the others have marked them idle and they have done nothing since. */
  checkPowers(type, { command, device, before }) {
    const { state } = this.table;
    const { creator } = state;
    const maker = playerIn(state, creator);
    if (creator !== before.creator) assert.equal(this.displaced.get(device), before.creator);
    if (maker?.present && !maker.away) assert.equal(state.host, creator);
    if (command.player === creator && command.request && !["nonce", "editing"].includes(type) && maker?.present)
      assert.equal(state.host, creator);
    const comesBack = playerIn(before, command.player)?.away;
    if (HOSTS_ONLY.includes(type) && !comesBack) assert.equal(command.player, before.host);
    if (type === "join" && this.table.playerOf(device, before) === null)
      assert.ok(
        (!before.locked || command.as === "claimant" || this.displaced.has(device)) && !this.keptOut.has(device),
      );
    const there = state.players.filter(
      ({ bot, visitor, left, present, away }) => !bot && !visitor && !left && present && !away,
    );
    if (there.length > 0) assert.ok(playerIn(state, state.host)?.away === false && !playerIn(state, state.host).left);
  }

  noteRequest(type, { command: { player, request, codeHash }, device, before }) {
    if (type === "offer-transfer") this.codes.set(codeHash, player);
    if (type === "claim") this.claims.set(player, { seat: playerIn(this.table.state, player).claims, yes: [] });
    const joiner = playerIn(this.table.state, this.table.playerOf(device ?? {}));
    if (type === "join" && joiner?.visitor === "claimant") this.claims.set(joiner.id, { seat: joiner.claims, yes: [] });
    if (type === "let-in") for (const [one, id] of this.keptOut) if (id === request.player) this.keptOut.delete(one);
    if (type !== "answer-claim") return;
    // A no closes the question on every screen.
    if (!request.grant) for (const one of this.table.devices) one.shown = null;
    else if (playerIn(before, request.player)?.claims) {
      const shown = request.seat ?? playerIn(device.shown, request.player)?.claims;
      const { seat, yes } = this.claims.get(request.player);
      if (shown) assert.equal(seat, shown, "a grant is for the seat that was shown");
      assert.notEqual(player, request.player, "nobody grants their own claim");
      yes.push(player);
    }
  }

  /** Each device that gets a seat, or loses one, does so for a reason that the rules of the table give. */
  checkDevices(type, { command, device: actor, before }) {
    const { table, displaced } = this;
    const changes = table.devices
      .map((device) => ({ device, was: table.playerOf(device, before), now: table.playerOf(device) }))
      .filter(({ was, now }) => was !== now);
    const moved = changes.find(({ was, now }) => was !== null && now !== null);
    const takenBack = type === "join" ? changes.find(({ now }) => playerIn(before, now))?.now : undefined;

    for (const { device, was } of changes.filter(({ now }) => now === null)) {
      const { visitor, present } = playerIn(before, was);
      const removed = type === "remove" && command.request.player === was && command.player !== was;
      if (removed && !visitor) this.keptOut.set(device, was);
      const reasons = [
        visitor === "claimant",
        type === "lock" && visitor === "screen" && !present,
        (type === "leave" || type === "remove") && command.player === was,
        removed && was !== before.creator,
        moved?.now === was,
        takenBack === was,
        type === "join" && was !== before.creator && !present && !before.seating.includes(was),
      ];
      assert.ok(reasons.includes(true), `${was} lost their place`);
      if (moved?.now !== was) continue;
      const isFirst = ![...displaced.values()].includes(was);
      if (table.state.displaced.some(({ keys }) => keys.includes(device.key))) displaced.set(device, was);
      else if (isFirst) {
        const { yes } = this.claims.get(moved.was);
        assert.ok(
          yes.includes(was) || yes.includes(before.creator),
          "only its holder or the maker gives a seat for good",
        );
      }
    }
    for (const { was, now } of changes.filter((change) => change.now !== null)) {
      if (was !== null) {
        const { seat, yes } = this.claims.get(was);
        const holder = playerIn(before, now);
        const gone = !holder.present || holder.away || (type === "mark-idle" && command.request.player === now);
        assert.ok(seat === now && yes.length > 0 && (gone || yes.includes(now)));
        assert.deepEqual([table.state.chat.at(-1).type, table.state.chat.at(-1).player], ["reclaimed", now]);
      } else if (type === "redeem-transfer") {
        assert.equal(this.codes.get(command.codeHash), now);
      } else if (playerIn(before, now)) {
        assert.equal(displaced.get(actor), now, "joining makes a new player, or takes one's own seat back");
      }
    }
    for (const device of displaced.keys())
      if (!table.state.displaced.some(({ keys }) => keys.includes(device.key))) displaced.delete(device);
  }

  /** Nobody is blamed for an outage, and no deal comes by itself while the host edits or a guest isn't ready. */
  checkWaits(entries, before) {
    const { now, reachableSince, limits, state } = this.table;
    const reachableFor = now - reachableSince;
    for (const { type, by, player, from, seats } of entries) {
      if (by === "clock") assert.ok(reachableFor >= before.settings.turnSeconds * 1000);
      if (type === "away") assert.ok(reachableFor >= limits.awayMs);
      if (type === "idle") assert.ok(reachableFor >= 2 * limits.awayMs && player !== by);
      if (type === "configured") assert.ok(state.players.every(({ ready }) => !ready));
      if (type === "took-over") assert.ok(playerIn(before, from).bot || playerIn(before, from).left);
      if (type === "dealt") assert.ok(seats.length === 2 || seats.every((id) => !playerIn(state, id).away));
    }
    if (state.editing && !state.isPublic) assert.equal(tableView(state, null, Infinity).dealsAt, null);
    assert.ok(state.seating.length <= 10);
  }

  checkMatch(entries, before) {
    const { state } = this.table;
    const { scoring, target } = state.settings.rules;
    const types = entries.map(({ type }) => type);
    const totalsOf = ({ players }) => new Map(players.map(({ id, wins, points }) => [id, [wins, points]]));
    if (types.includes("dealt")) {
      const won = before.champions.length > 0;
      if (won) this.wins = new Map();
      this.totalsBeforeDeal = { totals: won ? new Map() : totalsOf(before), wins: this.wins, scoring: this.scoring };
      if (scoring !== this.scoring) this.wins = new Map();
      this.scoring = scoring;
    } else if (types.includes("called-off")) {
      const { totals, ...match } = this.totalsBeforeDeal;
      Object.assign(this, match);
      for (const [id, total] of totalsOf(state)) assert.deepEqual(total, totals.get(id) ?? [0, 0]);
    } else if (statusOf(before) === "playing" && statusOf(state) === "over") {
      const { seats, round } = state.game;
      for (const [seat, id] of seats.entries()) {
        if (round.places[seat] === 1) this.wins.set(id, (this.wins.get(id) ?? 0) + 1);
        assert.equal(playerIn(state, id).points, playerIn(before, id).points + (round.points?.[seat] ?? 0));
      }
      const running = state.players.filter(
        ({ id, left }) => !left && (scoring !== "holder-pays" || seats.includes(id)),
      );
      const total = (player) => (scoring === "wins" ? player.wins : player.points);
      const byPlay = running.filter(
        ({ id }) => !isOverByAbsence(goalOf(state.settings), before.scores, playerIn(before, id) ?? {}),
      );
      const ends = (byPlay.length > 0 ? byPlay : running).some(
        (player) => total(player) >= (scoring === "wins" ? state.settings.firstTo : target),
      );
      const beats = (a, b) => (scoring === "holder-pays" ? total(a) < total(b) : total(a) > total(b));
      const leaders = running.filter((player) => !running.some((other) => beats(other, player)));
      assert.deepEqual(state.champions, ends ? leaders.map(({ id }) => id) : []);
      assert.ok(verifyRecord(recordOf(state)).ok);
      this.tally.rounds = (this.tally.rounds ?? 0) + 1;
      if (ends) this.tally[`${scoring} matches`] = (this.tally[`${scoring} matches`] ?? 0) + 1;
    } else {
      assert.deepEqual(state.champions, before.champions);
    }
    for (const { id, wins } of state.players) assert.equal(wins, this.wins.get(id) ?? 0);
    for (const id of state.champions) assert.ok(playerIn(state, id), "a champion stays listed");
  }
}

/** A device's view names no card but those that its seat has seen, and none of the table's secrets. */
function checkSecrecy({ state }, player) {
  const view = tableView(state, player);
  const text = JSON.stringify(view);
  const others = state.players.filter(({ id }) => id !== player);
  const keys = state.players.flatMap(({ keys, transfer }) => [...keys, transfer?.codeHash]);
  const dealSecret = view.status === "playing" && state.game.proof.secret;
  for (const secret of [state.secret, state.botSeed, dealSecret, ...keys, ...others.map(({ nonce }) => nonce)])
    assert.ok(!secret || !text.includes(secret));
  if (!isMember(state, player)) assert.deepEqual(view.chat, []);
  if (view.status !== "playing") return;
  const seat = state.game.seats.indexOf(player);
  const seen = new Set(cardsNamedIn(state.game.round.view(seat < 0 ? null : seat)));
  assert.ok(cardsNamedIn(view).every((card) => seen.has(card)));
  const pick = state.game.earlyPicks.find((early) => early.seat === seat);
  assert.equal(view.earlyPick, pick?.card ?? null);
}

/** One person who wants to play gets a new hand, though nobody else does anything at all. */
function checkNotStuck(table, device) {
  const { deals } = table.state;
  for (let tries = 0; tries < 3000; tries++) {
    const view = table.viewOf(device);
    const { me, status, round, seating, players, roundNumber } = view;
    // An approved claim can still take their seat.
    if (me === null || (roundNumber > deals && round?.seat != null)) return;
    const ask = (type, fields) => table.ask(device, { type, ...fields }).ok;
    const hosts = view.host === me;
    const offer = idleOffer(view, table.limits);
    if (playerIn(view, me).idle) ask("back");
    else if (!seating.includes(me) && ask("sit")) continue;
    else if (round?.legal.length > 0 || view.yetToPick.includes(round?.seat))
      ask("move", { move: table.pick(movesIn(view)), seq: view.seq, id: table.text() });
    else if (offer?.at <= table.now && ask("mark-idle", { player: offer.player.id })) continue;
    else if (hosts && view.waiting) ask("call-off", { round: roundNumber });
    else if (!hosts || status === "playing") table.wait(10_000);
    else if (!seating.includes(me))
      ask("remove", {
        player: players.findLast(({ id, left }) => !left && id !== view.creator && seating.includes(id)).id,
      });
    else if (!ask("start"))
      ask(seating.length < 2 ? "add-bot" : "configure", { level: "greedy", settings: { rules: "korean" } });
  }
  assert.fail("The table is stuck.");
}

function run(seed, tally) {
  const { table } = new Model(seed, tally);
  const follower = table.pick(["p1", "p2", null]);
  let [shown, patched] = [table.state, tableView(table.state, follower)];
  for (let step = 1; step <= STEPS; step++) {
    table.step();
    const { state } = table;
    if (state !== shown && table.chance(0.2)) {
      checkSecrecy(table, table.playerOf(table.pick(table.devices)));
      const startsAgain = needsWholeView(shown, state, follower) || (follower !== null && !isMember(state, follower));
      patched = startsAgain
        ? tableView(state, follower)
        : applyPatch(patched, new ViewDiff(shown, state).patchFor(follower) ?? {});
      assert.deepEqual(stored({ ...patched, chat: patched.chat.slice(-50) }), stored(tableView(state, follower)));
      shown = state;
    }
    if (step % 100 !== 0) continue;
    const willing = table.pick(
      table.devices.filter((device) => device.online && isMember(table.state, table.playerOf(device))),
    );
    if (willing) checkNotStuck(table.fork(), willing);
    const snapshot = stored(toSnapshot(state));
    assert.deepEqual(stored(toSnapshot(replayLog(stored(table.log)))), snapshot);
    assert.deepEqual(stored(tableView(fromSnapshot(snapshot), follower)), stored(tableView(state, follower)));
  }
}

test(
  "whatever people do, hands stay secret, the right ones host and win, and the log tells it all",
  { timeout: Math.max(RUNS, MOST_RUNS) * 3000 },
  ({ annotate }) => {
    const allRequests = new Set(Object.values(POWERS).flatMap(({ requests }) => requests));
    expect(new Set(REQUEST_TYPES)).toEqual(allRequests);
    const rare = [
      "picked",
      "gave-way",
      "idle",
      "resumed",
      "claim-approved",
      "claim-granted",
      "taken-back",
      "took-over",
      "transferred",
    ];
    const matches = ["wins", "winner-collects", "holder-pays"].map((scoring) => `${scoring} matches`);
    const wanted = [
      ...REQUEST_TYPES.filter((type) => type !== "end-circle").map((type) => `asked ${type}`),
      ...rare,
      ...matches,
    ];
    const tally = {};
    const unseen = () => wanted.filter((kind) => !(kind in tally));
    // It goes on until the rare things have happened too.
    for (let seed = 0; seed < RUNS || (unseen().length > 0 && seed < MOST_RUNS); seed++) {
      try {
        run(seed, tally);
      } catch (cause) {
        throw new Error(`Table ${seed} went wrong.`, { cause });
      }
    }
    expect(unseen()).toEqual([]);
    return annotate(JSON.stringify(tally));
  },
);
