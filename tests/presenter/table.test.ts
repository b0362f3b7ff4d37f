import fc from "fast-check";
import { expect, test } from "vitest";
import { Round } from "../../src/engine/round.ts";
import { showingOf } from "../../src/presenter/events.ts";
import { movesThatHit } from "../../src/presenter/hits.ts";
import { handsLeft, scoreSheetOf } from "../../src/presenter/points.ts";
import { receiverOf, roundToPlay } from "../../src/presenter/turn.ts";
import { anyGame, randomPlay, randomRecord } from "../support/games.ts";

test("a seat that picks early sees what it will see on its turn, and knows who gets its card", () => {
  let early = 0;
  const property = fc.property(anyGame, (game) => {
    let foreseen = [];
    for (const { before, seat, move, after } of randomPlay(game, 80)) {
      if (move.type === "catch") foreseen = [];
      if (move.type !== "give") continue;
      const { turn, picks, moves, legal } = before.view(seat);
      for (const view of foreseen.filter((seen) => seen.seat === seat)) {
        expect(view).toMatchObject({ turn, picks, moves, legal });
        early++;
      }
      const yetToPick = after.picking;
      foreseen = foreseen.filter((seen) => seen.seat !== seat);
      foreseen.push(
        ...yetToPick.map((picker) => roundToPlay({ round: after.view(picker), yetToPick, earlyPick: null })),
      );
      for (const { seat: giver, target } of after.events.find(({ type }) => type === "exchange")?.transfers ?? []) {
        expect(receiverOf(before.view(giver))).toBe(target);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(early).toBeGreaterThan(50);
});

test("shown hands are on offer to the others until they move, without the cards that have left them", () => {
  const hands = ["9H 4H 4D", "5H 6H", "6S 10H"];
  const shown = Round.at({ effects: { 9: "show" } }, { hands, discard: "4H", stock: "6D" }).play("9H");
  const showing = { by: { seat: 0, card: "9H" }, at: 0, hands: [{ seat: 1, cards: ["5H", "6H"] }] };
  expect([0, 1, 2, null].map((seat) => showingOf(shown.view(seat)))).toEqual([showing, null, showing, showing]);
  const later = shown.play("5H").play("10H");
  expect([0, 2].map((seat) => showingOf(later.view(seat))?.hands)).toEqual([[{ seat: 1, cards: ["6H"] }], undefined]);
});

test("a move that changed a seat's hand is pointed out to it until its own next move", () => {
  let pointed = 0;
  const property = fc.property(anyGame, (game) => {
    let due = [];
    for (const { before, seat, move, after } of randomPlay(game, 60)) {
      if (after.over || move.type === "call") continue;
      if (seat === 0 && move.type !== "catch") due = [];
      else if (seat !== 0 && String(before.hand(0)) !== String(after.hand(0))) due.push(before.eventCount);
      const hits = movesThatHit(after.view(0));
      for (const at of due) expect(hits.some((hit) => hit >= at && hit <= at + 2)).toBe(true);
      pointed += due.length;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(pointed).toBeGreaterThan(20);
});

test("the hands left add up to the points of the round", () => {
  const record = randomRecord({ rules: { preset: "korean", scoring: "holder-pays" }, players: 4 });
  const { after } = [...randomPlay(record)].at(-1);
  expect(handsLeft(record)).toEqual(after.points.map((worth, seat) => ({ worth, cards: after.hand(seat) })));
});

test("the score sheet follows players, whatever their seats, and leaves out who only watches", () => {
  const players = ["a", "b", "c", "watcher"].map((id) => ({ id }));
  const scores = [
    { seats: ["a", "b"], points: [0, 12] },
    { seats: ["b", "c"], points: [7, 0] },
  ];
  const sheet = scoreSheetOf({ players, seats: ["b", "c"], scores });
  expect(sheet.map(({ player, points }) => [player.id, ...points])).toEqual([
    ["a", 0, null],
    ["b", 12, 7],
    ["c", null, 0],
  ]);
});
