import { setTimeout as sleep } from "node:timers/promises";
import { Rng } from "../src/bots/rng.ts";
import { tableRecords } from "../src/client/api.ts";
import { canFillDisk, mountDisk } from "../tests/support/disk.ts";
import { restoreReleasedSite } from "../tests/support/released-site.ts";
import { startSite, valueOf } from "../tests/support/site.ts";
import { auditTable } from "./audit.ts";
import { planFaults } from "./faults.ts";
import { resumeTable, seatTable } from "./tables.ts";

/** A table at which nothing happens for this long is stuck. It outlasts an absence, after which a bot must step in. */
const STUCK_MS = 45_000;
/** More than any round has, so that a slow machine fails no table that is still moving. */
const MOST_STEPS_TO_FINISH = 5000;
const LONGEST_RECOVERY_MS = 5000;
const MOVES_BETWEEN_FAULTS = 20;
const FAULTS_BETWEEN_CALMS = 10;

/** Shorter than the defaults, so that a frozen node outstays its lease and a short run sees a bot play for someone. */
const TIMES = { ONECARD_LEASE_SECONDS: "3", ONECARD_PRESENCE_SECONDS: "2", ONECARD_AWAY_SECONDS: "15" };

const acknowledged = (players) => players.reduce((sum, { counts }) => sum + counts.acknowledged, 0);

/** Lets play resume, so that the next fault meets moves in flight. */
async function recover(players, rng) {
  // Usually they don't wait out their back-off, which would be most of the run.
  if (rng.below(8) > 0) for (const player of players) player.wake();
  const enough = acknowledged(players) + MOVES_BETWEEN_FAULTS;
  const deadline = Date.now() + LONGEST_RECOVERY_MS;
  while (acknowledged(players) < enough && Date.now() < deadline) await sleep(100);
  await sleep(rng.below(300));
}

const viewsAt = ({ players }) => players.filter(({ evidence }) => !evidence.deserted).map((player) => player.view());
const seqAt = (table) => Math.min(...viewsAt(table).map(({ seq }) => seq));

/** Resolves to whether everyone who is still there sees the game move on, or `done` comes true. */
async function movesOn(table, done = () => false) {
  const seq = Math.max(...viewsAt(table).map((view) => view.seq));
  // It counts its own waits, so that time in which this process didn't run is not held against the table.
  for (let waitedMs = 0; waitedMs < STUCK_MS; waitedMs += 100, await sleep(100)) {
    if (seqAt(table) > seq || done()) return true;
    for (const player of table.players) player.wakeIfOverQuota();
  }
  console.error(`A table stands still:\n${table.players.map((player) => player.describe()).join("\n")}`);
  return false;
}

/** Resolves to whether everyone who is still there sees the last round end. */
async function finishes(table) {
  const ended = () => viewsAt(table).every(({ status, seq }) => status === "over" && seq === seqAt(table));
  for (let steps = 0; steps < MOST_STEPS_TO_FINISH && (await movesOn(table, ended)); steps++) {
    // A deal may still have been on its way.
    if (ended() && (await sleep(1000).then(ended))) return true;
  }
  return false;
}

function auditSite(tables, records, finished) {
  return tables.flatMap(({ players }, number) =>
    [...auditTable(records[number], players, finished[number])].map(([check, text]) => [
      check,
      `table ${number + 1}, ${text}`,
    ]),
  );
}

/**
 * Plays through the faults, then to the end of each round, and returns what was done. `audit` gives what went wrong.
 * It takes a while, in which no player of this process moves, so it must wait until every site has finished.
 */
export async function runChaos(options, progress) {
  const { engine, seed } = options;
  const disk = engine !== "workerd" && canFillDisk() ? mountDisk() : null;
  let released = [];
  const site = await startSite({
    engine,
    nodeCount: engine === "postgres" ? 2 : 1,
    env: TIMES,
    parent: disk?.folder,
    prepare: async (storage) => engine !== "workerd" && (released = await restoreReleasedSite(storage)),
  });
  const tables = [];
  const counts = { "full disks that failed a write": 0 };
  try {
    for (const table of released) tables.push(await resumeTable(site, new Rng(`${seed}:${table.id}`), table));
    for (let number = 0; number < options.tables; number++) {
      tables.push(await seatTable(site, new Rng(`${seed}:table:${number}`), number));
    }
    const players = tables.flatMap((table) => table.players);
    const rng = new Rng(`${seed}:faults`);
    const plan = planFaults(options, rng, disk);
    const findings = [];
    const faults = [];
    for (const [index, [name, inflict]] of plan.entries()) {
      if (process.uptime() > (options.minutes ?? Infinity) * 60) break;
      faults.push(name);
      await recover(players, rng);
      site.checkNodes();
      progress(
        `${index + 1}/${plan.length} ${name}, after ${acknowledged(players)} moves and ${Math.round(process.uptime())} s`,
      );
      await inflict({ site, rng, tables, players, disk, counts });
      if ((index + 1) % FAULTS_BETWEEN_CALMS !== 0 || index + 1 === plan.length) continue;
      // Without a calm now and then, the next restart could free a stuck table before it was noticed.
      for (const [number, moved] of (await Promise.all(tables.map((table) => movesOn(table)))).entries()) {
        if (!moved) findings.push(["stuck", `table ${number + 1} stood still after fault ${index + 1}`]);
      }
    }
    await recover(players, rng);
    site.checkNodes();

    // Whatever timers this node had, the other must now take over for good.
    if (site.nodes.length > 1) await site.stopNode(rng.below(site.nodes.length));
    progress("finishing the rounds in play");
    for (const player of players) player.finish();
    const finished = await Promise.all(tables.map(finishes));
    site.checkNodes();

    const records = [];
    for (const { id } of tables) records.push(valueOf(await tableRecords(site.living()[0].url, id)));
    const output = site.output();
    if (players.some(({ evidence: { token } }) => token && output.includes(token))) {
      findings.push(["hidden", "a token is in a node's log"]);
    }

    const total = (count) => players.reduce((sum, player) => sum + count(player), 0);
    const totals = {
      rounds: records.flat().length,
      "acknowledged moves": total(({ evidence }) => evidence.sent.filter((move) => move.acknowledged).length),
      "doubled moves": total((player) => player.counts.doubled),
      "raced moves": total((player) => player.counts.raced),
      "early picks": total((player) => player.counts.early),
      "messages checked": total((player) => player.evidence.sightings.length),
      "tables upgraded in mid-round": released.length,
    };
    const audit = () => [...findings, ...auditSite(tables, records, finished)];
    return { faults, counts: { ...totals, ...counts }, audit };
  } finally {
    for (const { players } of tables) players.forEach((player) => player.close());
    await site.stop();
    disk?.unmount();
  }
}
