// Decisions about deals and moves.
import { InputError } from "../engine/errors.ts";
import { starterAfter } from "../engine/match-score.ts";
import { isTurnMove, type Move } from "../engine/moves.ts";
import { formatMove, parseMove, parseSeatMove } from "../engine/notation.ts";
import { playThrough, seedOf } from "../engine/records/record.ts";
import { Round } from "../engine/round.ts";
import { MIN_PLAYERS, MOVE_LIMIT } from "../engine/rules/rules.ts";
import { isCircling } from "./circles.ts";
import {
  accept,
  graceUntil,
  refuse,
  type Arrangement,
  type Command,
  type Context,
  type Decision,
  type RequestOf,
  type ThinkAtOnce,
} from "./commands.ts";
import { approvedClaims } from "./decide-devices.ts";
import { decideAddBot } from "./decide-seats.ts";
import { botSeedFor, catchableAt, clockRanBack, nextDuty, ranThroughOutage } from "./duties.ts";
import type { Fact } from "./entries.ts";
import { inSequence, type Step } from "./sequence.ts";
import {
  findPlayer,
  hasRoom,
  runsItself,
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

/** The size of a table that is made up with bots, whose hands the next to come can take over. */
const PLAYERS_WITH_BOTS = 4;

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
  try {
    Round.deal(state.settings.rules, deal);
  } catch (error) {
    if (error instanceof InputError) return refuse("cannot-deal", error.message);
    throw error;
  }
  const proof = state.online ? { commitment: state.nextCommitment, secret, nonces } : null;
  return accept({ type: "dealt", seats, deal, proof, nextSecret });
}

/** A deal that nobody asked for. A table that runs itself seats bots if one person is all there is to deal to. */
export function decideOwnDeal(state: TableState, { now, newSecret }: Context): Decision {
  const players = nextSeats(state).filter((id) => !findPlayer(state, id)?.away).length;
  const bots = runsItself(state) && players < MIN_PLAYERS ? PLAYERS_WITH_BOTS - players : 0;
  const addBot: Step = (next) => (hasRoom(next) ? decideAddBot(next, "normal") : accept());
  return inSequence(state, now, [...Array<Step>(bots).fill(addBot), (next) => decideDeal(next, newSecret())]);
}

/** The round counts for nobody, and is dealt again if there are still the players for that. */
export function decideCircleEnd(state: TableState, round: number, context: Context): Decision {
  if (round < state.deals) return accept();
  if (round > state.deals || state.game === null || !isCircling(state.game)) return refuse("stale");
  const ends = accept({ type: "called-off" });
  const dealt = inSequence(state, context.now, [() => ends, (next) => decideOwnDeal(next, context)]);
  return dealt.ok ? dealt : ends;
}

export function decideCallOff(state: TableState, player: Player, round: number): Decision {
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

export function decideMove(state: TableState, player: Player, request: RequestOf<"move">, now: number): Decision {
  const { game } = state;
  const { id, seq } = request;
  if (player.moveIds.includes(id) || player.earlierMoveIds.includes(id)) return accept();
  let move: Move;
  try {
    move = parseMove(request.move);
  } catch (error) {
    if (error instanceof InputError) return refuse("bad-move", error.message);
    throw error;
  }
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

/** Draws and passes whatever the hand holds, so that it gives nothing away; it plays only where the rules insist. */
function timeoutFacts(state: TableState, game: Game, seat: number, thinkAtOnce: ThinkAtOnce): Fact[] {
  const facts: Fact[] = [];
  for (let { round } = game; ;) {
    const declined = [{ type: "pass" } as const, { type: "draw" } as const].find((move) => round.check(move) === null);
    const move =
      declined ??
      thinkAtOnce(round.view(seat, Infinity, { legal: false }), { level: "greedy", seed: botSeedFor(state) });
    const written = asPlayed(state, move);
    facts.push({ type: "moved", seat, move: written, by: "clock" }, ...waitingPicks(game, move));
    round = round.play(written);
    if (round.over || round.turn !== seat || move.type === "play") return facts;
  }
}

function botTurnFacts(state: TableState, game: Game, seat: number, written: string): Fact[] {
  const chosen = parseMove(written);
  if (game.round.check(chosen, seat) !== null) return [];
  // A bot may forget its own call, but not that of a person whom it plays for.
  const owesCall = playerAt(state, seat).bot === null && game.round.play(chosen, seat).exposed === seat;
  const move = owesCall && chosen.type === "play" ? { ...chosen, call: true } : chosen;
  const botCalls = move.type === "play" && move.call === true && state.settings.callStyle === "race";
  return [
    { type: "moved", seat, move: asPlayed(state, move), by: "bot", ...(botCalls && { botCalls }) },
    ...waitingPicks(game, move),
  ];
}

export function decideTick(
  state: TableState,
  { thought, thinkAtOnce }: Extract<Command, { type: "tick" }>,
  context: Context,
): Decision {
  const { now, limits, reachableSince = -Infinity } = context;
  if (clockRanBack(state, now, limits) || ranThroughOutage(state, reachableSince, limits))
    return accept({ type: "resumed", graceUntil: graceUntil(context) });
  const duty = nextDuty(state);
  if (duty === null || duty.at > now) return accept();
  if (duty.type === "away")
    return accept({ type: "away", player: duty.player }, ...approvedClaims(state, duty.player, context));
  if (duty.type === "deal") return decideOwnDeal(state, context);
  if (duty.type === "end-circle") return decideCircleEnd(state, state.deals, context);
  if (state.game === null) return accept();

  switch (duty.type) {
    case "call":
    case "catch":
      return accept({ type: "moved", seat: duty.seat, move: duty.type, by: "bot" });
    case "timeout":
      return accept(...timeoutFacts(state, state.game, duty.seat, thinkAtOnce));
    case "bot-turn":
      return thought?.round === state.game.round
        ? accept(...botTurnFacts(state, state.game, duty.seat, thought.move))
        : accept();
  }
}
