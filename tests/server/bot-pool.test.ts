import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Round } from "../../src/engine/round.ts";
import { Metrics } from "../../src/server/monitoring.ts";
import { BotPool } from "../../src/server/tables/bot-pool.ts";
import { scratchFolder } from "../support/cli.ts";

const view = Round.deal("classic", { players: 2, seed: "" }).view(0);

/** One thread, whose bot thinks for `view.ms` and answers with `view.name`. */
function startPool() {
  const workerFile = join(scratchFolder(), "bot.mjs");
  writeFileSync(
    workerFile,
    `export default ({ json }) => new Promise((resolve) => setTimeout(resolve, JSON.parse(json).ms, JSON.parse(json).name));`,
  );
  const pool = new BotPool(
    { metrics: new Metrics(), report: expect.unreachable, closing: new AbortController().signal },
    { workerFile, threads: 1 },
  );
  onTestFinished(() => pool.close());
  const answers = [];
  const think = async (table, name, ms = 0) =>
    void answers.push(await pool.think(table, { ...view, name, ms }, { level: "easy", seed: "" }));
  return { think, answers };
}

test("a table whose bot has thought for long lets the others go first", async () => {
  const { think, answers } = startPool();
  const slow = {};
  await Promise.all([think(slow, "slow", 50), think(slow, "slow again"), think({}, "one"), think({}, "two")]);
  expect(answers).toEqual(["slow", "one", "two", "slow again"]);
});

test("a table has one job waiting at most: the newest", async () => {
  const { think, answers } = startPool();
  const table = {};
  await Promise.all(["running", "overtaken", "newest"].map((name) => think(table, name)));
  expect(answers).toEqual([expect.objectContaining({ type: expect.any(String) }), "running", "newest"]);
});
