import fc from "fast-check";
import { expect, test } from "vitest";
import { Rng } from "../../src/bots/rng.ts";
import { predict } from "../../src/client/predict.ts";
import { sortCards } from "../../src/engine/cards.ts";
import { formatMove } from "../../src/engine/notation.ts";
import { applyPatch, fromWire, toWire } from "../../src/protocol/patch.ts";
import { ViewDiff } from "../../src/host/view-diff.ts";
import { DEFAULT_SETTINGS } from "../../src/table/settings.ts";
import { tableView } from "../../src/table/online/view.ts";
import { anyGame, cardsNamedIn, randomMove, randomPlay } from "../support/games.ts";
import { tableOf } from "../table/harness.ts";

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/** Plays at random, with chat, comings and goings and new deals, and checks after each step. */
async function playLively(table, seed, steps, check = () => {}) {
  const rng = new Rng(seed);
  for (let step = 0; step < steps; step++) {
    const chance = rng.below(20);
    if (chance === 0) await table.ask("p1", "say", { text: `Line ${step}` });
    else if (chance === 1) await table.setPresent("p2", rng.below(2) === 0);
    else if (chance === 2)
      await table.ask("p1", "nonce", { commitment: table.view().nextCommitment, nonce: `${step}` });
    else if (table.view().status !== "playing") await table.ask("p1", "start");
    else {
      const { seat, move } = randomMove(table.round(), rng);
      await table.move(table.view().seats[seat], formatMove(move));
    }
    check(table.runner.state, step);
  }
}

test("patches, however many changes each covers, rebuild exactly the view and hold no other card", async () => {
  const property = fc.asyncProperty(anyGame, async ({ rules, deal }) => {
    const table = await tableOf({ people: deal.players, settings: { rules, callStyle: "race" }, seed: deal.seed });
    const followers = ["p1", "p2", null].map((player, index) => {
      const view = fromWire(overTheWire(toWire(table.view(player))));
      return { player, every: 1 + 3 * index, shown: table.runner.state, view };
    });
    await playLively(table, deal.seed, 60, (state, step) => {
      for (const follower of followers.filter(({ every }) => step % every === 0)) {
        const patch = new ViewDiff(follower.shown, state).patchFor(follower.player);
        follower.shown = state;
        if (patch) follower.view = applyPatch(follower.view, overTheWire(patch));
        const fresh = tableView(state, follower.player);
        expect(follower.view).toEqual(fresh);
        const known = new Set(cardsNamedIn(fresh));
        expect(cardsNamedIn(patch).filter((card) => !known.has(card))).toEqual([]);
      }
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a push holds only what changed, however old the table is", async () => {
  const table = await tableOf({ people: 4 });
  const sizes = [];
  table.runner.subscribe((state, before) =>
    sizes.push(JSON.stringify(new ViewDiff(before, state).patchFor("p1")).length),
  );
  await playLively(table, "sizes", 600);
  expect(sizes.slice(-200).sort((a, b) => a - b)[100]).toBeLessThan(300);
});

test("a prediction is the real view, or only the cards laid down, or absent", () => {
  const seen = { exact: 0, laidDown: 0, absent: 0 };
  const property = fc.property(anyGame, (game) => {
    for (const { before, seat, move, after } of randomPlay(game, 50)) {
      const view = { seq: 7, settings: DEFAULT_SETTINGS, yetToPick: before.picking, round: before.view(seat) };
      const { round, seq } = predict(view, move, 0);
      const real = after.view(seat);
      if (round === view.round) {
        seen.absent++;
        expect([seq, move.type === "play"]).toEqual([7, false]);
      } else if (round.moves < real.moves) {
        seen.laidDown++;
        const history = real.history.slice(0, before.eventCount + 1);
        expect(round).toMatchObject({ top: real.top, legal: [], history });
        expect(sortCards([...round.hand, ...move.cards])).toEqual(before.hand(seat));
      } else {
        seen.exact++;
        expect([round, seq]).toEqual([real, 8]);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(Math.min(seen.absent, seen.laidDown)).toBeGreaterThan(10);
  expect(seen.exact).toBeGreaterThan(3 * seen.laidDown);
});
