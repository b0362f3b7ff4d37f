// The questions that tell real tables apart, the most divisive first. Their words are the messages `find.<id>`, and
// `find.<id>.<answer>` or `find.<answer>`. tests/web/questions.test.ts plays every answer through.
import { isListed, listOf, PACK, rankOf, type Card, type RankOrCard } from "../../../../engine/cards.ts";
import { hasOwnParts } from "../../../../engine/parts/card-parts.ts";
import { valueFor, withValue, type CardList } from "../../../../engine/rules/edits.ts";
import { factsOf, whyNoAnswer } from "../../../../engine/rules/facts.ts";
import { PRESETS } from "../../../../engine/rules/presets.ts";
import { withChanges } from "../../../../engine/rules/resolve.ts";
import { damageOf, effectOf, type Effect, type Options, type PresetName } from "../../../../engine/rules/rules.ts";
import type { SetupSettings } from "../../../../table/setting-specs.ts";

export interface Answer {
  readonly id: string;
  readonly rules?: Partial<Options>;
  /** Lets a card answer these attacks, or stops it from doing so. */
  readonly allow?: readonly [card: RankOrCard, ...tops: RankOrCard[]];
  readonly forbid?: readonly [card: RankOrCard, ...tops: RankOrCard[]];
  readonly settings?: Partial<SetupSettings>;
  /** The answer's label is the name of this effect. */
  readonly effect?: Effect;
}

export interface Question {
  readonly id: string;
  /** The picture: the top card, whether its attack is shown, your cards, and how many more you hold. */
  readonly top?: Card;
  readonly attacked?: boolean;
  readonly hand: readonly Card[];
  readonly others?: number;
  /** Whether to ask the question, given the rules that the answers so far make. */
  readonly when?: (rules: Options) => boolean;
  readonly answers: readonly Answer[];
}

function yesOrNo(yes: Partial<Options>, no: Partial<Options>): Answer[] {
  return [
    { id: "yes", rules: yes },
    { id: "no", rules: no },
  ];
}

/** Answers that each give this option a value, by their ids. */
function valuesOf<Name extends keyof Options>(option: Name, values: Record<string, Options[Name]>): Answer[] {
  return Object.entries(values).map(([id, value]) => ({ id, rules: { [option]: value } }));
}

/** Answers that each give the card's rank a power, by their ids. */
function powersOf(card: Card, powers: Record<string, Options["effects"]["A"]>): Answer[] {
  return Object.entries(powers).map(([id, power]) => ({ id, rules: { effects: { [rankOf(card)]: power } } }));
}

/** A question about one card in a hand of three. */
function about(id: string, top: Card, card: Card, answers: Answer[]): Question {
  return { id, top, hand: [card], others: 2, answers };
}

const again = (top: Card, card: Card): Question =>
  about("again", top, card, powersOf(card, { yes: "again", no: "none" }));

const wildOnWild = (top: Card, card: Card): Question =>
  about(
    "wildOnWild",
    top,
    card,
    valuesOf("barred", { yes: { [rankOf(top)]: [] }, no: { [rankOf(top)]: [rankOf(card)] } }),
  );

const skipOn = (top: Card, card: Card): Question =>
  about("skipOn", top, card, valuesOf("skipAnswer", { yes: true, no: false }));

const finish = (card: Card): Question => ({
  id: "finish",
  top: "9H",
  hand: [card],
  answers: valuesOf("specialFinish", { yes: "allowed", penalty: 2, no: "forbidden" }),
});

const firstCard = (top: Card): Question => ({
  id: "firstCard",
  top,
  hand: [],
  answers: valuesOf("openingCard", { acts: "acts", inert: "inert", plain: "plain" }),
});

const handSize = (...sizes: [number, ...number[]]): Question => ({
  id: "handSize",
  hand: [],
  others: sizes[0],
  answers: sizes.map((size) => ({ id: String(size), rules: { handSize: size } })),
});

const DRAWN = about(
  "drawn",
  "9H",
  "10H",
  valuesOf("afterDraw", { yes: "may-play", must: "must-play", no: "turn-ends" }),
);

const DRAW_ON: Question = {
  id: "drawOn",
  top: "9H",
  hand: ["4C", "KS"],
  answers: [
    { id: "yes", rules: { drawUntilFit: true } },
    { id: "three", rules: { drawUntilFit: true, drawLimit: 3 } },
    { id: "no", rules: { drawUntilFit: false } },
  ],
};

const POINTS: Question = {
  id: "points",
  hand: ["9C", "JH", "KS"],
  answers: valuesOf("scoring", { no: "wins", holder: "holder-pays", winner: "winner-collects" }),
};

const DOUBLES: Question = {
  id: "doubles",
  top: "9H",
  hand: ["JH"],
  when: ({ scoring }) => scoring !== "wins",
  answers: yesOrNo({ finishMultiplier: { J: 2 } }, {}),
};

