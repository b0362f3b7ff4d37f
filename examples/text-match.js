// A whole match in text against two bots, as a chat bot would run it: a line in, some lines out.
//   node examples/text-match.js [preset] [language] [seed]
// Type a move as it is shown, such as 5♥, or in notation. Once the input ends, a bot plays for you.
import { createInterface } from "node:readline";
import { chooseMove, loadWords, Match, parseMatch } from "onecard";

const [rules = "classic", language = "en", seed] = process.argv.slice(2);
const words = await loadWords(language);
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** A player's own words, or null once there are none. */
async function ask(view, names) {
  console.log(`${words.cards([view.top])} | ${words.cards(view.hand)}\n${words.turn(view, names)}`);
  const { value, done } = await lines.next();
  return done ? null : words.read(value, view, names);
}

let match = Match.start(rules, { players: ["Mina", "Ada", "Bo"], seed, firstTo: 2, callSeconds: 0 });
for (let told = 0; !match.over;) {
  const { round, seats, turn } = match;
  for (const sentence of words.events(match.view("Mina", told), seats)) console.log(sentence);
  told = round.eventCount;
  try {
    if (round.over) [match, told] = [match.next(), 0];
    else if (round.exposed !== null)
      match = match.play(
        "catch",
        seats.find((_, seat) => !round.check("catch", seat)),
      );
    else {
      const view = match.view(turn);
      const typed = turn === "Mina" ? await ask(view, seats) : null;
      match = match.play(typed ?? chooseMove(view, { level: "normal", seed: `${told}` }));
    }
  } catch (error) {
    console.log(words.error(error));
  }
  if (match.round.over) {
    console.log(words.score(match));
    match = parseMatch(JSON.stringify(match)); // A chat bot would store this text after every message.
  }
}
await lines.return();
