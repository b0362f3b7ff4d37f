import { createTable, joinTable } from "../src/client/api.ts";
import { PRESET_NAMES } from "../src/engine/rules/rules.ts";
import { valueOf } from "../tests/support/site.ts";
import { pick, Player } from "./player.ts";

/** Between them, these need every duty that a server has: bots' turns, the clock, and playing for someone who is away. */
const KINDS = [
  { habits: ["plays", "plays", "plays", "plays"], bots: [] },
  { habits: ["plays"], bots: ["normal", "easy", "greedy"] },
  { habits: ["plays", "plays", "idles"], bots: [], turnSeconds: 1 },
  { habits: ["plays", "deserts"], bots: ["normal"] },
];

/** Between them, these have every step, and every way for a card to change hands in secret. */
const HOUSE_RULES = [
  {
    preset: "crazy-eights",
    effects: { Q: "pass-card", J: "rotate", K: "show-all" },
    afterDraw: "must-play",
    playOn: true,
  },
  {
    preset: "pesten",
    effects: { 10: "pass-card", 9: "rotate", 5: "show", "4S": "others-draw" },
    scoring: "holder-pays",
  },
  {
    preset: "prsi",
    effects: { 7: "victim-suit", 10: "pass-card", K: "shed" },
    openingCard: "dealer-names",
    afterAttack: "new-turn",
  },
];

function rulesFor(number, rng) {
  // Each kind of table gets both.
  return Math.floor(number / KINDS.length) % 2 === 0
    ? HOUSE_RULES[number % HOUSE_RULES.length]
    : pick(rng, PRESET_NAMES);
}

/** Seats a table and a watcher, and starts the play. */
export async function seatTable(site, rng, number) {
  const { habits, bots, turnSeconds = 0 } = KINDS[number % KINDS.length];
  const base = () => pick(rng, site.nodes).url;
  const settings = { rules: rulesFor(number, rng), paceMs: 100, turnSeconds };
  const { table, token } = valueOf(await createTable(base(), { name: "Player 1", settings }));
  const sit = (name, token, habit) => Player.sit({ site, rng, table, name, token, habit });

  const players = [await sit("Player 1", token)];
  for (const habit of habits.slice(1)) {
    const name = `Player ${players.length + 1}`;
    players.push(await sit(name, valueOf(await joinTable(base(), table, name)).token, habit));
  }
  for (const level of bots) valueOf(await players[0].send({ type: "add-bot", level }));
  players.push(await sit("A watcher"));
  valueOf(await players[0].send({ type: "start" }));
  players.forEach((player) => player.begin());

  players[habits.indexOf("deserts")]?.desert();
  return { id: table, players };
}

/** Brings back the people of a table that the last release left in mid-round, with what it had acknowledged to them. */
export async function resumeTable(site, rng, { id, players: people }) {
  const players = [];
  for (const { name, token, sent } of people) {
    const player = await Player.sit({ site, rng, table: id, name, token });
    player.evidence.sent.push(...sent.map(([round, index, move]) => ({ round, index, move, acknowledged: true })));
    players.push(player);
  }
  players.forEach((player) => player.begin());
  return { id, players };
}
