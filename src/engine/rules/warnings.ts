// What a valid rule set says to no effect, why, and what to write instead.
import { isListed, type Card, type RankOrCard } from "../cards.ts";
import { cautionsOf } from "../descriptions/deal.ts";
import { ATTACK_CARDS, type Need } from "../descriptions/description.ts";
import type { CardMap, MapSpec } from "../mechanisms/mechanism.ts";
import { OPTION_SPECS } from "../descriptions/registry.ts";
import { DEFAULTS, EFFECT_SPECS, OPTION_NAMES, type OptionName } from "../mechanisms/registry.ts";
import type { Refusal } from "../moves.ts";
import { changesFrom, differsIn } from "./edits.ts";
import { answersTo, factsOf, isIdle, whyNoAnswer } from "./facts.ts";
import { PRESETS } from "./presets.ts";
import type { RuleProblem } from "./problems.ts";
import { remediesFor } from "./remedies.ts";
import { effectOf, type Options, type RuleSet } from "./rules.ts";

/** A fix takes several trials of the engine, so only the first useless answer gets one. */
const MOST_FIXES = 1;

const WHY_NO_ANSWER: Partial<Record<Refusal, string>> = {
  "must-answer": "it neither attacks nor defends",
  barred: "it is barred there",
  "no-match": "it never fits there",
  "too-weak": "it does less damage",
};

/** The place of an entry in an option that goes by rank or card. */
interface At {
  readonly option: OptionName;
  readonly path: readonly [entry: RankOrCard];
}

/** A value as in a YAML file: `{2: 0}` */
export function asYaml(value: unknown): string {
  return JSON.stringify(value).replaceAll('"', "").replace(/[:,]/g, "$& ");
}

function cardsNamed(rules: Options, name: RankOrCard): Card[] {
  return factsOf(rules).cards.filter((card) => isListed([name], card));
}

function noEffect(option: OptionName, { lacks, example }: Omit<Need, "met">, entry?: string): RuleProblem {
  const where = entry === undefined ? option : `${option}.${entry}`;
  return {
    code: "no-effect",
    option,
    path: entry === undefined ? [] : [entry],
    message: `${where} does nothing, because there are no ${lacks.replaceAll("-", " ")}: add something like "${example}", or leave it out.`,
    phrase: { key: `needs.${lacks}` },
  };
}

function notInPack(at: At, name: RankOrCard): RuleProblem {
  const message = `${at.option} has ${name}, which isn't in the pack: put it in with ${name.startsWith("X") ? "jokers" : "ranks"}, or leave it out here.`;
  return { code: "not-in-pack", ...at, found: name, message };
}

function noAttack(rules: Options, at: At, cards: readonly Card[]): RuleProblem {
  const [entry] = at.path;
  const effect = effectOf(rules, cards[0]!);
  const flag = effect === null ? undefined : EFFECT_SPECS[effect].answeredWith;
  const fix = flag === undefined ? undefined : { [flag]: true };
  const advice = fix
    ? `to let the next seat pass its effect on, write "${asYaml(fix).slice(1, -1)}"`
    : "give it damage in attacks, or use barred for what may not go on it";
  const message = `${at.option}.${entry} does nothing, because ${entry} is no attack, and only attacks are answered: ${advice}.`;
  return { code: "no-attack", ...at, fix, message, phrase: { key: "warning.no-attack", values: { cards } } };
}

function neverAnswers(rules: Options, at: At, name: RankOrCard, tops: readonly Card[], fixed: boolean): RuleProblem {
  const cards = cardsNamed(rules, name);
  const judge = (some: Options): Refusal | null => whyNoAnswer(some, tops, cards);
  const why = judge(rules)!;
  const [remedy] = fixed ? remediesFor(rules, { cards: cards.slice(0, 1), top: tops[0]! }, judge, 1) : [];
  const fix = remedy && changesFrom(rules, remedy);
  const advice = `${fix ? `write "${asYaml(fix).slice(1, -1)}" as well, or ` : ""}take it off the list`;
  const message = `${at.option}.${at.path[0]} lists ${name}, but that can never answer it, because ${WHY_NO_ANSWER[why] ?? why}: ${advice}.`;
  return { code: "never-answers", ...at, fix, message, phrase: { key: `warning.${why}`, values: { cards, tops } } };
}

function* entryWarnings(rules: Options, option: OptionName, entries: object, spec: MapSpec): Generator<RuleProblem> {
  const { attackTops } = factsOf(rules);
  let fixes = 0;
  for (const [entry, value] of Object.entries(entries) as [RankOrCard, unknown][]) {
    if (String(value) === String(spec.nothing)) continue;
    const at: At = { option, path: [entry] };
    const cards = cardsNamed(rules, entry);
    if (cards.length === 0) {
      yield notInPack(at, entry);
      continue;
    }
    const effect = option === "effects" ? effectOf(rules, cards[0]!) : null;
    if (effect !== null && EFFECT_SPECS[effect].defends && attackTops.length === 0)
      yield noEffect(option, ATTACK_CARDS, entry);
    if (!Array.isArray(value) || spec.entry.type !== "list") continue;
    const tops = cards.filter((card) => attackTops.includes(card));
    if (spec.ofAnswers && tops.length === 0) {
      yield noAttack(rules, at, cards);
      continue;
    }
    // A card with an entry of its own doesn't go by its rank's.
    const ruled = tops.filter((top) => top === entry || !(top in (rules[option] as CardMap<unknown>)));
    const working = spec.ofAnswers && ruled.length > 0 ? answersTo(rules, ruled) : null;
    for (const name of value as RankOrCard[]) {
      if (cardsNamed(rules, name).length === 0) yield notInPack(at, name);
      else if (working?.some((card) => isListed([name], card)) === false)
        yield neverAnswers(rules, at, name, ruled, fixes++ < MOST_FIXES);
    }
  }
}

/** The warnings about what a rule set says itself, given the rules that it resolves to. Take as many as you need. */
export function* warningsOf(ruleSet: RuleSet, rules: Options): Generator<RuleProblem> {
  const { preset = "classic" } = ruleSet;
  // Resolved rules give every option, so what they share with a preset is nobody's doing.
  const bases = preset === null ? [DEFAULTS, ...Object.values(PRESETS)] : [PRESETS[preset]];
  for (const option of OPTION_NAMES.filter((name) => name in ruleSet)) {
    const { values, needs } = OPTION_SPECS[option];
    const isOwn = bases.every((base) => differsIn(rules, base, option));
    if (!isOwn) continue;
    if (needs && isIdle(rules, option)) yield noEffect(option, needs);
    else if (values.type === "map") yield* entryWarnings(rules, option, ruleSet[option] as object, values);
  }
  for (const { options, message, phrase } of cautionsOf(rules)) {
    const option = options.find((name) => bases.every((base) => differsIn(rules, base, name as OptionName)));
    yield { code: "caution", option, message, phrase };
  }
}
