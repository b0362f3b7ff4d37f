import type { Level } from "../bots/levels.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { LocalTable, type LocalOptions, type LocalSetup } from "../table/local.ts";
import type { Settings } from "../table/settings.ts";
import { loadRules } from "../system/files.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { UsageError } from "../system/usage.ts";
import { attend, checkRecordPath, wantsPlain, type CommonFlags } from "./launch.ts";
import { PatientClock } from "./plain/patient-clock.ts";
import { SavedMatches, type Match } from "./saves.ts";
import { BotWorker } from "./bot-worker.ts";
import { Notices, openContext, type Context } from "./context.ts";
import { loadWording, type Wording } from "./wording.ts";

export interface PlayFlags extends CommonFlags {
  readonly rules?: string;
  readonly players?: number;
  readonly level?: Level;
  readonly firstTo?: number;
  readonly seed?: string;
  readonly pace?: number;
  readonly call?: Settings["callStyle"];
  readonly callSeconds?: number;
  readonly new?: boolean;
  readonly resume?: number | true;
  readonly saved?: boolean;
  readonly forget?: number;
}

const DEFAULT_PLAYERS = 4;
/** A person at a keyboard needs longer to call than a thumb on a button does. */
const DEFAULT_CALL_SECONDS = 2;

/** Every deal, and every choice of a bot, follows from the table's secrets. */
function secretsFrom(seed: string): () => string {
  let count = 0;
  return () => sha256Hex(`${seed}:${count++}`);
}

async function setupFrom(flags: PlayFlags, { t }: Wording): Promise<LocalSetup> {
  const { players = DEFAULT_PLAYERS, level = "normal", name = t("defaultName"), firstTo } = flags;
  const file = await loadRules(flags.rules);
  return {
    seats: [{ name }, ...Array.from({ length: players - 1 }, () => ({ bot: level }))],
    settings: { rules: file.ruleSet, rulesName: file.name ?? "", firstTo, callSeconds: DEFAULT_CALL_SECONDS },
  };
}

/** A person who asks for nothing else goes on with their latest match. A script gets a new one. */
function matchToResume(flags: PlayFlags, saves: SavedMatches): Match | undefined {
  const { rules, players, level, firstTo, seed, name, resume } = flags;
  if (resume !== undefined) return saves.numbered(resume === true ? 1 : resume);
  const asksForNew = [flags.new, rules, players, level, firstTo, seed, name].some((flag) => flag !== undefined);
  return asksForNew || !process.stdin.isTTY ? undefined : saves.latest();
}

/** Keeps the match's file up to date. Returns a function that saves now, and tells whether there is a file. */
function keeper(context: Context, saves: SavedMatches, match: Match): () => boolean {
  let warned = false;
  return () => {
    try {
      return saves.keep(match);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      if (!warned) context.notices.post(context.wording.t("notSaved", { cause: error.message }));
      warned = true;
      return false;
    }
  };
}

export async function runPlay(flags: PlayFlags): Promise<void> {
  const wording = await loadWording(chosenLanguage(flags));
  const { t } = wording;
  const plain = wantsPlain(flags);
  const notices = new Notices();
  const thinker = new BotWorker();
  const clock = plain ? new PatientClock() : undefined;
  const options: LocalOptions = {
    think: thinker.think,
    clock,
    newSecret: flags.seed === undefined ? undefined : secretsFrom(flags.seed),
  };
  const saves = new SavedMatches(flags.data ?? defaultDataFolder(), options, wording, (warning) => {
    process.stderr.write(`${warning}\n`);
    if (!plain) notices.post(warning);
  });
  if (flags.forget !== undefined) saves.forget(flags.forget);
  if (flags.saved || flags.forget !== undefined) {
    process.stdout.write(`${saves.describe().join("\n")}\n`);
    return;
  }

  checkRecordPath(flags);
  const resumed = matchToResume(flags, saves);
  if (resumed) notices.post(t("resumed"));
  else if (process.stdin.isTTY && saves.any()) notices.post(t("savedOthers"));
  const match = resumed ?? saves.add(LocalTable.start(await setupFrom(flags, wording), options));
  const { table } = match;
  const session = table.session();
  const context = openContext({ session, wording, notices, online: null, hint: thinker.hint });
  try {
    // Where time stands still for the player, a race for the call would be no race.
    const callStyle = plain ? "window" : flags.call;
    await session.send({
      type: "configure",
      settings: { paceMs: flags.pace, callSeconds: flags.callSeconds, callStyle },
    });

    const keep = keeper(context, saves, match);
    // A script's new match leaves no file behind, unless the script says `quit`.
    const keepsUp = resumed !== undefined || process.stdin.isTTY;
    if (keepsUp) table.subscribe(keep);
    if (clock) {
      table.subscribe(() => {
        table.pause();
        clock.skipTo(session.view().catchableAt ?? 0);
      });
      clock.skipTo(session.view().catchableAt ?? 0);
    } else {
      table.wake();
    }
    await attend(context, flags, () => table.wake());
    table.pause();
    if ((keepsUp || context.ending.signal.aborted) && keep()) process.stderr.write(`${t("saved")}\n`);
  } finally {
    table.pause();
    await thinker.close();
  }
}
