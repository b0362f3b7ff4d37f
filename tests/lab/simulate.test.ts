import { expect, test } from "vitest";
import { BotError, chooseMove, roundsOf } from "../../src/index.ts";
import { forecast, simulate } from "../../src/lab/simulate.ts";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test("every game is counted once in each part of the report, even when first places are shared", () => {
  const rules = { preset: "korean", bankruptAt: 12, bankruptEnds: true };
  let shared = 0;
  const onRecord = ({ places }) => (shared += places.indexOf(1) !== places.lastIndexOf(1));
  const report = simulate({ rules, bots: ["easy", "greedy", "normal"], games: 1003, onRecord });
  expect(shared).toBeGreaterThan(0);
  expect(sum(report.bots.map(({ wins }) => wins))).toBeCloseTo(1003);
  expect(sum(report.seats.map(({ wins }) => wins))).toBeCloseTo(1003);
  expect(sum(report.length.histogram.map(({ rounds }) => rounds))).toBe(1003);
  expect(report.endings.out + report.endings.bankrupt).toBe(1003);
  expect(report.length.mean * 1003).toBeCloseTo(report.moves);
});

test("the intervals hold the true rate about 95 times in 100", () => {
  const table = { rules: "prsi", bots: ["greedy", "random"] };
  const truth = simulate({ ...table, games: 40_000, seed: "truth" });
  const reports = Array.from({ length: 200 }, (_, seed) => simulate({ ...table, games: 150, seed: `${seed}` }));
  for (const side of ["bots", "seats"]) {
    const { rate } = truth[side][0];
    const held = reports.filter((report) => report[side][0].low <= rate && rate <= report[side][0].high).length;
    expect(held).toBeGreaterThanOrEqual(180);
    expect(held).toBeLessThanOrEqual(198);
  }
}, 60_000);

test("one game gives a wide interval and no NaN", () => {
  const report = simulate({ bots: ["normal", "random"], games: 1 });
  expect(report.bots[0].high - report.bots[0].low).toBeGreaterThan(0.7);
  expect(JSON.stringify(report)).not.toContain("null");
});

test("a function plays as the level that it copies, and can be told each result", () => {
  const places = [];
  const copycat = (view) => chooseMove(view, { level: "greedy", seed: "" });
  copycat.onResult = (_, { place }) => places.push(place);
  const other = (view) => ((view.hand.length = 0), view.legal[0]);
  const [own, level] = [copycat, "greedy"].map((bot) => simulate({ bots: [bot, other], games: 40 }));
  expect(own.bots.map((bot) => bot.level)).toEqual(["copycat()", "other()"]);
  expect([own.moves, own.bots[0].wins]).toEqual([level.moves, level.bots[0].wins]);
  expect([places.length, places.filter((place) => place === 1).length]).toEqual([40, own.bots[0].wins]);
});

test.each([
  [() => "pass", /illegal move "pass"/],
  [() => undefined, /answered nothing/],
  [async (view) => view.legal[0], /promise/],
])("a function that fails is named: %#", (bot, fault) => {
  expect(() => simulate({ bots: [bot, "easy"] })).toThrow(BotError);
  expect(() => simulate({ bots: [bot, "easy"] })).toThrow(fault);
});

test("the report's points are those of the recorded games, calls and catches included", () => {
  const rules = { preset: "pesten", scoring: "holder-pays", effects: { 10: "rotate", 9: "shed", Q: "pass-card" } };
  const records = [];
  const report = simulate({
    rules,
    bots: ["easy", "normal", "greedy"],
    games: 30,
    onRecord: (record) => records.push(record),
  });
  const ends = records.map((record) => roundsOf(record).at(-1));
  expect(ends.map(({ places }) => places)).toEqual(records.map(({ places }) => places));
  expect(records.some(({ moves }) => moves.some((move) => move.endsWith("catch")))).toBe(true);
  const easy = sum(ends.map(({ points }, game) => points[records[game].names.indexOf("easy")]));
  expect(report.points).toMatchObject({ best: "lowest", bots: [{ mean: easy / 30 }, {}, {}] });
  expect(simulate({ bots: ["easy", "easy"], games: 2 })).not.toHaveProperty("points");
});

