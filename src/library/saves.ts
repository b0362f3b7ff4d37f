// Reading back what `JSON.stringify` wrote of a round or a match. Both are played through again, so they are whole.
import * as v from "valibot";
import { InputError } from "../engine/errors.ts";
import { parseSeatMove } from "../engine/notation.ts";
import type { PositionInput } from "../engine/position.ts";
import { playWritten } from "../engine/records/record.ts";
import { RefusedMove, Round, SAVED_ROUND_FORMAT, type Deal, type SavedRound } from "../engine/round.ts";
import type { RulesInput } from "../engine/rules/rules.ts";
import { Match, SAVED_MATCH_FORMAT, type SavedMatch } from "./match.ts";

const MOVES = v.array(v.string());
const SHARED = { format: v.number(), rules: v.looseObject({}) };
const ROUND = v.object({ ...SHARED, moves: MOVES, deal: v.optional(v.unknown()), position: v.optional(v.unknown()) });
const MATCH = v.object({
  ...SHARED,
  rounds: v.pipe(v.array(MOVES), v.nonEmpty()),
  players: v.array(v.string()),
  seed: v.string(),
  firstTo: v.number(),
  callSeconds: v.number(),
  catchableAt: v.nullable(v.number()),
});

function read<Saved, Value>(
  what: string,
  format: number,
  schema: v.GenericSchema<unknown, Saved>,
  input: unknown,
  replay: (saved: Saved) => Value,
): Value {
  const damaged = (cause: string): InputError =>
    new InputError("bad-file", `This is not a whole saved ${what}: ${cause}`);
  try {
    const data: unknown = typeof input === "string" ? JSON.parse(input.trim()) : input;
    if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(format)) }), data)) {
      throw new InputError("bad-file", `This ${what} was saved by a newer version of One Card.`);
    }
    return replay(v.parse(schema, data));
  } catch (error) {
    if (error instanceof SyntaxError) throw damaged("it is not JSON, or is cut off.");
    if (error instanceof RefusedMove) throw damaged(error.message);
    const path = v.isValiError(error) && v.getDotPath(error.issues[0]);
    throw path === false ? error : damaged(path === null ? "it is not an object." : `its ${path} is missing or wrong.`);
  }
}

/** The round that `JSON.stringify(round)` saved, with its history. It takes the text, or the parsed object. */
export function parseRound(saved: string | SavedRound): Round {
  return read("round", SAVED_ROUND_FORMAT, ROUND, saved, ({ rules, deal, position, moves }) => {
    const ruleSet = rules as RulesInput;
    return moves.reduce(
      playWritten,
      position ? Round.at(ruleSet, position as PositionInput) : Round.deal(ruleSet, deal as Deal),
    );
  });
}

/** The match that `JSON.stringify(match)` saved, with every round. */
export function parseMatch(saved: string | SavedMatch): Match {
  return read("match", SAVED_MATCH_FORMAT, MATCH, saved, ({ rules, rounds, catchableAt, ...options }) => {
    // Every card is played at the moment that gives the saved window, and every catch long after.
    const playedAt = (catchableAt ?? 0) - 1000 * options.callSeconds;
    const replay = (match: Match, written: string): Match => {
      const { seat, move } = parseSeatMove(written);
      return match.play(move, match.seats[seat ?? match.round.turn] ?? "", move.type === "catch" ? Infinity : playedAt);
    };
    return rounds.reduce(
      (match, moves, index) => moves.reduce(replay, index === 0 ? match : match.next()),
      Match.start(rules, options),
    );
  });
}
