// All that a program can observe of a game through the library, as digests. It reads only the fields of release 1,
// so the same function gave the digests in fixtures/golden-games-1.jsonl and now checks them.
import { createHash } from "node:crypto";

const SITUATION = "turn direction named attack step exposed out bankrupt idle moves shuffles places".split(" ");
const POSITION = ["hands", "discard", "stock", "drawn", "seed", ...SITUATION];
const VIEW = [..."packs seat hand drawn sizes top discard stockSize legal history".split(" "), ...SITUATION];

const pick = (object, fields) => fields.map((field) => object[field]);

/** Each card of the hand alone, naming a suit and with its neighbour, then a stray card and the moves without cards. */
function probes(hand) {
  const plays = hand.slice(0, 12).flatMap((card, at) => [card, `${card}>H`, `${card} ${hand.at(at - 1)}`]);
  return [...plays, "5D", "draw", "pass", "call", "catch"];
}

export function transcript({ chooseMove, formatMove, Round }, { rules, deal, moves }) {
  const hashes = {};
  const note = (part, value) => (hashes[part] ??= createHash("sha256")).update(JSON.stringify(value));
  let round = Round.deal(rules, deal);
  for (const [index, written] of [...moves, null].entries()) {
    const since = round.eventCount - round.events.length;
    note("events", round.events);
    note("positions", pick(round.position(), POSITION));
    for (const seat of [null, round.turn, index % round.players]) note("views", pick(round.view(seat, since), VIEW));
    for (const move of probes(round.hand(round.turn))) note("refusals", round.check(move));
    if (written === null) break;
    const view = round.view(round.turn, Infinity);
    for (const level of ["random", "greedy"]) {
      note("baselines", formatMove(chooseMove(view, { level, seed: `${index}` })));
    }
    const [seat, move] = written.split(":");
    round = round.play(move, Number(seat));
  }
  return Object.fromEntries(Object.entries(hashes).map(([part, hash]) => [part, hash.digest("hex").slice(0, 12)]));
}
