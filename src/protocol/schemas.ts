// Checks everything that a client sends. The OpenAPI description is made from these schemas.
import { z } from "zod";
import { LEVELS } from "../bots/levels.ts";
import type { RulesInput } from "../engine/rules/rules.ts";
import { AVATARS } from "../table/avatars.ts";
import type { Request } from "../table/commands.ts";
import { SETTINGS, type MatchSettings, type SettingName, type SettingSpec } from "../table/setting-specs.ts";
import { REACTIONS } from "../table/state.ts";
import type { Hello } from "./messages.ts";

function hex(digits: number): z.ZodString {
  return z.string().regex(new RegExp(`^[0-9a-fA-F]{${digits}}$`), `must be ${digits} hex digits`);
}

function settingSchema(spec: SettingSpec): z.ZodType {
  if ("range" in spec) return z.int().min(spec.range[0]).max(spec.range[1]);
  return typeof spec.default === "boolean" ? z.boolean() : z.enum(spec.choices as readonly string[]);
}

const name = z.string().describe("The player's name. A name that is taken gets a number.");
const avatar = z
  .enum(AVATARS)
  .optional()
  .catch(undefined)
  .describe("The player's picture. One that this server doesn't know is left out.");
const player = z.string().max(64).describe("A player's id.");
const chatId = z
  .string()
  .min(1)
  .max(64)
  .optional()
  .describe("The player's own name for the line; a repeat is not added again.");
const ownToken = hex(64)
  .optional()
  .describe("A random token to be issued, which makes it harmless to send this twice.");
const socket = z
  .boolean()
  .optional()
  .describe("A socket will follow, so this request keeps the player present for only 10 s.");

// The engine checks the options, and names a wrong one better than a schema could.
const rules = z
  .union([z.string(), z.record(z.string(), z.unknown())], "must be a preset's name or an object of options")
  .describe('A preset\'s name, or a preset and its changes, such as {"preset": "pesten", "jokers": false}.')
  .transform((written) => written as RulesInput);

const settings = z
  .strictObject({
    rules,
    rulesName: z.string().describe("The name of the house rules."),
    ...(Object.fromEntries(SETTINGS.map(([name, spec]) => [name, settingSchema(spec).describe(spec.description)])) as {
      [Name in SettingName]: z.ZodType<MatchSettings[Name]>;
    }),
  })
  .partial();

export const newTableSchema = z.object({
  name,
  avatar,
  rules: rules.nullish(),
  settings: settings.optional(),
  listed: z.boolean().optional().describe("Lists it among the server's open tables."),
  as: z
    .literal("screen")
    .optional()
    .describe("A big screen makes the table, and the first person to join is its maker."),
  password: z.string().optional().describe("Needed if the server has one."),
  socket,
});

export const anyTableSchema = newTableSchema.omit({ listed: true, as: true }).extend({
  avoid: z.array(z.string().max(64)).max(100).optional().describe("Tables not to sit at."),
});

export const seatSchema = z.object({
  name,
  avatar,
  token: ownToken,
  socket,
  as: z
    .enum(["screen", "claimant"])
    .optional()
    .describe("A screen has no name or seat. A claimant waits, even at a locked table, for the seat with this name."),
});
export const codeSchema = z.object({
  code: z.string().max(64),
  token: ownToken,
  socket,
  look: z.boolean().optional().describe("Only says whose seat a seat's code gives, and doesn't use it up."),
});
export const botSchema = z.object({ level: z.enum(LEVELS).default("normal") });
export const emptySchema = z.object({});

export const moveSchema = z.object({
  move: z.string().max(200).describe("In notation: 5H, 5H 5S, 7H>S!, draw, pass, call or catch."),
  seq: z.int().min(0).describe("The seq of the view that the move was made from."),
  id: z.string().min(1).max(64).describe("The player's own name for the move; a repeat is not applied again."),
});

export const nonceSchema = z.object({
  commitment: hex(64).toLowerCase().describe("The view's nextCommitment."),
  nonce: hex(32),
  next: hex(64).toLowerCase().optional().describe("The SHA-256 of the nonce that you will give for the deal after."),
});

/** A kind of request, and what it does. */
function asks<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  description: string,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  return z.object({ type: z.literal(type), ...fields }).describe(description);
}

const round = z.int().describe("The view's roundNumber.");

export const requestSchema: z.ZodType<Request> = z.discriminatedUnion("type", [
  asks("move", "Makes a move.", moveSchema.shape),
  asks("nonce", "Gives a nonce for the next deal.", nonceSchema.shape),
  asks("say", "Adds a line to the chat.", { text: z.string(), id: chatId }),
  asks("react", "Adds a reaction to the chat.", { reaction: z.enum(REACTIONS), id: chatId }),
  asks("rename", "Changes your name.", { name }),
  asks("choose-avatar", "With null, your initial is shown.", { avatar: z.enum(AVATARS).nullable() }),
  asks("sit", "Takes a seat from the next deal on.", {}),
  asks("stand", "Gives your seat up from the next deal on.", {}),
  asks("ready", "Between rounds. When all but the host are ready, the table deals 15 s later.", {}),
  asks("unready", "Takes that back. A change of settings does so for everyone.", {}),
  asks("mark-idle", "Counts one of awaited.players as away, from twice the away time after awaited.since.", { player }),
  asks("back", "Undoes mark-idle, as any request but a nonce does.", {}),
  asks("leave", "Your token stops working, and a bot finishes your round.", {}),
  asks("claim", "Asks for the place of the person with this name; null withdraws.", { name: z.string().nullable() }),
  asks("answer-claim", "With a yes, the claimant's token names the player whom they claimed.", {
    player,
    grant: z.boolean(),
    seat: player.optional().describe("The player whose place they were seen to ask for."),
  }),
  asks("end-circle", "Deals again in place of a round whose circle is going.", { round }),
  asks("start", "Host only. Deals the next round.", {}),
  asks("add-bot", "Host only.", botSchema.shape),
  asks("configure", "Host only. In a round, only turnSeconds, paceMs and allowHelper can change.", { settings }),
  asks("editing", "Host only. While it is true, the table doesn't deal by itself.", { editing: z.boolean() }),
  asks("call-off", "Host only. Stops the round, which leaves no record.", { round }),
  asks("remove", "Host only. A bot finishes their round, and their tokens stay out until let-in.", { player }),
  asks("let-in", "Host only. Lets someone who was removed join again.", { player }),
  asks("lock", "Host only. A locked table takes nobody new.", { locked: z.boolean() }),
  asks("list", "Host only. On a public server it makes the table public.", { listed: z.boolean() }),
  asks("drop-in", "Host only. Lets newcomers take over a bot's hand.", { allowed: z.boolean() }),
]);

export const tableParamsSchema = z.object({ table: z.string().describe("The table's id, 32 hex digits.") });

export const waitSchema = z.object({
  after: z
    .string()
    .regex(/^-?\d{1,15}$/, "must be a whole number")
    .transform(Number)
    .optional()
    .describe("Waits up to 25 s for a view whose seq is higher."),
});

const count = z
  .string()
  .regex(/^\d{1,9}$/, "must be a whole number")
  .transform(Number)
  .optional();

export const pageSchema = z.object({
  offset: count.describe("How many records to leave out at the start."),
  limit: count.describe("The most records to give; by default all."),
});

export const helloSchema: z.ZodType<Hello> = z.object({
  type: z.literal("hello"),
  protocol: z.int(),
  build: z.string().max(64).optional(),
  token: z.string().nullish(),
});
