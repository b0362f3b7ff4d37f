// A whole match in text against two bots, as a chat bot would run it: a line in, some lines out.
//   node examples/text-match.js [preset] [language] [seed]
// Type a move such as 7H>S or draw, its number in the list, or "hint"; add ! to call. Once the input ends, the hints play for you.
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { chooseMove, formatMove, hint, InputError, legalMoves, loadWords, nextStarter, recordOf, Round } from "onecard";

const [rules = "classic", language = "en", seed = randomUUID()] = process.argv.slice(2);
const NAMES = ["You", "Ada", "Bo"];
const WINS_NEEDED = 2;

const words = await loadWords(language);
const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

/** Asks until the answer is a move that is allowed. */
async function askForMove(view) {
  const legal = legalMoves(view);
  console.log(`${words.cards([view.top])} | ${words.cards(view.hand)}`);
  console.log(legal.map((move, index) => `  ${index + 1}. ${words.move(move, view)}`).join("\n"));
  for (;;) {
    const { value: line = "hint", done } = await lines.next();
    if (line.trim() === "hint") {
      const advice = hint(view, { seed: "hint", playouts: 200 });
      console.log(words.hint(view, advice, NAMES));
      if (done) return advice.move;
      continue;
    }
    try {
      const move = line.replace(/^\s*(\d+)(?=[\s!]*$)/, (text, number) =>
        legal[number - 1] ? formatMove(legal[number - 1]) : text,
      );
      const refusal = words.refusal(view, move, NAMES);
      if (refusal === null) return move;
      console.log(refusal);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.log(error.message);
    }
  }
}

async function playRound(deal) {
  let round = Round.deal(rules, deal);
  for (let told = 0; ;) {
    for (const sentence of words.events(round.view(0, told), NAMES)) console.log(sentence);
    told = round.eventCount;
    if (round.over) return round;
    const view = round.view(round.turn);
    // Whoever forgets the call is caught by the next seat.
    if (round.exposed !== null) round = round.play("catch", (round.exposed + 1) % NAMES.length);
    else if (round.turn === 0) round = round.play(await askForMove(view));
    else round = round.play(chooseMove(view, { level: "normal", seed: `bot ${round.eventCount}` }));
  }
}

const wins = NAMES.map(() => 0);
let round;
for (let number = 1, starter = 0; Math.max(...wins) < WINS_NEEDED; number++) {
  round = await playRound({ players: NAMES.length, seed: `${seed} ${number}`, starter });
  round.places.forEach((place, seat) => (wins[seat] += place === 1 ? 1 : 0));
  starter = nextStarter(round.rules, starter, round.places);
  console.log(`== ${NAMES.map((name, seat) => `${name} ${wins[seat]}`).join(", ")}\n`);
}
console.log(`The match goes to: ${NAMES.filter((_, seat) => wins[seat] === WINS_NEEDED).join(", ")}`);
console.log(`The last round, for onecard replay: ${JSON.stringify(recordOf(round, NAMES))}`);
input.close();
