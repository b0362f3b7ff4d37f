// What rounds of four players use of Cloudflare's free plan, counted inside workerd at the pace of real play.
import { setTimeout as sleep } from "node:timers/promises";
import { chooseInstantMove } from "../../src/bots/instant.ts";
import { createTable, joinTable, serverInfo, tableCode } from "../../src/client/api.ts";
import { Connection } from "../../src/client/connection.ts";
import { sendMove } from "../../src/table/session.ts";
import { valueOf } from "../../tests/support/site.ts";
import { serveOnWorkerd } from "../../tests/support/workerd.ts";
import { whole } from "./markdown.ts";

const ROUNDS = 6;
const THINK_MS = 3000;
const SETUPS = {
  "four people": { people: 4 },
  "four people, a 30 s clock": { people: 4, turnSeconds: 30 },
  "one person, three experts": { people: 1 },
};

/** Each quota: a day's allowance, and what the probe's counts use of it. An object is billed for 128 MB. */
const QUOTAS = {
  "Worker requests": [100_000, (used) => used.workerRequests],
  // Twenty messages are billed as one request. Here each is, since the pricing page says so only "for billing".
  "object requests": [100_000, (used) => used.objectRequests + used.alarms + used.messages],
  "rows written": [100_000, (used) => used.rowsWritten],
  "rows read": [5_000_000, (used) => used.rowsRead],
  "GB-s": [13_000, (used) => (used.awakeMs / 1000) * 0.128],
};

/** Everything is counted, from making the table on. */
async function play({ people, turnSeconds }) {
  const { url: base, probe, stop } = await serveOnWorkerd({ probed: true });
  const host = valueOf(await createTable(base, { name: "Player 1", settings: { turnSeconds } }));
  const seats = [];
  while (seats.length < people) {
    await serverInfo(base);
    const { token } = seats.length === 0 ? host : valueOf(await joinTable(base, host.table, "Guest"));
    seats.push(new Connection({ base, table: host.table, token }));
    await Promise.all([seats.at(-1).ready(), tableCode(base, host.table)]);
  }
  for (let bots = people; bots < 4; bots++) await seats[0].send({ type: "add-bot", level: "expert" });
  let moves = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const seat of seats.slice(1)) await seat.send({ type: "ready" });
    valueOf(await seats[0].send({ type: "start" }));
    while (seats[0].view().status === "playing") {
      const mover = seats.find((seat) => seat.view().round?.legal.length > 0);
      await sleep(mover ? THINK_MS : 50);
      if (mover) await sendMove(mover, chooseInstantMove(mover.view().round, { level: "normal", seed: "" }));
    }
    moves += seats[0].view().round.moves;
  }
  const used = await probe();
  for (const seat of seats) seat.close();
  await stop();
  const perRound = Object.values(QUOTAS).map(([, of]) => of(used) / ROUNDS);
  const fit = Math.min(...Object.values(QUOTAS).map(([allowed], index) => allowed / perRound[index]));
  return [whole(moves / ROUNDS), ...perRound.map((one) => one.toFixed(1)), whole(fit)];
}

export async function measureFreePlan() {
  const rows = await Promise.all(Object.entries(SETUPS).map(async ([name, setup]) => [name, ...(await play(setup))]));
  return [[`a round, the mean of ${ROUNDS}`, "moves", ...Object.keys(QUOTAS), "rounds a day"], ...rows];
}
