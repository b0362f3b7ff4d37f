// Describes the HTTP answers for OpenAPI. Later versions may add fields to any of them.
import { z } from "zod";
import { LEVELS } from "../bots/levels.ts";
import { SUITS } from "../engine/cards.ts";
import { STEPS } from "../engine/situation.ts";

const time = z.number().describe("Epoch milliseconds on the server's clock.");
const playerId = z.string().describe("A player's id, which is stable for the table's life.");
const seat = z.int();
const devices = z.array(z.string());
const rules = z
  .looseObject({})
  .describe("The options of the rules. Those added since version 0.1.0 are left out while unused.");

export const errorAnswer = z.looseObject({
  error: z.string().describe("A code for programs."),
  message: z.string().describe("A sentence for people."),
});

export const healthAnswer = z.looseObject({ ok: z.literal(true) });

export const serverAnswer = z.looseObject({
  name: z.literal("onecard"),
  version: z.string(),
  protocol: z.int(),
  build: z.string(),
  publicUrl: z.string().nullable(),
  password: z.boolean().describe("Whether making a table takes a password."),
  openTables: z.enum(["off", "household", "public"]).describe("Whether it lists open tables, and for whom."),
  limits: z.record(z.string(), z.number()),
});

export const admissionAnswer = z.looseObject({
  table: z.string(),
  token: z.string().describe("Names the player. Keep it secret, and send it as a bearer token."),
  player: playerId,
  link: z.string().describe("The table's link, for others."),
});

export const codeAnswer = z.looseObject({ code: z.string(), expiresAt: time });
export const redeemedAnswer = admissionAnswer
  .partial({ token: true, player: true })
  .extend({ name: z.string().optional().describe("With look, the name of the seat's holder.") });

const record = z.looseObject({
  format: z.int(),
  rules,
  deal: z.looseObject({ players: z.int(), seed: z.string(), starter: seat }),
  names: z.array(z.string()),
  avatars: z.array(z.string()).optional().describe("Each seat's, or an empty string."),
  moves: z.array(z.string()),
  places: z.array(z.int()),
  proof: z.looseObject({ commitment: z.string(), secret: z.string(), nonces: z.array(z.string()) }),
});

export const recordsAnswer = z.array(record);

const player = z.looseObject({
  id: playerId,
  name: z.string(),
  avatar: z.string().optional().describe("The picture that they chose. Later versions may have more."),
  bot: z.enum(LEVELS).nullable(),
  wins: z.int(),
  points: z.int().describe("In this match, where it is played for points."),
  present: z.boolean(),
  awayAt: time.nullable(),
  away: z.boolean().describe("Absent for so long that a bot plays for them."),
  idle: z.boolean().describe("Connected, but marked idle by the others, and so away."),
  timeouts: z.int().describe("How many turns in a row the clock has made for them."),
  left: z.boolean(),
  ready: z.boolean(),
  claims: playerId.nullable(),
  lentTo: devices.describe(
    "The devices that this seat was lent to, each as the first 12 digits of its token's SHA-256.",
  ),
});

export const listAnswer = z.array(
  z.looseObject({
    table: z.string(),
    host: z.string().describe("The host's name."),
    preset: z.string().nullable(),
    houseRules: z.boolean().describe("Whether the rules are more than that preset."),
    rulesName: z.string(),
    playing: z.boolean().describe("A round is under way, so a newcomer plays from the next."),
    players: z.array(player.pick({ name: true, avatar: true, bot: true })),
    freeSeats: z.int(),
  }),
);

export const viewAnswer = z.looseObject({
  seq: z.int().describe("Rises with every change to the game, but not with chat or presence."),
  status: z.enum(["lobby", "playing", "over"]),
  player: playerId.nullable(),
  seat: seat.nullable().describe("The seat in this round, or in the lobby the next; null for a spectator."),
  turn: seat.nullable(),
  hand: z.string().describe('Cards such as "5H 10S XB".'),
  legal: z.array(z.string()).describe("The player's turn moves; empty unless on turn."),
  top: z.string().nullable(),
  sizes: z.array(z.int()).describe("How many cards each seat holds."),
  host: playerId,
  creator: playerId.describe("The table's maker. Any other host is a stand-in."),
  editing: z.boolean().describe("The host is changing the settings, so the table doesn't deal by itself."),
  locked: z.boolean().describe("Nobody new may join."),
  listed: z.boolean().describe("Its host wants it in the list of open tables."),
  isPublic: z.boolean().describe("It has been listed for strangers: it has a clock, given names, and no typed chat."),
  removed: z.array(z.looseObject({ id: playerId, name: z.string(), devices })).describe("Who stays out until let in."),
  settings: z.looseObject({}),
  players: z.array(player),
  seating: z.array(playerId).describe("Who has a seat for the next deal. Those who are away sit it out."),
  seats: z.array(playerId).describe("Who sits in each seat of this round."),
  roundNumber: z.int(),
  calledOffBy: z.string().nullable().describe("The name of whoever called the last round off, until the next deal."),
  record: record.nullable().describe("The round's record, once it has ended."),
  champions: z.array(playerId).describe("Who won the match."),
  counting: z
    .enum(["wins", "highest", "lowest"])
    .describe("Whether the match goes by wins, or by the highest or lowest points."),
  scores: z
    .array(z.looseObject({ round: z.int(), seats: z.array(playerId), points: z.array(z.int()) }))
    .describe("The score sheet of this match."),
  yetToPick: z.array(seat).describe("In the step give, the seats that may send their pick now."),
  earlyPick: z.string().nullable().describe("The player's pick, if it was sent before its turn."),
  waiting: z.boolean().describe("None of the round's people is present, so nothing moves."),
  awaited: z
    .looseObject({ players: z.array(playerId), since: time })
    .nullable()
    .describe("Who holds the table up."),
  deadline: time.nullable(),
  catchableAt: time.nullable(),
  dealsAt: time.nullable(),
  nextCommitment: z.string().describe("The SHA-256 of the next deal's secret."),
  nonce: z.string().describe("The player's nonce for it; empty if none."),
  chat: z.array(z.looseObject({ id: z.int(), at: time, type: z.string(), player: playerId, name: z.string() })),
  rules,
  packs: z.int().nullable(),
  drawn: z.string().nullable(),
  picks: z.int().describe("In the step give, how many picks the round has taken."),
  picked: z.string().nullable(),
  discard: z.string().describe("Bottom card first."),
  stockSize: z.int(),
  direction: z.literal([1, -1]),
  named: z.enum(SUITS).nullable(),
  attack: z.looseObject({ damage: z.int(), last: z.int(), starter: seat }).nullable(),
  step: z.enum(STEPS).nullable(),
  exposed: seat.nullable().describe("The seat that may be caught."),
  out: z.array(seat),
  bankrupt: z.array(seat),
  idle: z.int(),
  moves: z.int(),
  shuffles: z.int(),
  places: z.array(z.int()).nullable(),
  points: z.array(z.int()).nullable().describe("Each seat's, once a round with scoring is over."),
  history: z.array(z.looseObject({ type: z.string() })).describe("The round's events, as this player saw them."),
});
