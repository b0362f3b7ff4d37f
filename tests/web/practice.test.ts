import { afterEach, expect, test, vi } from "vitest";
import { packChallenge, unpackChallenge } from "../../src/web/features/practice/challenge-link.ts";
import { addDays, isDay, streaksOf, today } from "../../src/web/state/days.ts";
import { randomRecord } from "../support/games.ts";
import { device } from "./device.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test("a day is the device's own date", () => {
  const moment = new Date("2027-03-27T23:30Z");
  const todayIn = (zone) => (vi.stubEnv("TZ", zone), today(new Date(moment.getTime())));
  expect(["Asia/Seoul", "Europe/Amsterdam", "America/Lima"].map(todayIn)).toEqual([
    "2027-03-28",
    "2027-03-28",
    "2027-03-27",
  ]);
  expect(addDays("2028-02-28", 2)).toBe("2028-03-01");
  expect(["2027-02-30", "2027-13-01", "today", null].some(isDay)).toBe(false);
});

test.each([
  ["lasts until the day after", ["05", "06", "07"], "08", 3, 3],
  ["ends when a day is missed", ["05", "06", "07"], "09", 0, 3],
  ["is whole again once that day is played", ["05", "06", "09", "07", "08"], "09", 5, 5],
  ["outlasts a journey west", ["05", "06", "07"], "06", 3, 3],
  ["takes no harm from a clock that was far ahead", ["05", "25", "06"], "06", 2, 2],
])("a streak %s", (_, played, now, current, best) => {
  expect(streaksOf(new Set(played.map((date) => `2027-01-${date}`)), `2027-01-${now}`)).toEqual({ current, best });
});

test("a challenge's link opens as it was made, and says when it is cut off or newer", () => {
  const record = randomRecord();
  const levels = record.names.map((_, seat) => (seat === 0 ? "hard" : null));
  const challenge = { record, seat: 1, levels, totals: levels.map((_, seat) => seat - 1), takenBack: true };
  const link = packChallenge(challenge);
  expect(unpackChallenge(`${link.slice(0, 9)}\n${link.slice(9)}.`)).toEqual(challenge);
  const problem = (problem) => expect.objectContaining({ problem });
  for (const length of [0, 5, 20, 60]) expect(() => unpackChallenge(link.slice(0, length))).toThrow(problem("cut-off"));
  for (const newer of [`2${link.slice(1)}`, link.replace("hard", "wizard")])
    expect(() => unpackChallenge(newer)).toThrow(problem("newer"));
});

const MISTAKE = {
  ...{ index: 3, seat: 0, move: "draw", better: "5H", grade: "blunder", reason: { code: "goes-out" } },
  ...{ chance: 0.5, betterChance: 1, loss: 0.5, error: 0 },
};

test("a missed mistake returns after 1, 3 and 7 days, and at once if the clock was wrong", async () => {
  const phone = await device();
  const { dueMistakes, noteAnswer } = await import("../../src/web/state/reviews.ts");
  const round = (await phone.addToHistory({ record: randomRecord(), seat: 0, witness: {} })).split("/").at(-1);
  const dueOn = async (day) => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 0, day, 12) });
    return (await dueMistakes()).length > 0;
  };
  await dueOn(1);
  await noteAnswer(round, MISTAKE, false);
  const asked = [];
  for (let day = 1; day < 30; day++) {
    if (await dueOn(day)) asked.push(day);
    await noteAnswer(round, MISTAKE, true);
  }
  expect(asked).toEqual([2, 5, 12]);
  await dueOn(900);
  await noteAnswer(round, MISTAKE, false);
  expect(await dueOn(31)).toBe(true);
});

test("of several rounds on one deal, a challenge is compared with the first", async () => {
  const phone = await device();
  const { firstRoundOf } = await import("../../src/web/features/practice/finished-round.ts");
  const record = randomRecord();
  const bots = { levels: [null, "easy"], totals: [0, 0] };
  for (const at of [2, 1, 3]) await phone.history.put({ id: `${at}`, at, record, seat: 0, witness: {}, bots });
  expect(await firstRoundOf(record.deal.seed, 0)).toMatchObject({ id: "1" });
  expect(await firstRoundOf(record.deal.seed, 1)).toBeUndefined();
});

test("another level is offered after a run that the table's size makes rare", async () => {
  await device();
  const { offerAfter } = await import("../../src/web/state/results.ts");
  const run = (count, places, level = "normal") => Array(count).fill({ level, places });
  expect(offerAfter(run(9, [4, 1, 2, 3]))).toBeNull();
  expect(offerAfter(run(10, [4, 1, 2, 3]))).toMatchObject({ level: "easy", rounds: 10 });
  expect(offerAfter([...run(3, [1, 2, 3, 4]), ...run(9, [2, 1])])).toMatchObject({ level: "hard", rounds: 3 });
  expect(offerAfter([...run(2, [1, 2]), ...run(9, [1, 2], "easy")])).toBeNull();
  expect(offerAfter(run(20, [1, 2], "expert"))).toBeNull();
});
