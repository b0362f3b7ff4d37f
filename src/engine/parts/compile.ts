// Compiles the cards' parts: into the roles that decide what fits, and into powers.
import { cardId, cardOf, PACK, type Card } from "../cards.ts";
import { bitOf, halfOf, has, NONE, union } from "../core/bits.ts";
import {
  ATTACKED,
  DEMANDED,
  LAST_CARD,
  OPENING,
  ROLES,
  WAITING,
  type Action,
  type Power,
  type Role,
  type Roles,
} from "../core/compiled.ts";
import { MOST_WAYS } from "../core/packed-move.ts";
import type { CompiledRules, Core } from "../core/state.ts";
import { branchesOf, partsOf, readBranch } from "./card-parts.ts";
import { bitsOf, holdsIn, type PartRules, type PowerBuild } from "./part.ts";
import { PART_NAMES, PART_SPECS, type Part } from "./registry.ts";

/** A part, and the parts of its branches. */
export function withBranches(parts: readonly Part[], rules: PartRules, card: Card): Part[] {
  return parts.flatMap((part) => [part, ...branchesOf(part, rules, card).flat()]);
}

export function holds(part: Part, context: number): boolean {
  return holdsIn(part, context) && !((context & OPENING) !== 0 && PART_SPECS[part.part].idleAtOpening);
}

/** A part that holds only in answer to an attack or a wait makes its card an answer. */
function rolesOf(part: Part): Role[] {
  const implied: Role[] = part.when === "attacked" ? ["answers"] : part.when === "waiting" ? ["answersWait"] : [];
  return [...(PART_SPECS[part.part].roles?.(part) ?? []), ...implied];
}

function bearsOnFit(part: Part): boolean {
  return (
    PART_SPECS[part.part].ofFit === true || PART_SPECS[part.part].branches !== undefined || rolesOf(part).length > 0
  );
}

function gatherRoles(rules: PartRules, parts: readonly Part[][], counts: (part: Part) => boolean): Roles {
  const roles = Object.fromEntries(ROLES.map((role) => [role, { low: 0, high: 0 }])) as Record<
    Role,
    { low: number; high: number }
  >;
  parts.forEach((own, card) => {
    for (const role of withBranches(own.filter(counts), rules, cardOf(card)).filter(counts).flatMap(rolesOf)) {
      roles[role][halfOf(card) === 0 ? "low" : "high"] |= bitOf(card);
    }
  });
  return roles;
}

function bitsOfAll(parts: readonly Part[]): number {
  return parts.reduce((bits, part) => bits | bitsOf(part), 0);
}

/** The first stage, which other mechanisms rely on: the cards' roles, and the limits that their parts bring. */
export function installParts(compiled: CompiledRules, rules: PartRules): void {
  const parts = PACK.map((card) => partsOf(rules, card));
  const flat = parts.map((own, card) => withBranches(own, rules, cardOf(card)));
  const bits = bitsOfAll(flat.flat().filter(bearsOnFit));
  const known: Roles[] = [];
  compiled.rolesIn = (context) =>
    (known[context & bits] ??= gatherRoles(rules, parts, (part) => holdsIn(part, context)));
  compiled.everIn = bits === 0 ? compiled.rolesIn(0) : gatherRoles(rules, parts, () => true);
  compiled.fitContext = bits & ~(ATTACKED | DEMANDED | OPENING);
  compiled.answerCards = union(compiled.everIn.answers, compiled.everIn.mimic);
  compiled.damage.set(parts.map((own) => own.find((part) => part.part === "attack")?.cards ?? 0));
  flat.forEach((own, card) => {
    for (const part of own) PART_SPECS[part.part].install?.(part, { compiled, rules, card: cardOf(card) });
  });
}

/** All powers are made here, so that they have one shape and the core reads them quickly. */
function newPower(): Power<Core> {
  return {
    select: null,
    ways: null,
    choices: [],
    questions: [],
    seat: NONE,
    answers: ATTACKED | WAITING,
    as: NONE,
    seeThrough: false,
    suits: null,
    usualSuit: NONE,
    naming: null,
    demand: NONE,
    demands: false,
    act: null,
    damage: 0,
    costs: 0,
    covers: false,
    mustCover: false,
    moveHands: null,
    aim: null,
    next: null,
    intricate: false,
  };
}

function both(first: Action<Core> | null, second: Action<Core>): Action<Core> {
  if (first === null) return second;
  return (core, seat, count) => {
    first(core, seat, count);
    second(core, seat, count);
  };
}

interface Task {
  readonly compiled: CompiledRules;
  readonly rules: PartRules;
  readonly partsByCard: readonly Part[][];
  readonly card: number;
  readonly context: number;
  readonly below: number;
}