test("the largest attack respects the cap", () => {
  expect(forecast({ attackCap: 9 }, 4, 500).largestAttack).toBe(9);
});

test("a forecast shows what a house rule does", () => {
  const [short, long] = [forecast({ handSize: 2 }, 4, 300), forecast({ handSize: 9 }, 4, 300)];
  expect(long.minutes).toBeGreaterThan(short.minutes);
});

test("a forecast of rules with huge hands plays fewer games", () => {
  const rules = { sets: true, packs: 2, handSize: 15, attacks: { 2: 20, 4: 20, 5: 20, 6: 20, 8: 20, 9: 20 } };
  expect(forecast(rules, 3).games).toBeLessThan(500);
});

test("a wrong request is named", () => {
  expect(() => simulate({ bots: ["normal"] })).toThrow(/2 to 10 seats/);
  expect(() => simulate({ bots: ["normal", "master"] })).toThrow(/no level "master"/);
  expect(() => simulate({ bots: ["normal", "easy"], games: 0 })).toThrow(/games must be/);
  expect(() => forecast({ handSize: 15, packs: 1 }, 4)).toThrow(/leaves no stock/);
});

test("the distributions are those of the recorded rounds", () => {
  const seen = { drawn: [], attacks: [], behind: [] };
  const onRecord = (record) => {
    const rounds = roundsOf(record);
    const draws = rounds.at(-1).history.filter(({ type }) => type === "draw");
    const winner = record.places.indexOf(1);
    const views = rounds.slice(0, -1).map((round) => round.view(null, Infinity));
    const turns = views.filter((_, at) => !record.moves[at].endsWith("catch"));
    seen.drawn.push(sum(draws.map(({ count }) => count)));
    seen.attacks.push(
      ...views.flatMap(({ attack }, at) => (attack && record.moves[at].endsWith("draw") ? attack.damage : [])),
    );
    const lags = turns
      .filter(({ turn }) => turn === winner)
      .map(({ sizes }) => sizes[winner] - Math.min(...sizes.filter(Boolean)));
    seen.behind.push(Math.max(0, ...lags));
  };
  const { drawn, attacks, comebacks } = simulate({
    rules: "korean",
    bots: ["normal", "easy", "random"],
    games: 60,
    onRecord,
  });
  for (const [name, { count, mean, most }] of Object.entries({ drawn, attacks, behind: comebacks.behind })) {
    expect([count, Math.round(mean * count), most], name).toEqual([
      seen[name].length,
      sum(seen[name]),
      Math.max(...seen[name]),
    ]);
  }
  expect(comebacks.rate).toBe(seen.behind.filter((cards) => cards >= 5).length / 60);
});

test("a match is played until one is left in, without those who have dropped out", () => {
  const rules = { preset: "mau-mau", scoring: "holder-pays", target: 60, dropOut: true };
  const bots = ["normal", "easy", "greedy"];
  const totals = { normal: 0, easy: 0, greedy: 0 };
  const stillIn = () => bots.filter((bot) => totals[bot] <= 60);
  const onRecord = (record) => {
    expect(record.names).toEqual(stillIn());
    roundsOf(record)
      .at(-1)
      .points.forEach((points, seat) => (totals[record.names[seat]] += points));
  };
  const report = simulate({ rules, bots, matches: true, games: 1, onRecord });
  expect(report.bots.filter(({ wins }) => wins === 1).map(({ level }) => level)).toEqual(stillIn());
  expect(report.points.bots.map(({ mean }) => mean)).toEqual(Object.values(totals));
  expect(simulate({ bots: ["easy", "easy"], matches: true, firstTo: 2, games: 50 }).matches.rounds).toMatchObject({
    count: 50,
    most: 3,
  });
});
