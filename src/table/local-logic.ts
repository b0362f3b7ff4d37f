// The rules of a table on one device: all its people are always there, and trust each other.
import type { Level } from "../bots/levels.ts";
import { InputError } from "../engine/errors.ts";
import { applyPlay, created } from "./apply-play.ts";
import type { AvatarId } from "./avatars.ts";
import { accept, refuse, type Command, type Context, type Decision } from "./commands.ts";
import { decidePlayDuty, decidePlayRequest, inCurrentFormat } from "./decide-play.ts";
import { clockRanBack, earliest, playDuties, type Duty } from "./duties.ts";
import { TABLE_FORMAT } from "./entries.ts";
import { botName, cleanTextUpTo, uniqueName, visiblePart } from "./names.ts";
import type { TableLogic } from "./runner.ts";
import type { Settings } from "./settings.ts";
import { BLANK_PLAYER, findPlayer, type Player, type TableState } from "./state.ts";

export type LocalSeat =
  | { readonly name: string; readonly avatar?: AvatarId; readonly bot?: undefined }
  | { readonly name?: string; readonly avatar?: undefined; readonly bot: Level };

/** Names that come from a record may be longer than anyone could type. */
const NAME_LENGTH = 64;

function nextDuty(state: TableState): Duty | null {
  return earliest(playDuties(state));
}

function mustResume(state: TableState, { now, limits }: Pick<Context, "now" | "limits">): boolean {
  return clockRanBack(state, now, limits);
}

function decideCommand(state: TableState, command: Command, context: Context): Decision {
  if (command.type !== "tick") {
    const player = command.type === "request" && findPlayer(state, command.player);
    return player ? decidePlayRequest(state, player, command.request, context) : refuse("unknown-player");
  }
  if (mustResume(state, context)) return accept({ type: "resumed", graceUntil: context.now });
  const duty = nextDuty(state);
  return duty === null || duty.at > context.now ? accept() : decidePlayDuty(state, duty, command, context);
}

export const LOCAL_LOGIC: TableLogic = {
  decide: (state, command, context) => inCurrentFormat(state, (current) => decideCommand(current, command, context)),
  apply: applyPlay,
  nextDuty,
  mustResume,
};

/** A table with everyone seated. Its host is the first person. Throws an `InputError` if that can't be done. */
export function seatedTable(seats: readonly LocalSeat[], settings: Settings, newSecret: () => string): TableState {
  const host = seats.find((seat) => seat.bot === undefined);
  if (host === undefined) throw new InputError("bad-deal", "A local table needs at least one person.");
  const players: Player[] = [];
  const order = [seats.indexOf(host), ...[...seats.keys()].filter((seat) => seat !== seats.indexOf(host))];
  for (const seat of order) {
    const { name: written, avatar, bot = null } = seats[seat] ?? host;
    const taken = players.map((player) => player.name);
    const clean = written === undefined ? botName(taken) : cleanTextUpTo(written, NAME_LENGTH);
    if (!clean || visiblePart(clean) === "")
      throw new InputError("bad-deal", `A name has 1 to ${NAME_LENGTH} characters.`);
    const name = uniqueName(clean, taken, NAME_LENGTH);
    players.push({ id: `p${players.length + 1}`, name, ...(avatar && { avatar }), bot, ...BLANK_PLAYER });
  }
  const table = created({ format: TABLE_FORMAT, online: false, settings, secret: newSecret(), botSeed: newSecret() });
  const seating = seats.map((_, seat) => `p${order.indexOf(seat) + 1}`);
  return { ...table, players, seating, joined: players.length, creator: "p1", host: "p1" };
}