const RUN: Question = {
  id: "run",
  top: "9H",
  hand: ["4H", "5H", "5S"],
  others: 2,
  answers: valuesOf("runs", { yes: true, suit: "one-suit", no: false }),
};

const cover = (card: Card): Question => {
  const powers = { until: [{ cover: "draw-until" }], one: [{ cover: "draw-one" }], nothing: "none" } as const;
  return about("cover", "10H", card, powersOf(card, powers));
};

const hasShield = (rules: Options): boolean => effectOf(rules, "3C") === "shield";
const OTHER_SUIT = { id: "otherSuit", top: "2H", attacked: true } as const;

const ONE_CARD: readonly Question[] = [
  {
    id: "shield",
    top: "2H",
    attacked: true,
    hand: ["3H"],
    answers: [
      { id: "any", allow: ["3", "2", "A", "X"] },
      { id: "two", forbid: ["3", "A", "X"] },
      { id: "no", rules: { effects: { 3: "none" } } },
    ],
  },
  {
    id: "weaker",
    top: "AH",
    attacked: true,
    hand: ["2H"],
    answers: valuesOf("weakerCounter", { yes: "free", penalty: "costs-card", no: "forbidden" }),
  },
  {
    id: "spade",
    top: "AS",
    hand: [],
    answers: [
      { id: "5", rules: { attacks: { AS: 5 } } },
      { id: "3", rules: { attacks: { AS: 3 } } },
    ],
  },
  {
    id: "onJoker",
    top: "XB",
    attacked: true,
    hand: ["AS"],
    answers: [
      { id: "yes", allow: ["AS", "XB"] },
      { id: "no", forbid: ["AS", "X"] },
    ],
  },
  {
    id: "bankrupt",
    hand: [],
    others: 20,
    answers: valuesOf("bankruptAt", { yes: 20, above: 21, never: 0 }),
  },
  {
    ...OTHER_SUIT,
    hand: ["AC", "3C"],
    when: hasShield,
    answers: [
      { id: "yes", rules: { counter: "any", defence: "any" } },
      { id: "shield", rules: { counter: "matching", defence: "any" } },
      { id: "no", rules: { counter: "matching", defence: "matching" } },
    ],
  },
  {
    ...OTHER_SUIT,
    hand: ["AC"],
    when: (rules) => !hasShield(rules),
    answers: yesOrNo({ counter: "any" }, { counter: "matching" }),
  },
  about(
    "king",
    "9H",
    "KH",
    powersOf("KH", {
      turn: "again",
      plain: [{ demand: ["plain"], of: ["same-suit"], also: [] }, { cover: "optional" }],
      nothing: "none",
    }),
  ),
  {
    id: "call",
    top: "9H",
    hand: ["5H"],
    others: 1,
    answers: [
      { id: "race", rules: { callPenalty: 1 }, settings: { callStyle: "race" } },
      { id: "window", rules: { callPenalty: 1 }, settings: { callStyle: "window" } },
      { id: "none", rules: { callPenalty: 0 } },
    ],
  },
];

const PESTEN: readonly Question[] = [
  {
    id: "jokerSuit",
    top: "XB",
    hand: [],
    answers: [
      { id: "nobody", rules: { effects: { X: "none" } } },
      // The named suit is for after the attack, so a 2 of any suit still answers.
      { id: "player", rules: { effects: { X: "suit" }, counter: "any" } },
      { id: "victim", rules: { effects: { X: "victim-suit" } } },
      { id: "below", rules: { effects: { X: ["see-through"] }, counter: "any" } },
    ],
  },
  {
    id: "onJoker",
    top: "XR",
    attacked: true,
    hand: ["2S"],
    // On a joker that is seen through, the card below says what answers.
    when: (rules) => !hasOwnParts(rules, "XR"),
    answers: [
      { id: "yes", allow: ["2", "X"] },
      { id: "no", forbid: ["2", "X"] },
    ],
  },
  about("jack", "9H", "JS", [
    { id: "yes", rules: { effects: { J: "suit" } } },
    { id: "wild", rules: { effects: { J: ["wild"] } } },
    { id: "fit", rules: { suitCardWild: false } },
  ]),
  finish("JH"),
  firstCard("2H"),
  about("power", "9H", "10H", [
    { id: "nothing", rules: { effects: { 10: "none" } } },
    ...(["rotate", "pass-card", "show"] as const).map((effect) => ({
      id: effect,
      effect,
      rules: { effects: { 10: effect } },
    })),
    { id: "swap", rules: { effects: { 10: [{ swap: "chosen" }] } } },
  ]),
  again("9H", "KH"),
  about("twoPlayers", "9H", "AH", yesOrNo({ reverseWithTwo: "again" }, { reverseWithTwo: "passes" })),
];

