// The deal of a day: the first of that day's candidates in which good play wins and careless play doesn't.
import type { Level } from "../bots/levels.ts";
import { resolveRules } from "../engine/rules/resolve.ts";
import type { PresetName } from "../engine/rules/rules.ts";
import { sha256Hex } from "../engine/shuffle.ts";
import { playSetDeal, type SetDeal } from "./set-deal.ts";

const LEVELS_BY_SEAT = [null, "normal", "normal", "normal"] as const;
const MOST_CANDIDATES = 200;
/** What a deal must pass, the cheapest first. `hard` stands in for the expert, which would take twenty times as long. */
const TRIALS = [
  { level: "normal", tries: 2, wins: true, exceptions: 0 },
  { level: "greedy", tries: 2, wins: false, exceptions: 0 },
  { level: "easy", tries: 8, wins: false, exceptions: 1 },
  { level: "hard", tries: 4, wins: true, exceptions: 0 },
] as const;
const FINGERPRINT_GAMES = 8;

export interface DailyDeal extends SetDeal {
  /** Of the deal and of how the bots play it. Two versions with the same one give the same game. */
  readonly fingerprint: string;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function winsAs(set: SetDeal, level: Level, attempt: string): boolean {
  return playSetDeal(set, level, attempt).places?.[set.seat] === 1;
}

/** How many of the trials a deal passes before it fails one. */
function trialsPassed(set: SetDeal): number {
  const failed = TRIALS.findIndex(({ level, tries, wins, exceptions }) => {
    let left: number = exceptions;
    return upTo(tries).some((attempt) => winsAs(set, level, `trial ${attempt}`) !== wins && left-- === 0);
  });
  return failed < 0 ? TRIALS.length : failed;
}

/** `day` is written as 2027-01-31. */
export function dailyDeal(day: string, preset: PresetName): DailyDeal {
  const candidate = (index: number): SetDeal => ({
    rules: resolveRules(preset),
    deal: { players: LEVELS_BY_SEAT.length, seed: `daily ${day} ${preset} ${index}`, starter: 0 },
    seat: 0,
    levels: LEVELS_BY_SEAT,
    totals: LEVELS_BY_SEAT.map(() => 0),
  });
  let [set, passed] = [candidate(0), -1];
  for (let index = 0; index < MOST_CANDIDATES && passed < TRIALS.length; index++) {
    const trials = trialsPassed(candidate(index));
    if (trials > passed) [set, passed] = [candidate(index), trials];
  }
  const games = upTo(FINGERPRINT_GAMES).map((attempt) => playSetDeal(set, "random", `${attempt}`).moves);
  return { ...set, fingerprint: sha256Hex(JSON.stringify([set.deal, games])).slice(0, 6) };
}

/** How often a level wins from the player's seat, with other luck than the deal was chosen by. */
export function winsOf(set: SetDeal, level: Level, tries: number): number {
  return upTo(tries).filter((attempt) => winsAs(set, level, `${attempt}`)).length;
}