/** Compiles the way that takes these options, by index, and the first of any choice after them. Returns it with how many options each choice had. */
function buildWay(
  { compiled, rules, partsByCard, card, context, below }: Task,
  path: readonly number[],
): [Power<Core>, number[]] {
  const power = newPower();
  const widths: number[] = [];
  const queue: { part: Part; card: Card }[] = [];
  const roles = new Set<Role>();
  const lastActions: Action<Core>[] = [];
  const enqueue = (parts: readonly Part[], owner: Card): void => {
    queue.push(...parts.filter((part) => holds(part, context)).map((part) => ({ part, card: owner })));
    queue.sort((a, b) => PART_NAMES.indexOf(a.part.part) - PART_NAMES.indexOf(b.part.part));
  };
  enqueue(partsByCard[card]!, cardOf(card));
  for (let next; (next = queue.shift()) !== undefined;) {
    const { part, card: owner } = next;
    const build: PowerBuild = {
      compiled,
      rules,
      card: owner,
      below,
      power,
      opening: (context & OPENING) !== 0,
      choose(kind, options, optional = false) {
        const chosen = options[(path[widths.length] ?? 0) - Number(optional)] ?? null;
        widths.push(options.length + Number(optional));
        if (chosen === null) return null;
        power.choices = [...power.choices, chosen];
        power.questions = [...power.questions, { kind, part: part.part }];
        return chosen;
      },
      add: (parts) => enqueue(readBranch(parts, rules, owner), owner),
      addPartsOf: (other) => enqueue(partsByCard[cardId(other)]!, other),
      act: (action) => (power.act = both(power.act, action)),
      actLast: (action) => lastActions.push(action),
      moveHands: (action) => (power.moveHands = both(power.moveHands, action)),
    };
    for (const role of rolesOf(part)) roles.add(role);
    PART_SPECS[part.part].compile?.(part, build);
  }
  power.act = lastActions.reduce<Action<Core> | null>(both, power.act);
  // The masks let a card answer if either of its options does.
  if (power.questions.some(({ kind }) => kind === "option")) {
    power.answers = (roles.has("answers") ? ATTACKED : 0) | (roles.has("answersWait") ? WAITING : 0);
  }
  power.intricate ||= power.aim !== null || power.moveHands !== null || widths.length > 0;
  return [power, widths];
}

/** The power with all its ways. It has one too many if there are more than a move can hold, and the rules are then refused. */
function buildPower(task: Task): Power<Core> {
  const ways: Power<Core>[] = [];
  for (let path: number[] = []; ways.length <= MOST_WAYS;) {
    const [way, widths] = buildWay(task, path);
    if (widths.length === 0) return way;
    ways.push(way);
    // Counts up like an odometer.
    const last = widths.findLastIndex((width, index) => (path[index] ?? 0) + 1 < width);
    if (last < 0) break;
    path = widths.slice(0, last + 1).map((_, index) => (path[index] ?? 0) + Number(index === last));
  }
  return { ...newPower(), ways, intricate: true };
}

/** The last stage: each card's power. Those that depend on the position are compiled when they first come up. */
export function compilePowers(compiled: CompiledRules, rules: PartRules): void {
  const partsByCard = PACK.map((card) => partsOf(rules, card));
  const own = partsByCard.map((parts, card) => bitsOfAll(withBranches(parts, rules, cardOf(card))));
  const all = own.reduce((bits, some) => bits | some);
  const bits = own.map((some, card) => (has(compiled.everIn.mimic, card) ? all : some));
  const known = new Map<number, Power<Core>>();
  const plain = newPower();

  compiled.powerIn = (card, fullContext, top = NONE) => {
    if (partsByCard[card]!.length === 0) return plain;
    const context = fullContext & (bits[card]! | OPENING);
    const below = has(compiled.everIn.repeats, card) ? top : NONE;
    const key = (context << 12) | ((below + 1) << 6) | card;
    let power = known.get(key);
    if (power === undefined)
      known.set(key, (power = buildPower({ compiled, rules, partsByCard, card, context, below })));
    return power;
  };
  compiled.powers = PACK.map((_, card) => {
    if ((bits[card]! & ~OPENING) === 0 && !has(compiled.everIn.repeats, card)) return compiled.powerIn(card, 0);
    const select = (core: Core, count: number): Power<Core> => {
      const last = core.sizes[core.turn] === count ? LAST_CARD : 0;
      return compiled.powerIn(card, (core.context & ~LAST_CARD) | last, core.top);
    };
    return { ...newPower(), select, intricate: true };
  });
  compiled.namesSuit.set(PACK.map((_, card) => Number(compiled.powerIn(card, 0).suits !== null)));
  compiled.asks.set(compiled.powers.map(({ select, ways, suits }) => Number((select ?? ways ?? suits) !== null)));
  compiled.limited ||=
    compiled.fitContext !== 0 || compiled.powers.some(({ select, ways }) => (select ?? ways) !== null);
}
