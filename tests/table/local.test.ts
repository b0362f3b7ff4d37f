import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Rng } from "../../src/bots/rng.ts";
import { playThrough } from "../../src/engine/records/record.ts";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { roundToPlay } from "../../src/presenter/turn.ts";
import { LocalTable } from "../../src/table/local.ts";
import { sendMove } from "../../src/table/session.ts";
import { BOTS_HERE } from "../support/think.ts";
import { countingSecrets, handClock } from "./harness.ts";

const ALONE = [{ name: "Mina" }, { bot: "normal" }, { bot: "normal" }];
const PASSING = {
  preset: "blank",
  effects: Object.fromEntries(["4", "5", "6", "9"].map((rank) => [rank, "pass-card"])),
};

function open(settings, seats = ALONE) {
  const options = { ...BOTS_HERE, clock: handClock(), newSecret: countingSecrets("local") };
  const table = LocalTable.start({ seats, settings }, options);
  return { table, clock: options.clock, me: table.session(), reload: () => LocalTable.resume(table.save(), options) };
}

/** Lets the bots move, and the host `choose`, round after round until `enough` says so. */
async function playUntil({ me, clock }, enough, choose = (legal) => legal[0]) {
  while (!enough(me.view())) {
    const { legal } = roundToPlay(me.view());
    if (legal.length > 0) await sendMove(me, choose(legal));
    else if (isOver(me.view())) await me.send({ type: "start" });
    else await clock.advance(1100);
  }
}

const isOver = ({ status }) => status === "over";

describe("taking back a move", () => {
  test.each(["pesten", PASSING])(
    "under %j gives back the very position, as often as there are moves",
    async (rules) => {
      const { table, clock, me } = open({ rules });
      const rng = new Rng("choices");
      const seen = [];
      expect(table.seatToTakeBack).toBeNull();
      for (let turns = 0; turns < 5; turns++) {
        while (roundToPlay(me.view()).legal.length === 0) await clock.advance(1100);
        const { hand, sizes, discard, stockSize, legal } = roundToPlay(me.view());
        seen.push({ hand, sizes, discard, stockSize, legal });
        await sendMove(me, legal[rng.below(legal.length)]);
      }
      expect(seen.some(({ legal }) => legal[0].type === "give")).toBe(rules === PASSING);
      for (const position of seen.toReversed()) {
        table.takeBack();
        expect(roundToPlay(me.view())).toMatchObject(position);
      }
      expect(table.seatToTakeBack).toBeNull();

      await playUntil({ me, clock }, isOver);
      expect(verifyRecord(me.view().record).ok).toBe(true);
      expect(table.seatToTakeBack).toBeNull();
    },
  );

  test("marks the round, then the match, through a reload, until the next match", async () => {
    const game = open({ firstTo: 2 });
    await sendMove(game.me, "draw");
    expect(game.table.takenBack).toBeNull();
    game.table.takeBack();
    const marks = [];
    for (let over = false; !over;) {
      await playUntil(game, isOver);
      marks.push(game.reload().takenBack);
      over = game.me.view().champions.length > 0;
      await game.me.send({ type: "start" });
    }
    expect(marks).toEqual(["round", "match", ...marks.slice(2).map(() => "match")]);
    expect(game.table.takenBack).toBeNull();
  });

  test("drops what a bot was about to do", async () => {
    const { table, clock, me } = open({});
    await sendMove(me, "draw");
    table.takeBack();
    await clock.advance(60_000);
    expect(me.view().round.moves).toBe(0);
  });
});

test("a pause uses up none of the time to call", async () => {
  const game = open({ rules: "korean", callSeconds: 5 });
  await playUntil(game, ({ round }) => round.exposed === 0);
  await game.clock.advance(2000);
  game.table.pause();
  await game.clock.advance(60_000);
  game.table.wake();
  expect(game.me.view().catchableAt - game.me.now()).toBe(3000);
  await game.clock.advance(2900);
  expect(await sendMove(game.me, "call")).toEqual({ ok: true });
});

test("once the person is bankrupt, and not before, the bots can play the round out at once", async () => {
  const game = open({ rules: { preset: "korean", bankruptAt: 12 } });
  game.table.skipToResult();
  expect(game.me.view().round.moves).toBe(0);
  await playUntil(
    game,
    () => game.table.onlyBotsAreIn,
    (legal) => legal.at(-1),
  );
  game.table.skipToResult();
  const { record, players } = game.me.view();
  expect(playThrough(record).places).toEqual(record.places);
  expect(record.places[0]).toBe(3);
  expect(players.filter(({ wins }) => wins === 1)).toHaveLength(1);
});

test("someone who has dropped out of the match can skip to its end", async () => {
  const rules = { preset: "classic", scoring: "holder-pays", target: 150, dropOut: true };
  const game = open({ rules }, [...ALONE, { bot: "normal" }]);
  while (game.me.view().match.stillIn === null) {
    await playUntil(game, isOver, (legal) => legal.at(-1));
    await game.me.send({ type: "start" });
  }
  expect([game.me.view().round.seat, game.table.onlyBotsAreIn]).toEqual([null, true]);
  game.table.skipToResult();
  expect(game.me.view().champions).toHaveLength(1);
});

describe("a change of rules", () => {
  const change = { rules: { preset: "classic", sets: true, handSize: 9 }, rulesName: "Ours" };

  test("holds at once if the round so far would have gone the same, through a reload", async () => {
    const game = open({});
    await sendMove(game.table.session(), "draw");
    const { hand } = game.table.session().view().round;
    expect(game.table.goesOnUnder({ afterDraw: "may-play" })).toBe(false);
    game.table.changeRules({ rules: { sets: true }, rulesName: "Ours" }, "now");
    game.table.pause();
    expect(game.reload().session().view()).toMatchObject({
      settings: { rulesName: "Ours" },
      round: { hand, moves: 1, rules: { sets: true } },
    });
  });

  test("or else waits for the next deal, through a reload", async () => {
    const game = open({});
    expect(game.table.changeRules(change, "next-deal")).toEqual({ ok: true });
    game.table.pause();
    const later = game.reload();
    await playUntil({ ...game, me: later.session() }, isOver);
    expect(later.session().view().record.rules.sets).toBe(false);
    await later.session().send({ type: "start" });
    expect(later.session().view()).toMatchObject({ settings: { rulesName: "Ours" }, round: { rules: { sets: true } } });
    expect(later.nextRules).toBeNull();
  });

  test("or deals again at once, unless the cards would not go round", async () => {
    const { table, me } = open({}, [...ALONE, { bot: "easy" }]);
    await sendMove(me, "draw");
    const tooFew = { rules: { handSize: 15, packs: 1 }, rulesName: "" };
    expect(table.changeRules(tooFew, "next-deal")).toMatchObject({ code: "cannot-deal" });
    expect(me.view().round.moves).toBe(1);
    table.changeRules(change, "now");
    expect(me.view()).toMatchObject({ status: "playing", round: { moves: 0, rules: { sets: true } } });
  });
});

test("the sample of format 2 opens, with its marks and its next rules", () => {
  const text = readFileSync("tests/fixtures/local-save-2.json", "utf8");
  const table = LocalTable.resume(text, { ...BOTS_HERE, clock: handClock() });
  const { round, players } = table.session().view();
  expect([round.hand.join(" "), round.moves, players[0].avatar]).toEqual(["5S QD 2C 3C KC", 4, "fox"]);
  expect([table.takenBack, table.nextRules]).toEqual(["round", { rules: { preset: "prsi" }, rulesName: "Babička" }]);
});
