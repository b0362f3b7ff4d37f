// Describes the HTTP answers for OpenAPI. Later versions may add fields to any of them.
import { z } from "zod";
import { LEVELS } from "../bots/levels.ts";

const time = z.number().describe("Epoch milliseconds on the server's clock.");
const playerId = z.string().describe("A player's id, which is stable for the table's life.");
const seat = z.int();
const rules = z.looseObject({}).describe("Every option of the rules.");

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

export const viewAnswer = z
  .looseObject({
    seq: z.int().describe("Rises with every change to the game, but not with chat or presence."),
    status: z.enum(["lobby", "playing", "over"]),
    player: playerId.nullable(),
    seat: seat.nullable().describe("The seat in this round, or in the lobby the next; null for a spectator."),
    turn: seat.nullable(),
    hand: z.string().describe('Cards such as "5H 10S XB".'),
    legal: z.array(z.string()).describe("The player's turn moves; empty unless on turn."),
    top: z.string().nullable(),
    sizes: z.array(z.int()).describe("How many cards each seat holds."),
    players: z.array(player),
    seats: z.array(playerId).describe("Who sits in each seat of this round."),
    rules,
    history: z.array(z.looseObject({ type: z.string() })).describe("The round's events, as this player saw them."),
    record: record.nullable().describe("The round's record, once it has ended."),
    champions: z.array(playerId).describe("Who won the match."),
    nextCommitment: z.string().describe("The SHA-256 of the next deal's secret."),
  })
  .describe(
    "What a program needs to play. The other fields are those of TableView (src/table/view.ts) and of the round's View.",
  );
