import type { TableLimits } from "../table/settings.ts";

interface Limit {
  readonly initial: number;
  readonly min: number;
  readonly help: string;
}

function limit(initial: number, help: string, min = 1): Limit {
  return { initial, min, help };
}

function rate(initial: number, help: string): Limit {
  return limit(initial, `${help}; 0 is no limit`, 0);
}

/** Each is a flag of `onecard serve`. Rates and socket counts hold for each process. */
export const LIMITS = {
  messageBytes: limit(65_536, "the largest request body or socket message", 1024),
  nameLength: limit(24, "characters in a name"),
  chatLength: limit(300, "characters in a chat message"),
  people: limit(60, "players and named watchers at a table", 2),
  tableKilobytes: limit(100_000, "what a table may store"),
  totalMegabytes: limit(10_000, "what all tables may store before new ones are refused"),
  tableCpuPercent: rate(10, "the share of a core for a table's players, and again for its watchers"),
  tableKilobytesPerSecond: rate(4000, "what is sent to a table's players, and again to its watchers"),
  socketsPerTable: rate(200, "sockets, and waiting requests, at a table"),
  socketsPerAddress: rate(1000, "open sockets, and waiting requests, from one address"),
  connectsPerMinute: rate(3000, "new sockets from one address"),
  requestsPerMinute: rate(120_000, "API requests from one address"),
  tablesPerMinute: rate(120, "new tables from one address"),
  joinsPerMinute: rate(600, "seats taken and codes made from one address"),
  guessesPerMinute: rate(60, "wrong codes, wrong passwords and wrong names, each, from one address"),
  messagesPerSecond: rate(200, "messages on a socket, besides those that move the game on"),
  chatsPerMinute: rate(30, "chat messages and reactions from a player"),
  changesPerMinute: rate(300, "changes of name, seat, bots or settings by a player"),
  awaySeconds: limit(30, "absence after which a bot plays for someone and the host role passes on"),
  presenceSeconds: limit(60, "how long an HTTP request keeps its player present"),
  codeMinutes: limit(60, "how long a table's short code lasts"),
  transferMinutes: limit(5, "how long a code that moves a seat lasts"),
  idleSeconds: limit(300, "how long an unused table stays in memory"),
  keepDays: limit(30, "how long an unused table is stored, in days on which a server ran"),
  keepStandingsDays: limit(365, "the same, at least, for a table that has standings"),
  leaseSeconds: limit(15, "how long a silent node's players still count as present"),
  sweepMs: limit(1000, "how often a node looks for absent players, due tables and other nodes' moves", 10),
} as const satisfies Record<string, Limit>;

export type Limits = Readonly<Record<keyof typeof LIMITS, number>>;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** Several times what the largest rules need. */
const MOST_PARTS = 2000;

/** A sentence if JSON has so many fields, lists and objects that parsing it would cost many times more than reading it. */
export function tooManyParts(json: string): string | null {
  const parts = json.length > MOST_PARTS ? json.length - json.replace(/[:[{]/g, "").length : 0;
  return parts > MOST_PARTS ? `A request has at most ${MOST_PARTS} fields, lists and objects.` : null;
}

/** The environment variable of a limit or a flag: `ONECARD_KEEP_DAYS` for `keepDays` or `keep-days`. */
export function variableOf(name: string): `ONECARD_${string}` {
  return `ONECARD_${name.replace(/-|(?=[A-Z])/g, "_").toUpperCase()}`;
}

/** How long a table is stored unused. */
export function keepMs({ keepDays, keepStandingsDays }: Limits, hasStandings: boolean): number {
  return Math.max(keepDays, hasStandings ? keepStandingsDays : 0) * DAY;
}

export function withDefaults(given: Partial<Limits> = {}): Limits {
  const names = Object.keys(LIMITS) as (keyof Limits)[];
  return Object.fromEntries(names.map((name) => [name, given[name] ?? LIMITS[name].initial])) as Limits;
}

export function tableLimits({ nameLength, chatLength, people, awaySeconds, transferMinutes }: Limits): TableLimits {
  return { nameLength, chatLength, people, awayMs: awaySeconds * SECOND, transferMs: transferMinutes * MINUTE };
}
