// Lists of parts that contradict themselves.
import { cardId, PACK, rankOf, type Card } from "../cards.ts";
import { ATTACKED, OPENING, TWO_IN, WAITING } from "../core/compiled.ts";
import { MOST_WAYS } from "../core/packed-move.ts";
import type { CompiledRules } from "../core/state.ts";
import { groupBy } from "../group-by.ts";
import type { Conflict, Phrase } from "../mechanisms/mechanism.ts";
import { branchesOf, hasOwnParts, partsOf } from "./card-parts.ts";
import { holds, withBranches } from "./compile.ts";
import { bitsOf, holdsIn, type PartRules, type Setting } from "./part.ts";
import { PART_SPECS, type Part } from "./registry.ts";

/** The contexts that can come up. An attack outweighs a wait, and nothing stands or ends at the opening. */
const CONTEXTS = Array.from({ length: 2 * OPENING }, (_, context) => context).filter((context) =>
  context < OPENING ? (context & (ATTACKED | WAITING)) !== (ATTACKED | WAITING) : (context & ~(OPENING | TWO_IN)) === 0,
);

interface Fault {
  readonly key: "parts" | "part" | "choices";
  /** Completes a sentence that starts with the card. */
  readonly why: string;
  readonly parts: readonly Part[];
}

function contradicts(one: Part, other: Part): boolean {
  const [spec, otherSpec] = [PART_SPECS[one.part], PART_SPECS[other.part]];
  if (spec.alone?.(one) && otherSpec.compile) return true;
  const taken = [...(otherSpec.claims?.(other) ?? []), ...(otherSpec.bars?.(other) ?? [])];
  return spec.claims?.(one).some((claim) => taken.includes(claim)) ?? false;
}

function faultOfPart(part: Part, inBranch: boolean, setting: Setting): string | null {
  const spec = PART_SPECS[part.part];
  if (!CONTEXTS.some((context) => holds(part, context))) return "its when and unless never let it hold";
  if (inBranch && (spec.ofFit || spec.branches)) return "that can't be one of a card's options";
  if (spec.needsAttack?.(part)) {
    if (inBranch || bitsOf(part) !== 0) return "what a victim does can't depend on a condition or a choice";
    if (setting.compiled.damage[cardId(setting.card)] === 0) return "the card makes no attack, so it has no victim";
  }
  return spec.fault?.(part, setting) ?? null;
}

/** Each list of parts that can hold at once. */
function combinationsOf(parts: readonly Part[], context: number, { rules, card }: Setting): Part[][] {
  const holding = parts.filter((part) => holdsIn(part, context));
  const branches = holding.flatMap((part) => branchesOf(part, rules, card));
  return [[], ...branches].map((branch) => [...holding, ...branch.filter((part) => holdsIn(part, context))]);
}

function faultOf(setting: Setting): Fault | null {
  const { compiled, rules, card } = setting;
  const parts = partsOf(rules, card);
  const flat = withBranches(parts, rules, card);
  for (const part of flat) {
    const why = faultOfPart(part, !parts.includes(part), setting);
    if (why !== null) return { key: "part", why: `has the part "${part.part}", but ${why}`, parts: [part] };
  }
  const bits = flat.reduce((some, part) => some | bitsOf(part), 0);
  const contexts = [...new Set(CONTEXTS.map((context) => context & bits))];
  for (const together of contexts.flatMap((context) => combinationsOf(parts, context, setting))) {
    for (const [index, one] of together.entries()) {
      const other = together.slice(index + 1).find((part) => contradicts(one, part) || contradicts(part, one));
      if (other === undefined) continue;
      const mend = [one, other].some(({ part }) => part === "attack")
        ? "take one away (attacks gives damage too)"
        : "take one away";
      const why = `would have both "${one.part}" and "${other.part}", which contradict each other: ${mend}, or give them different conditions`;
      return { key: "parts", why, parts: [one, other] };
    }
  }
  const isTooMany = (context: number): boolean =>
    (compiled.powerIn(cardId(card), context).ways?.length ?? 0) > MOST_WAYS;
  const why = `would give its player more than ${MOST_WAYS} ways to choose: shorten a list in from, or take a choice away`;
  return contexts.some(isTooMany) ? { key: "choices", why, parts: [] } : null;
}

export function partConflicts(compiled: () => CompiledRules, rules: PartRules): Conflict[] {
  const faults = PACK.filter((card) => hasOwnParts(rules, card)).flatMap((card) => {
    const fault = faultOf({ compiled: compiled(), rules, card });
    return fault === null ? [] : [{ card, ...fault }];
  });
  return groupBy(faults, ({ card, why }) => rankOf(card) + why).map((group) => {
    const [{ card, key, why, parts }] = group;
    const cards: Card[] = group.map((fault) => fault.card);
    const names = parts.map((part, index): [string, Phrase] => [
      index === 0 ? "first" : "second",
      { key: `part.${part.part}` },
    ]);
    return {
      options: ["effects"],
      cards,
      message: `effects.${card in rules.effects ? card : rankOf(card)} ${why}.`,
      phrase: { key: `conflict.${key}`, values: { cards, ...Object.fromEntries(names) } },
    };
  });
}
