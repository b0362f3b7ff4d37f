// What a client notes as it plays, to be held against the table's records afterwards.
import { isCard } from "../src/engine/cards.ts";
import { parseView } from "../src/engine/view.ts";

/** The rules name cards too, but hold none. */
const RULE_KEYS = new Set(["rules", "ruleSet"]);
/** More than one move causes, but for a draw until a card fits. */
const NEWEST_EVENTS = 12;

/** Every card that is named anywhere in the value, whatever the field. */
export function cardsIn(value, found = new Set()) {
  if (typeof value === "string") {
    for (const word of value.split(/[^0-9A-Z]+/i)) if (isCard(word)) found.add(word);
  } else if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value)) if (!RULE_KEYS.has(key)) cardsIn(inner, found);
  }
  return found;
}

/** The part of an event that a seat may know. It is written apart from the engine's own, which it checks. */
export function openPart(event, seat) {
  if (event.type === "deal") return [event.top, event.hands[seat]];
  if (event.type === "exchange") return event.transfers.filter((one) => one.seat === seat || one.target === seat);
  return (event.type === "draw" || event.type === "give") && event.seat !== seat ? null : event;
}

/** Where the round stands, as far as one seat can tell. */
export function momentOf({ hand, top, sizes, turn, moves }) {
  return JSON.stringify({ hand, top, sizes, turn, moves });
}

export function newEvidence(name, token) {
  return {
    name,
    token,
    /** Turn moves: `{ round, index, move, acknowledged, refused }`. `index` counts the round's turn moves. */
    sent: [],
    /** For each message: `{ round, seat, events, moment, cards }`. */
    sightings: [],
    /** Each long run of hex digits received, and how many rounds had ended when it first came. */
    secrets: new Map(),
    /** The rounds in which a bot or the clock may have moved for this player. */
    automated: new Set(),
    deserted: false,
    /** Each time that a view was older than one which came before it. */
    stepsBack: [],
    /** Events that told who got or gave which card, though the card itself may have been seen before. */
    peeks: new Set(),
    seq: 0,
  };
}

function noteContents(evidence, text, data, view) {
  const ended = view === null ? 0 : view.roundNumber - (view.status === "playing" ? 1 : 0);
  for (const [secret] of text.matchAll(/[0-9a-f]{32,}/g)) {
    if (!evidence.secrets.has(secret)) evidence.secrets.set(secret, ended);
  }
  if (view?.round == null) return;
  const { round, roundNumber } = view;
  if (view.settings.turnSeconds > 0 || view.players.some(({ id, away }) => id === view.me && away)) {
    evidence.automated.add(roundNumber);
  }
  for (const event of round.history.slice(-NEWEST_EVENTS)) {
    if (cardsIn(event).size > cardsIn(openPart(event, round.seat)).size) evidence.peeks.add(JSON.stringify(event));
  }
  evidence.sightings.push({
    round: roundNumber,
    seat: round.seat,
    events: round.history.length,
    moment: momentOf(round),
    cards: view.status === "playing" ? [...cardsIn(data)] : [],
  });
}

/** Notes one message as it came over a socket, and the view after it. */
export function noteMessage(evidence, text, data, view) {
  noteContents(evidence, text, data, view);
  if (view === null) return;
  if (view.seq < evidence.seq) evidence.stepsBack.push(`from seq ${evidence.seq} to ${view.seq}`);
  evidence.seq = view.seq;
}

/** Notes a view that came over HTTP, to a client that knew of `knownSeq` when it asked. */
export function noteAnswer(evidence, flat, knownSeq) {
  noteContents(evidence, JSON.stringify(flat), flat, { ...flat, me: flat.player, round: parseView(flat) });
  if (flat.seq < knownSeq) evidence.stepsBack.push(`over HTTP from seq ${knownSeq} to ${flat.seq}`);
}
