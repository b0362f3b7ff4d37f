// Sits down at an online table and plays over HTTP until the match is won:
//   node examples/online-bot.js 'http://127.0.0.1:3000/#/t/<table>' [name]
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const [link = "", name = "Robo"] = process.argv.slice(2);
const [base, table] = link.split("/#/t/");
if (!table) fail("Give the table's link, in quotes.");
const token = randomBytes(32).toString("hex");

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Every request here is harmless to repeat, so it is sent until there is a clear answer. */
async function ask(path, body) {
  for (let attempt = 0; attempt < 60; attempt++) {
    try {
      const response = await fetch(`${base}/api/tables/${table}${path}`, {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${token}` },
        body: JSON.stringify(body),
      });
      const answer = await response.json();
      // After a 409 or 422 the game has moved on, and the next view shows how.
      if (response.ok || (path !== "/seats" && [409, 422].includes(response.status))) return answer;
      if (response.status < 500 && response.status !== 429) fail(answer.message);
    } catch {
      // The server may be restarting.
    }
    await sleep(1000);
  }
  fail("The server doesn't answer.");
}

/** The first card that fits, or else whatever is legal. `!` makes the last-card call. */
function choose({ legal, hand }) {
  const play = legal.find((move) => !/^(draw|pass|give|>)/.test(move));
  return play && hand.split(" ").length <= 2 ? `${play}!` : (play ?? legal[0]);
}

await ask("/seats", { name, token });
let view = await ask("");
// A match that was won before the bot came doesn't count.
const wonBefore = view.champions.length > 0 ? view.roundNumber : null;
while (view.champions.length === 0 || view.roundNumber === wonBefore) {
  if (!view.seating.includes(view.player)) await ask("/requests", { type: "sit" });
  if (view.nonce === "")
    await ask("/nonce", { commitment: view.nextCommitment, nonce: randomBytes(16).toString("hex") });
  if (view.legal.length > 0) await ask("/moves", { move: choose(view), seq: view.seq, id: `move ${view.seq}` });
  view = await ask(`?after=${view.seq}`);
}
console.log(view.champions.includes(view.player) ? "I won the match." : "I lost the match.");
