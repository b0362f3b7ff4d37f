// Decisions about deals and moves.
import { Rng } from "../bots/rng.ts";
import { attempt, InputError } from "../engine/errors.ts";
import { starterAfter } from "../engine/match-score.ts";
import { isTurnMove, type Move } from "../engine/moves.ts";
import { formatMove, parseMove, parseSeatMove } from "../engine/notation.ts";
import { playThrough, seedOf } from "../engine/records/record.ts";
import type { Round } from "../engine/round-class.ts";
import { MOVE_LIMIT } from "../engine/rules/rules.ts";
import { applyPlay, dealBy } from "./apply-play.ts";
import type { AvatarId } from "./avatars.ts";
import { isCircling } from "./circles.ts";
import {
  accept,
  refuse,
  type Arrangement,
  type Context,
  type Decision,
  type Refused,
  type Request,
  type RequestOf,
  type Tick,
} from "./commands.ts";
import { botSeedFor, catchableAt, type Duty } from "./duties.ts";
import { TABLE_FORMAT, type Fact } from "./entries.ts";
import { changeSettings, changesFixedSetting, type Settings, type SettingsChange } from "./settings.ts";
import {
  findPlayer,
  nextSeats,
  playerAt,
  seatOf,
  statusOf,
  yetToPick,
  type Game,
  type Player,
  type PlayerId,
  type TableState,
} from "./state.ts";

function starterFor({ game, settings, champions, calledOff }: TableState, seats: readonly PlayerId[]): number {
  if (calledOff !== null) return Math.max(0, seats.indexOf(calledOff.starter));
  const places = game?.round.places;
  if (!game || !places || champions.length > 0) return 0;
  return starterAfter(settings.rules, { seats: game.seats, starter: game.deal.starter, places }, seats);
}

export function decideDeal(state: TableState, nextSecret: string): Decision {
  if (statusOf(state) === "playing") return refuse("round-in-progress");
  const { secret } = state;
  const seats = nextSeats(state);
  const nonces = seats.map((id) => findPlayer(state, id)?.nonce ?? "");
  const deal = { players: seats.length, seed: seedOf(secret, nonces), starter: starterFor(state, seats) };
  const round = attempt(() => dealBy(state.settings, deal));
  if (round instanceof InputError) return refuse("cannot-deal", round.message);
  const proof = state.online ? { commitment: state.nextCommitment, secret, nonces } : null;
  return accept({ type: "dealt", seats, deal, proof, nextSecret });
}

/** The round counts for nobody, and is dealt again if there are still the players for that. */
function decideCircleEnd(state: TableState, round: number, context: Context): Decision {
  if (round < state.deals) return accept();
  if (round > state.deals || state.game === null || !isCircling(state.game)) return refuse("stale");
  const ends: Fact = { type: "called-off" };
  const dealt = decideDeal(applyPlay(state, { ...ends, at: context.now }), context.newSecret());
  return accept(ends, ...(dealt.ok ? dealt.facts : []));
}

function decideCallOff(state: TableState, player: Player, round: number): Decision {
  if (round !== state.deals) return refuse("stale");
  if (statusOf(state) === "over") return refuse("round-over");
  return state.game === null ? accept() : accept({ type: "called-off", player: player.id });
}

export function decideArrangement(state: TableState, { deal, moves }: Arrangement, nextSecret: string): Decision {
  if (statusOf(state) === "playing") return refuse("round-in-progress");
  if (deal.players !== state.seating.length) return refuse("cannot-deal", `This deal is for ${deal.players} players.`);
  const facts: Fact[] = [{ type: "dealt", seats: state.seating, deal, proof: null, nextSecret }];
  let round = playThrough({ rules: state.settings.rules, deal, moves: [] });
  for (const written of moves) {
    const { seat, move } = parseSeatMove(written);
    facts.push({ type: "moved", seat: seat ?? round.turn, move: formatMove(move), by: "player" });
    round = round.play(move, seat ?? round.turn);
  }
  return accept(...facts);
}

/** Where the call is raced for, it can't be made with the card. */
function asPlayed({ settings }: TableState, move: Move): string {
  return formatMove(settings.callStyle === "race" && move.type === "play" ? { ...move, call: false } : move);
}

/** After a pick, those of the next seats that have picked already. */
function waitingPicks({ round, earlyPicks }: Game, move: Move): Fact[] {
  const facts: Fact[] = [];
  // Each pick is a move, and the round ends at its limit.
  const room = move.type === "give" ? MOVE_LIMIT - round.view(null, Infinity).moves : 0;
  for (const seat of round.picking.slice(1, room)) {
    const card = earlyPicks.find((pick) => pick.seat === seat)?.card;
    if (card === undefined) break;
    facts.push({ type: "moved", seat, move: formatMove({ type: "give", card }), by: "player" });
  }
  return facts;
}

function decideMove(state: TableState, player: Player, request: RequestOf<"move">, now: number): Decision {
  const { game } = state;
  const { id, seq } = request;
  if (player.moveIds.includes(id) || player.earlierMoveIds.includes(id)) return accept();
  const move = attempt(() => parseMove(request.move));
  if (move instanceof InputError) return refuse("bad-move", move.message);
  if (game === null) return refuse("no-round");
  const seat = seatOf(state, player.id);
  if (seat === null) return refuse("not-seated");
  if (seq > state.seq || seq < (isTurnMove(move) ? game.turnSeq : game.dealSeq)) return refuse("stale");

  if (move.type === "give" && seat !== game.round.turn && yetToPick(state).includes(seat)) {
    const holds = game.round.hand(seat).includes(move.card);
    return holds ? accept({ type: "picked", seat, card: move.card, id }) : refuse("not-in-hand");
  }
  const refusal = game.round.check(move, seat);
  if (refusal !== null) return refuse(refusal);
  if (move.type === "catch" && now < (catchableAt(state) ?? 0)) return refuse("too-soon");
  return accept({ type: "moved", seat, move: asPlayed(state, move), by: "player", id }, ...waitingPicks(game, move));
}

