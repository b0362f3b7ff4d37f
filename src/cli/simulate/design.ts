// What the flags ask to be played: which rule sets, at which tables, between which bots.
import { attempt, InputError, quote } from "../../engine/errors.ts";
import { RULES_FORMAT } from "../../engine/rules/read-options.ts";
import { conflictsOf } from "../../engine/rules/resolve.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { pairsAmong, type Comparison } from "../../lab/comparison.ts";
import { planOf } from "../../lab/simulate.ts";
import type { Plan } from "../../lab/simulation.ts";
import { readBots } from "../../system/bot-list.ts";
import { loadRules } from "../../system/files.ts";
import { UsageError } from "../../system/usage.ts";

const MOST_VARIANTS = 100;
const MOST_RIVALS = 20;
const USUAL_PLAYERS = 4;

export interface DesignFlags {
  readonly bots?: readonly string[];
  readonly rules?: readonly string[];
  readonly vary?: readonly string[];
  readonly players?: readonly number[];
  readonly roundRobin?: boolean;
  readonly matches?: boolean;
  readonly firstTo?: number;
  readonly games: number;
  readonly seed: string;
  readonly playouts: number;
  readonly record?: string;
}

/** A rule set as the command line names it. */
export interface Variant {
  /** The preset or the file, as it was given. */
  readonly rules: string;
  /** The value that `--vary` gave each of its options. */
  readonly options: Readonly<Record<string, string>>;
}

/** The plans of one table size, or of a round robin, and the variant that each plays. */
export interface Table extends Comparison {
  readonly variants: readonly Variant[];
}

interface Candidate {
  readonly variant: Variant;
  readonly rules: Rules;
}

/** Each value is read as a rule file's would be. `attacks.2` is that entry of `attacks`. */
async function varied(candidates: readonly Candidate[], flag: string): Promise<Candidate[]> {
  const [, option = "", entry, list = ""] = /^\s*([^.=]+?)(?:\.([^=]+?))?\s*=(.+)$/s.exec(flag) ?? [];
  const values = list.split(/,(?![^[{]*[\]}])/).map((value) => value.trim());
  if (values.includes(""))
    throw new UsageError(`--vary takes an option and its values, as in attackCap=0,10,20, not ${quote(flag)}.`);
  const name = entry === undefined ? option : `${option}.${entry}`;
  if (candidates.some(({ variant }) => name in variant.options))
    throw new UsageError(`--vary has ${quote(name)} twice: list all its values in one.`);
  if (candidates.length * values.length > MOST_VARIANTS)
    throw new UsageError(`--vary makes at most ${MOST_VARIANTS} rule sets.`);
  const { withLine } = await import("../../engine/rules/rule-file.ts");
  const { shownNames } = await import("../../text/rule-file.ts");

  return candidates.flatMap(({ variant, rules }) =>
    values.map((value): Candidate => {
      const line = entry === undefined ? `${option}: ${value}` : `${option}: {${entry}: ${value}}`;
      // With a format, drawUntilFit leaves afterDraw as an earlier --vary has set it.
      const format = "afterDraw" in variant.options ? `format: ${RULES_FORMAT}\n` : "";
      const changed = attempt(() => withLine(rules, format + line, shownNames));
      if (changed instanceof InputError)
        throw new UsageError(`--vary ${quote(`${name}=${value}`)}: ${changed.message}`);
      return { variant: { ...variant, options: { ...variant.options, [name]: value } }, rules: changed };
    }),
  );
}

/** The list of bots, repeated to fill the table. */
function seatsFor(bots: readonly string[], players: number): string[] {
  if (bots.length > players)
    throw new UsageError(`--bots names ${bots.length} bots, which is too many for --players ${players}.`);
  return Array.from({ length: players }, (_, seat) => bots[seat % bots.length] ?? "");
}

function roundRobin(
  rivals: readonly string[],
  { variant, rules }: Candidate,
  plan: (rules: Rules, bots: string[]) => Plan,
): Table {
  if (rivals.length < 2 || rivals.length > MOST_RIVALS || new Set(rivals).size < rivals.length) {
    throw new UsageError(`--round-robin takes 2 to ${MOST_RIVALS} different bots in --bots.`);
  }
  const duels = pairsAmong(rivals.length).map((pair) => pair.map((rival) => rivals[rival] ?? ""));
  const plans = duels.map((bots) => plan(rules, bots));
  return { plans, rivals, variants: plans.map(() => variant) };
}

export async function designOf(flags: DesignFlags): Promise<Table[]> {
  const { rules: names = ["classic"], vary = [], games, seed, playouts, firstTo } = flags;
  if (names.length > 2) throw new UsageError("--rules may be given once, or twice to compare two rule sets.");
  if (names.length > 1 && flags.roundRobin)
    throw new UsageError("--round-robin compares bots under one rule set, so give --rules once.");
  let candidates: Candidate[] = [];
  for (const name of names)
    candidates.push({ variant: { rules: name, options: {} }, rules: (await loadRules(name)).rules });
  for (const flag of vary) candidates = await varied(candidates, flag);
  // One value may suit only another that is varied after it, so they are judged together.
  for (const { variant, rules } of vary.length > 0 ? candidates : []) {
    const [conflict] = conflictsOf(rules);
    const values = Object.entries(variant.options).map((option) => quote(option.join("=")));
    if (conflict) throw new UsageError(`--vary ${values.join(" with ")}: ${conflict.message}`);
  }

  const bots = readBots(flags.bots ?? ["normal"]);
  const shared = {
    games,
    seed,
    playouts,
    firstTo,
    matches: flags.matches ?? firstTo !== undefined,
    recorded: flags.record !== undefined,
  };
  const plan = (rules: Rules, seats: string[]): Plan => planOf({ ...shared, rules, bots: seats });
  if (flags.roundRobin) return candidates.map((candidate) => roundRobin(bots, candidate, plan));
  return (flags.players ?? [flags.bots ? bots.length : USUAL_PLAYERS]).map((players) => ({
    plans: candidates.map(({ rules }) => plan(rules, seatsFor(bots, players))),
    variants: candidates.map(({ variant }) => variant),
  }));
}
