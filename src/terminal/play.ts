import { resolve } from "node:path";
import { chooseInstantMove } from "../bots/instant.ts";
import { isLevel, type Level } from "../bots/levels.ts";
import { MAX_PLAYERS } from "../engine/mechanisms/mechanism.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import { readBots } from "../system/bot-list.ts";
import { defaultDataFolder } from "../system/data-folder.ts";
import { checkWritable, loadRules } from "../system/files.ts";
import { chosenLanguage } from "../system/language-option.ts";
import { UsageError } from "../system/usage.ts";
import { writeSave, type Save } from "../table/local-save.ts";
import { LocalTable, type LocalOptions, type LocalSeat, type LocalSetup } from "../table/local.ts";
import { changeSettings, type Settings, type SettingsChange } from "../table/settings.ts";
import { commandLine } from "./advice.ts";
import { postCircleAlerts } from "./table-alerts.ts";
import { BotWorker } from "./bot-worker.ts";
import { AlertQueue, openContext } from "./context.ts";
import { playUntilEnd, wantsPlain, type CommonFlags } from "./launch.ts";
import { nameOfBot, SeatedPrograms } from "./own-bots.ts";
import { SkippingClock } from "./plain/skipping-clock.ts";
import { SavedMatches, type LastingFlags, type MatchFile, type Programs } from "./saves.ts";
import { loadWording, type Wording } from "./wording.ts";

export interface PlayFlags extends CommonFlags {
  readonly rules?: string;
  readonly players?: number;
  readonly level?: Level;
  readonly bots?: readonly string[];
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

function opponentsOf({ players = DEFAULT_PLAYERS, level = "normal", bots }: PlayFlags): string[] {
  const opponents = bots === undefined ? Array<string>(players - 1).fill(level) : readBots(bots);
  if (opponents.length >= MAX_PLAYERS) throw new UsageError(`--bots takes at most ${MAX_PLAYERS - 1} bots.`);
  return opponents;
}

function programsIn(flags: PlayFlags): Programs | undefined {
  const own = opponentsOf(flags).flatMap((bot, index) => (isLevel(bot) ? [] : [[index + 1, bot] as const]));
  return own.length === 0 ? undefined : { folder: process.cwd(), bySeat: Object.fromEntries(own) };
}

async function setupFrom(flags: PlayFlags, timing: SettingsChange, { t, language }: Wording): Promise<LocalSetup> {
  const { name = t("defaultName"), firstTo, callSeconds = DEFAULT_CALL_SECONDS } = flags;
  const file = await loadRules(flags.rules, { language });
  // To the table a program is a normal bot, whose reflexes it gets for catching.
  const bots = opponentsOf(flags).map((bot): LocalSeat =>
    isLevel(bot) ? { bot } : { bot: "normal", name: nameOfBot(bot) },
  );
  return {
    seats: [{ name }, ...bots],
    settings: { ...timing, rules: file.ruleSet, rulesName: file.name ?? "", firstTo, callSeconds },
  };
}

/** A person who asks for nothing else goes on with their latest match. A script gets a new one. */
function matchToResume(flags: PlayFlags, saves: SavedMatches): MatchFile | undefined {
  const { rules, players, level, bots, firstTo, seed, name, resume } = flags;
  if (resume !== undefined) return saves.numbered(resume === true ? 1 : resume);
  const asksForNew = [flags.new, rules, players, level, bots, firstTo, seed, name].some((flag) => flag !== undefined);
  return asksForNew || !process.stdin.isTTY ? undefined : saves.latest();
}

/** A table would refuse another kind of call in the middle of a round, so the save is changed before it is opened. */
function withTiming({ state, ...marks }: Save, timing: SettingsChange): string {
  return writeSave({ ...marks, state: { ...state, settings: changeSettings(state.settings, timing) } });
}

export async function runPlay(flags: PlayFlags): Promise<void> {
  const wording = await loadWording(chosenLanguage(flags));
  const { t } = wording;
  const plain = wantsPlain(flags);
  const alerts = new AlertQueue();
  const saves = new SavedMatches(flags.data ?? defaultDataFolder(), wording, (warning) => {
    process.stderr.write(`${warning}\n`);
    if (!plain) alerts.post(warning);
  });
  if (flags.forget !== undefined) saves.forget(flags.forget);
  if (flags.saved || flags.forget !== undefined) {
    process.stdout.write(`${saves.describe().join("\n")}\n`);
    return;
  }

  checkWritable(flags.record);
  const resumed = matchToResume(flags, saves);
  const advice = (flag: string): { command: string } => ({
    command: commandLine(["play", flag], { data: flags.data }),
  });
  if (resumed) alerts.post(t("resumed", advice("--new")));
  else if (process.stdin.isTTY && saves.any()) alerts.post(t("savedOthers", advice("--saved")));
  const lasting: LastingFlags = {
    ...(resumed?.lasting ?? { programs: programsIn(flags) }),
    ...(flags.record !== undefined && { record: resolve(flags.record) }),
  };
  const ending = new AbortController();
  const botWorker = new BotWorker();
  const programs = new SeatedPrograms(lasting.programs, botWorker.think, { alerts, ending });
  const clock = plain ? new SkippingClock() : undefined;
  const newSecret = flags.seed === undefined ? undefined : secretsFrom(flags.seed);
  const options: LocalOptions = { think: programs.think, thinkAtOnce: chooseInstantMove, clock, newSecret };
  // Where time stands still for the player, a race for the call would be no race.
  const callStyle = plain ? "window" : flags.call;
  const timing: SettingsChange = { paceMs: flags.pace, callSeconds: flags.callSeconds, callStyle };
  const table = resumed
    ? LocalTable.resume(withTiming(resumed.save, timing), options)
    : LocalTable.start(await setupFrom(flags, timing, wording), options);
  const session = table.session();
  /** Line by line nobody waits out a bot's time to call. A paused table's clock can't be moved, so that comes first. */
  const holdForPlayer = (): void => {
    clock?.skip((session.view().catchableAt ?? 0) - session.now());
    table.pause();
  };
  holdForPlayer();
  programs.follow(table);
  const { hint, review } = botWorker;
  const context = openContext({ session, wording, alerts, ending, online: null, hint, review, local: table });
  await postCircleAlerts(context);
  const path = resumed?.path ?? saves.newPath();
  let warned = false;
  /** Saves the match now, and tells whether it has a file. */
  const keep = (): boolean => {
    try {
      return saves.keep(path, table, lasting);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      if (!warned) alerts.post(t("notSaved", { cause: error.message }));
      warned = true;
      return false;
    }
  };
  try {
    // A script's new match leaves no file behind, unless the script says `quit`.
    const autosaves = resumed !== undefined || process.stdin.isTTY;
    if (autosaves) table.subscribe(keep);
    if (clock) table.subscribe(holdForPlayer);
    else table.wake();
    await playUntilEnd(context, { ...flags, record: flags.record ?? lasting.record }, { wake: () => table.wake() });
    table.pause();
    if ((autosaves || context.ending.signal.aborted) && keep())
      process.stderr.write(`${t("saved", advice("--resume"))}\n`);
  } finally {
    table.pause();
    await botWorker.close();
    await programs.close();
  }
}
