import { PACK, type Card } from "../../engine/cards.ts";
import { formatCards, parseCards } from "../../engine/notation.ts";
import { Round } from "../../engine/round.ts";
import { effectOf, isSpecial, type Effect, type Rules } from "../../engine/rules/rules.ts";
import type { TutorialKey } from "../../text/compiled/tutorial.ts";

export const LEARNER = 0;

type Key = TutorialKey;
export type Instruction = Extract<Key, `do.${string}`>;

/** The learner's move with what the coach says before it, or the other seat's move. */
export interface Step {
  readonly move: string;
  readonly say?: Instruction;
}

export interface Lesson {
  readonly title: Extract<Key, `title.${string}`>;
  readonly start: Round;
  readonly steps: readonly Step[];
  readonly moral: Extract<Key, `moral.${string}`>;
}

interface Arrangement {
  readonly mine: string;
  readonly theirs: string;
  readonly top: Card;
  readonly theyStart?: boolean;
}

/** The stock is plain cards with diamonds on top, so that a draw never changes the story. */
function arrange(rules: Rules, { mine, theirs, top, theyStart = false }: Arrangement): Round {
  const used = parseCards(`${mine} ${theirs} ${top}`);
  const plain = PACK.filter((card) => !isSpecial(rules, card) && !used.includes(card));
  const stock = [...plain.filter((card) => card.endsWith("D")), ...plain.filter((card) => !card.endsWith("D"))];
  return Round.at(rules, { hands: [mine, theirs], discard: top, stock: formatCards(stock), turn: theyStart ? 1 : 0 });
}

function heartWith(rules: Rules, effect: Effect): Card | undefined {
  return PACK.find((card) => card.endsWith("H") && effectOf(rules, card) === effect);
}

function stepsIf(condition: boolean, ...steps: Step[]): Step[] {
  return condition ? steps : [];
}

function basics(rules: Rules): Lesson[] {
  const playsOn = rules.afterAttack === "plays-on";
  const theyTake = [{ move: "draw" }, ...stepsIf(playsOn, { move: "pass" })];
  const shield = heartWith(rules, "shield");
  return [
    {
      title: "title.match",
      start: arrange(rules, { mine: "9H 4S 6C 10C", theirs: "4H 5S 9C 5C", top: "5H" }),
      steps: [
        { move: "9H", say: "do.suit" },
        { move: "4H" },
        { move: "4S", say: "do.rank" },
        { move: "5S" },
        { move: "draw", say: "do.draw" },
        ...stepsIf(rules.afterDraw === "may-play", { move: "pass", say: "do.passDrawn" }),
      ],
      moral: "moral.match",
    },
    {
      title: "title.attack",
      start: arrange(rules, { mine: "2H 6S 9C 10S", theirs: "4S 5C 6C", top: "5H" }),
      steps: [{ move: "2H", say: "do.attack" }, ...theyTake],
      moral: "moral.attack",
    },
    {
      title: "title.stack",
      start: arrange(rules, { mine: "2C 6S 9H 10H", theirs: "2S 4H 5H", top: "5S", theyStart: true }),
      steps: [{ move: "2S" }, { move: "2C", say: "do.stack" }, ...theyTake],
      moral: "moral.stack",
    },
    {
      title: shield ? "title.defend" : "title.take",
      start: arrange(rules, { mine: `${shield ?? "4C"} 6S 9C 10S`, theirs: "2H 4S 5C", top: "5H", theyStart: true }),
      steps: [
        { move: "2H" },
        shield ? { move: shield, say: "do.defend" } : { move: "draw", say: "do.take" },
        ...stepsIf(!shield && playsOn, { move: "pass", say: "do.passPaid" }),
      ],
      moral: shield ? "moral.defend" : "moral.take",
    },
  ];
}

function powers(rules: Rules): Lesson[] {
  const again = heartWith(rules, "again");
  const namer = heartWith(rules, "suit");
  const lessons: Lesson[] = [];
  if (again && namer) {
    lessons.push({
      title: "title.powers",
      start: arrange(rules, { mine: `${again} ${namer} 4C 9C 10C`, theirs: "4H 6H 9H", top: "5H" }),
      steps: [
        { move: again, say: "do.again" },
        { move: `${namer}>C`, say: "do.name" },
      ],
      moral: "moral.powers",
    });
  }
  if (rules.sets) {
    lessons.push({
      title: "title.set",
      start: arrange(rules, { mine: "9H 9S 4S 6S", theirs: "4H 6H 10H", top: "5H" }),
      steps: [{ move: "9H 9S", say: "do.set" }],
      moral: "moral.set",
    });
  }
  return lessons;
}

function ending(rules: Rules): Lesson {
  const calls = rules.callPenalty > 0;
  return {
    title: calls ? "title.call" : "title.finish",
    start: arrange(rules, { mine: "9H 6S", theirs: "6H 4C 5C", top: "10H" }),
    steps: [
      calls ? { move: "9H!", say: "do.call" } : { move: "9H", say: "do.nearly" },
      { move: "6H" },
      { move: "6S", say: "do.finish" },
    ],
    moral: rules.specialFinish !== "allowed" ? "moral.plainFinish" : calls ? "moral.call" : "moral.noCall",
  };
}

/** Arranged hands for a preset: what it has is taught, and what it lacks is left out. */
export function lessonsFor(rules: Rules): Lesson[] {
  return [...basics(rules), ...powers(rules), ending(rules)];
}