/** Nobody is caught for a move that the table made for them. */
function withOwedCall(round: Round, move: Move): Move {
  return move.type === "play" && round.play(move).exposed === round.turn ? { ...move, call: true } : move;
}

/**
 * Passes or draws whatever the hand holds. Where the rules insist on a card or a choice, it takes one by lot, so that a
 * suit, rank or seat that it names says nothing of the hand.
 */
function moveOfClock(round: Round, lot: Rng): Move {
  const { legal } = round.view(round.turn, Infinity);
  const declined = legal.find(({ type }) => type === "pass") ?? legal.find(({ type }) => type === "draw");
  const size = (move: Move): number => (move.type === "play" ? move.cards.length : 0);
  const least = Math.min(...legal.map(size));
  const fewest = legal.filter((move) => size(move) === least);
  return declined ?? withOwedCall(round, fewest[lot.below(fewest.length)] ?? { type: "pass" });
}

/** All the moves of the turn that the clock has run out on. */
function timeoutFacts(state: TableState, game: Game, seat: number): Fact[] {
  const facts: Fact[] = [];
  const lot = new Rng(botSeedFor(state));
  for (let { round } = game; ;) {
    const move = moveOfClock(round, lot);
    const written = asPlayed(state, move);
    facts.push({ type: "moved", seat, move: written, by: "clock" }, ...waitingPicks(game, move));
    const [wasPicking, seen] = [round.picking.length > 1, round.eventCount];
    round = round.play(written);
    const { step, history } = round.view(null, seen);
    // After taking an attack, and naming what its card asks, the same turn may go on.
    const mayGoOn = move.type === "draw" || move.type === "name" || move.type === "choose";
    const isNewTurn = step === "open" && (!mayGoOn || history.some(({ type }) => type === "skip"));
    if (round.over || round.turn !== seat || isNewTurn || wasPicking) return facts;
  }
}

function botTurnFacts(state: TableState, game: Game, seat: number, written: string): Fact[] {
  const chosen = parseMove(written);
  if (game.round.check(chosen, seat) !== null) return [];
  // A bot may forget its own call, but not that of a person whom it plays for.
  const move = playerAt(state, seat).bot === null ? withOwedCall(game.round, chosen) : chosen;
  const botCalls = move.type === "play" && move.call === true && state.settings.callStyle === "race";
  return [
    { type: "moved", seat, move: asPlayed(state, move), by: "bot", ...(botCalls && { botCalls }) },
    ...waitingPicks(game, move),
  ];
}

/** Does a duty of play that is due. */
export function decidePlayDuty(state: TableState, duty: Duty, { thought }: Tick, context: Context): Decision {
  if (state.game === null) return accept();

  switch (duty.type) {
    case "away":
    case "deal":
      return accept();
    case "end-circle":
      return decideCircleEnd(state, state.deals, context);
    case "call":
    case "catch":
      return accept({ type: "moved", seat: duty.seat, move: duty.type, by: "bot" });
    case "timeout":
      return accept(...timeoutFacts(state, state.game, duty.seat));
    case "bot-turn":
      return thought?.round === state.game.round
        ? accept(...botTurnFacts(state, state.game, duty.seat, thought.move))
        : accept();
  }
}

export function readSettings(settings: Settings, change: SettingsChange): Settings | Refused {
  const changed = attempt(() => changeSettings(settings, change));
  return changed instanceof InputError ? refuse("bad-settings", changed.message) : changed;
}

export function decideSettings(state: TableState, change: SettingsChange): Decision {
  const settings = readSettings(state.settings, change);
  if ("ok" in settings) return settings;
  if (statusOf(state) === "playing" && changesFixedSetting(state.settings, settings))
    return refuse("round-in-progress");
  return JSON.stringify(settings) === JSON.stringify(state.settings)
    ? accept()
    : accept({ type: "configured", settings });
}

function decideAvatar(player: Player, avatar: AvatarId | null): Decision {
  return avatar === (player.avatar ?? null) ? accept() : accept({ type: "avatar-chosen", player: player.id, avatar });
}

/** The requests that a table has even where nobody comes or goes. Whether this player may make it is not asked. */
export function decidePlayRequest(state: TableState, player: Player, request: Request, context: Context): Decision {
  switch (request.type) {
    case "move":
      return decideMove(state, player, request, context.now);
    case "choose-avatar":
      return decideAvatar(player, request.avatar);
    case "end-circle":
      return decideCircleEnd(state, request.round, context);
    case "start":
      return decideDeal(state, context.newSecret());
    case "call-off":
      return decideCallOff(state, player, request.round);
    case "configure":
      return decideSettings(state, request.settings);
    default:
      return refuse("bad-request");
  }
}

/** Decides in the current format, and says so first in a log of an earlier one. */
export function inCurrentFormat(state: TableState, decide: (state: TableState) => Decision): Decision {
  if (state.logFormat === TABLE_FORMAT) return decide(state);
  const decision = decide({ ...state, logFormat: TABLE_FORMAT });
  if (!decision.ok || decision.facts.length === 0) return decision;
  return accept({ type: "upgraded", format: TABLE_FORMAT }, ...decision.facts);
}