const MAKAO: readonly Question[] = [
  {
    id: "pair",
    top: "9H",
    hand: ["6H", "6S"],
    others: 2,
    answers: [
      { id: "yes", rules: { setSizes: "any" } },
      { id: "three", rules: { setSizes: [3, 4] } },
      { id: "no", rules: { sets: false } },
    ],
  },
  about("anywhere", "9H", "QS", yesOrNo({}, { effects: { Q: "none" } })),
  about("backwards", "9S", "KS", [
    { id: "previous" },
    { id: "next", rules: { attacks: { KS: 5 }, effects: { KS: "none" } } },
  ]),
  DRAWN,
];

const HUNDRED_ONE: readonly Question[] = [
  cover("9H"),
  DRAWN,
  handSize(5, 4),
  { id: "exact", hand: ["10C", "AH"], answers: yesOrNo({ resetAtTarget: true }, { resetAtTarget: false }) },
];

/** A game with no questions is made in the editor. */
export const QUESTIONS: Readonly<Record<PresetName, readonly Question[]>> = {
  classic: ONE_CARD,
  korean: ONE_CARD,
  pesten: PESTEN,
  "yksi-kortti": ONE_CARD,
  "crazy-eights": [DRAW_ON, DRAWN, wildOnWild("8S", "8H"), POINTS],
  "mau-mau": [wildOnWild("JS", "JH"), skipOn("8S", "8H"), again("9H", "AH"), handSize(5, 6), POINTS, DOUBLES],
  prsi: [skipOn("AS", "AH"), wildOnWild("QS", "QH"), firstCard("7H"), DRAWN, handSize(4, 5)],
  switch: [RUN, cover("QH"), finish("AH"), skipOn("8S", "8H"), firstCard("2H"), DRAWN, POINTS],
  makao: MAKAO,
  "hundred-one": HUNDRED_ONE,
  blank: [],
};

function cardsOf(names: readonly RankOrCard[]): Card[] {
  return PACK.filter((card) => isListed(names, card));
}

/** Narrows or widens each top card's list of answers. */
function withAnswers(
  rules: Options,
  tops: readonly Card[],
  keeps: (card: Card, top: Card, listed: boolean) => boolean,
): Options {
  return tops.reduce((changed, top) => {
    const list = valueFor(rules, "answers", top) as CardList;
    const { answerCards } = factsOf(rules);
    const kept = answerCards.filter((card) => keeps(card, top, typeof list === "string" || isListed(list, card)));
    return withValue(changed, "answers", [top], kept.length === answerCards.length ? "any" : listOf(kept));
  }, rules);
}

/** The same game, with the ban on weaker answers written into the lists of answers, where it can have an exception. */
function withStrengthsListed(rules: Options): Options {
  const strongEnough = (card: Card, top: Card): boolean =>
    damageOf(rules, card) === 0 || damageOf(rules, card) >= damageOf(rules, top);
  const listed = withAnswers(rules, factsOf(rules).attackTops, (card, top, was) => was && strongEnough(card, top));
  return { ...listed, weakerCounter: "free" };
}

function apply(before: Options, { rules: changes = {}, allow, forbid }: Answer): Options {
  const rules = withChanges(before, changes);
  const [name, ...names] = allow ?? forbid ?? [];
  if (name === undefined) return rules;
  const [cards, tops] = [cardsOf([name]), cardsOf(names)];
  const change = (some: Options): Options =>
    withAnswers(some, tops, (card, _, listed) => (cards.includes(card) ? allow !== undefined : listed));
  const changed = change(rules);
  return allow && whyNoAnswer(changed, tops, cards) === "too-weak" ? change(withStrengthsListed(rules)) : changed;
}

export interface Progress {
  readonly rules: Options;
  readonly settings: Partial<SetupSettings>;
  /** Each question so far with its answer; null for "we don't know", which keeps the game's own rule. */
  readonly given: readonly { readonly question: Question; readonly answer: Answer | null }[];
  /** Null once all are answered. */
  readonly next: Question | null;
  readonly total: number;
}

/** Where these replies lead. Each is the index of an answer, and anything else is "we don't know". */
export function progressOf(preset: PresetName, replies: readonly number[]): Progress {
  let rules = PRESETS[preset];
  const given: Progress["given"][number][] = [];
  const waiting: Question[] = [];
  for (const question of QUESTIONS[preset]) {
    if (question.when?.(rules) === false) continue;
    const reply = replies[given.length];
    if (reply === undefined) {
      waiting.push(question);
      continue;
    }
    const answer = question.answers[reply] ?? null;
    if (answer) rules = apply(rules, answer);
    given.push({ question, answer });
  }
  const settings = Object.assign({}, ...given.map(({ answer }) => answer?.settings)) as Partial<SetupSettings>;
  return { rules, settings, given, next: waiting[0] ?? null, total: given.length + waiting.length };
}
