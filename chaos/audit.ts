// Holds what the clients saw against the records that the server gives out. It never looks into the database.
import { isTurnMove } from "../src/engine/moves.ts";
import { formatMove, parseSeatMove } from "../src/engine/notation.ts";
import { roundsOf } from "../src/engine/records/record.ts";
import { verifyRecord } from "../src/engine/records/verify.ts";
import { cardsIn, momentOf, openPart } from "./evidence.ts";

export const CHECKS = {
  lost: "no acknowledged move lost",
  twice: "no move applied twice",
  stuck: "no table stuck",
  hidden: "no hidden card or secret received",
  unverified: "every record verifies",
  stale: "no view stale or undone",
};

function* auditMoves(record, number, { name, sent, automated, deserted }) {
  const seat = record.names.indexOf(name);
  const made = record.moves.map(parseSeatMove).filter(({ move }) => isTurnMove(move));
  const mine = sent.filter(({ round }) => round === number);
  const isMade = ({ index, move }) => made[index]?.seat === seat && formatMove(made[index].move) === move;

  for (const move of mine.filter((move) => move.acknowledged && !isMade(move))) {
    yield ["lost", `${name} was told that ${move.move} is move ${move.index + 1}, and the record differs`];
  }
  if (deserted || automated.has(number)) return;
  for (const [index, move] of made.entries()) {
    if (move.seat !== seat) continue;
    if (mine.some((one) => one.index === index && isMade(one) && (one.acknowledged || !one.refused))) continue;
    yield ["twice", `move ${index + 1}, ${formatMove(move.move)}, is not one that ${name} made then`];
  }
}

/** For each card, after how many events the seat may know of it. A view's own list would hide a leak in the engine's view. */
function knownFrom(history, seat) {
  const known = new Map();
  history.forEach((event, index) => {
    for (const card of cardsIn(openPart(event, seat))) if (!known.has(card)) known.set(card, index + 1);
  });
  return known;
}

function* auditSightings(rounds, number, { name, sightings }) {
  const [{ history }, known] = [[...rounds.values()].at(-1), new Map()];
  for (const { seat, events, moment, cards } of sightings.filter(({ round }) => round === number)) {
    const view = rounds.get(events)?.view(seat, Infinity, { legal: false });
    if (view === undefined || momentOf(view) !== moment) {
      yield ["stale", `${name} was shown ${moment}, which the record never passes through`];
      continue;
    }
    if (!known.has(seat)) known.set(seat, knownFrom(history, seat));
    const hidden = cards.filter((card) => !(known.get(seat).get(card) <= events));
    if (hidden.length > 0) yield ["hidden", `${name} was sent ${hidden.join(" ")} after event ${events}`];
  }
}

function* auditSecrets({ proof, names }, number, { name, secrets }) {
  const others = proof.nonces.filter((_, seat) => names[seat] !== name);
  if ([proof.secret, ...others].some((secret) => secrets.get(secret) < number)) {
    yield ["hidden", `${name} was sent the deal's secret or another's nonce before the round ended`];
  }
}

function* auditRound(record, number, clients) {
  const verdicts = clients.map(({ witnessed }) => verifyRecord(record, witnessed(number)));
  for (const { message } of verdicts.filter(({ ok }) => !ok)) yield ["unverified", message];
  if (record.proof === undefined) yield ["unverified", "the record has no proof"];
  const sound = verifyRecord(record);
  if (!sound.ok || !sound.proof) return;

  const rounds = new Map([...roundsOf(record)].map((round) => [round.eventCount, round]));
  for (const { evidence } of clients) {
    yield* auditMoves(record, number, evidence);
    yield* auditSightings(rounds, number, evidence);
    yield* auditSecrets(record, number, evidence);
  }
}

/**
 * Each failed check at one table, as `[key of CHECKS, sentence]`. `clients` have `evidence` and `witnessed`. A last round
 * that isn't `finished` has no record yet, which says nothing of its moves.
 */
export function* auditTable(records, clients, finished = true) {
  const dealt = records.length + (finished ? 0 : 1);
  if (!finished) yield ["stuck", "its last round did not end for everyone"];
  for (const [index, record] of records.entries()) {
    for (const [check, text] of auditRound(record, index + 1, clients)) yield [check, `round ${index + 1}: ${text}`];
  }
  for (const { evidence } of clients) {
    const { name, sent, sightings, stepsBack, peeks, secrets } = evidence;
    if (sightings.some(({ round }) => round > dealt)) {
      yield ["stuck", `${name} saw a round dealt that has no record`];
    }
    if (sent.some(({ round, acknowledged }) => acknowledged && round > dealt)) {
      yield ["lost", `${name} has acknowledged moves that are in no record`];
    }
    for (const peek of peeks) yield ["hidden", `${name} was sent the cards of ${peek}`];
    for (const step of stepsBack) yield ["stale", `${name}'s view went back ${step}`];
    if (clients.some((other) => secrets.has(other.evidence.token))) yield ["hidden", `${name} was sent a token`];
  }
}
