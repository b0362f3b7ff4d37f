import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reasonFor } from "../../src/bots/hints/reason-for.ts";
import { REASON_CODES } from "../../src/bots/hints/reasons.ts";
import { checkMove, PACK, parseMove, REFUSALS, resolveRules, Round } from "../../src/index.ts";
import { TABLE_REFUSALS } from "../../src/table/refusals.ts";
import { HINT_WORDS } from "../../src/text/hint-words.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { WORDS } from "../../src/text/words.ts";
import { anyGame, randomPlay } from "../support/games.ts";
import { expectWorded } from "./expect-worded.ts";

const [en, ko, nl, fi, de] = await Promise.all(LANGUAGES.map(WORDS.load));
const NAMES = ["Mina", "민준", "Joost", "Aino", "Paul", "Tom", "지우", "Sanne", "Eero", "Lena"];

function log(words, rules, position, moves, context = {}) {
  const start = Round.at(rules, { stock: "4C 5C 6C 8C 9C", ...position });
  const round = moves.reduce((before, move) => before.play(move), start);
  const events = round.view(0).history;
  return words.log(events, { rules: round.rules, names: NAMES, me: 0, ...context }).map(({ text }) => text);
}

function refusal(words, rules, position, notation) {
  const view = Round.at(rules, { hands: ["5H AH 2D XR", "4C"], stock: "4D", ...position }).view(0);
  return words.refusal(checkMove(view, notation), { view, move: parseMove(notation), names: NAMES });
}

describe("the log", () => {
  const hands = ["2S 6D 7D", "AS 9H 9D", "3H 4H"];

  test("folds a card and what it does into one line, and says you", () => {
    expect(log(en, "classic", { hands, discard: "5S" }, ["2S", "AS", "3H", "draw", "draw"])).toEqual([
      "You play 2♠: 민준 faces 2 cards",
      "민준 plays A♠: Joost faces 7 cards",
      "Joost plays 3♥: the attack is stopped",
      "You draw a card: 4♣",
      "민준 draws a card",
    ]);
  });

  test("tells a mirror once, without its change of direction", () => {
    const lines = log(en, { effects: { 9: "mirror" } }, { hands, discard: "5S" }, ["2S", "9H"]);
    expect(lines[1]).toBe("민준 plays 9♥: the attack bounces back, you face 2 cards");
  });

  test.each([
    ["others-draw", "Joost plays 4♥: everyone else draws a card, you get 4♣"],
    ["show", "Joost plays 4♥: your cards are shown"],
    ["rotate", "Joost plays 4♥: all hands move one seat on, you get Joost’s hand"],
  ])("names what %s did in the card's line", (effect, line) => {
    expect(
      log(en, { effects: { 4: effect } }, { hands, discard: "5H", turn: 2 }, ["4H"], { names: NAMES.slice(0, 3) })[0],
    ).toBe(line);
  });

  test.each([
    [
      [{ draw: 2, who: "previous", skip: true }],
      "4H",
      "Joost plays 4♥: 민준 draws 2 cards, 민준 will miss their next turn",
    ],
    [[{ draw: 2, skip: true }], "4H", "Joost plays 4♥: you draw 2 cards and miss a turn, you get 4♣ 5♣"],
    [[{ swap: "chosen" }], "4H>@1", "Joost plays 4♥: Joost and 민준 swap hands"],
    [[{ take: "previous", random: true }], "4H", "Joost plays 4♥: Joost gets a card from 민준"],
    [[{ turn: "previous" }], "4H", "Joost plays 4♥: the turn goes to 민준"],
    [[{ demand: ["red"] }], "4H", "Joost plays 4♥: a heart, a diamond or the red joker is demanded"],
    [["see-through"], "4H", "Joost plays 4♥: 5♥ still counts"],
    [["cover"], "4H", "Joost plays 4♥: Joost must cover it"],
  ])("tells the parts %j from their events", (parts, move, line) => {
    expect(log(en, { effects: { 4: parts } }, { hands, discard: "5H", turn: 2 }, [move])[0]).toBe(line);
  });

  test("doesn't blame a card for a wait that was there before", () => {
    const position = { hands: ["4H 6H 7D", "9H 9D", "5H 8H 3D"], discard: "10H" };
    expect(log(en, { effects: { 4: [{ wait: 2 }] } }, position, ["4H", "5H", "6H"])).toEqual([
      "You play 4♥: 민준 misses a turn, 민준 will miss their next turn",
      "Joost plays 5♥",
      "You play 6♥: 민준 is still waiting",
    ]);
  });

  test("leaves out an attack by the card that ends the round", () => {
    const lines = log(en, "classic", { hands: ["2S", "4H"], discard: "5S" }, ["2S"]);
    expect(lines).toEqual(["You play 2♠", "You go out", "You win the round"]);
  });

  test.each([
    [en, "민준 plays the black joker: you face 7 cards", "You play the queen of spades"],
    [ko, "민준이 흑백 조커를 냈어요: 나에게 7장 공격", "내가 스페이드 퀸을 냈어요"],
    [nl, "민준 speelt de zwarte joker: 7 kaarten voor jou", "Je speelt schoppenvrouw"],
    [fi, "민준 pelaa mustan jokerin: 7 kortin hyökkäys sinulle", "Pelaat patakuningattaren"],
    [de, "민준 legt den schwarzen Joker: 7 Karten für dich", "Du legst Pik-Dame"],
  ])("puts cards in the right case in $language", (words, joker, spoken) => {
    const position = { hands: ["QS 6D", "XB 9H"], discard: "5S" };
    expect(log(words, "classic", { ...position, turn: 1 }, ["XB"])).toEqual([joker]);
    expect(log(words, "classic", position, ["QS"], { spoken: true })[0].split(":")[0]).toBe(spoken);
  });

  test("shows a name as it is, and passes over an event from a later version", () => {
    const events = [{ type: "peek" }, { type: "pass", seat: 0 }];
    const lines = en.log(events, { rules: resolveRules(), names: ["{{count}} $t(log.pass)"], me: null });
    expect(lines).toEqual([{ text: "{{count}} $t(log.pass) passes", type: "pass", seat: 0, index: 1 }]);
  });
});

describe("a refusal", () => {
  const attacked = { discard: "5S AS", attack: { damage: 7, last: 5, starter: 1 } };

  test.each([
    [en, "A 5♥ can’t answer an attack: play the 2♠, an ace, the black joker or a 3, or draw 7."],
    [ko, "5♥로는 공격을 받아칠 수 없어요. 2♠, A, 흑백 조커 또는 3을 내거나 7장을 받으세요."],
    [nl, "Met 5♥ kun je een aanval niet beantwoorden: speel 2♠, een aas, de zwarte joker of een 3, of pak er 7."],
    [fi, "5♥ ei käy vastaukseksi hyökkäykseen: pelaa 2♠, ässä, musta jokeri tai kolmonen, tai nosta 7."],
    [de, "Mit 5♥ kannst du keinen Angriff kontern: Lege 2♠, ein Ass, den schwarzen Joker oder eine 3, oder zieh 7."],
  ])("names the card and says what would work, in $language", (words, sentence) => {
    expect(refusal(words, "classic", attacked, "5H")).toBe(sentence);
  });

  test.each([
    [
      "korean",
      { ...attacked, discard: "XB" },
      "AH",
      "An A♥ can’t answer the black joker: play the A♠ or the red joker, or draw 7.",
    ],
    [
      "korean",
      { ...attacked, hands: ["5H 2D", "4C"], discard: "AS XR" },
      "5H",
      "A 5♥ can’t answer an attack: play the black joker, or draw 7.",
    ],
    [
      "pesten",
      { discard: "9S" },
      "5H",
      "The 5♥ doesn’t go on the 9♠: play a spade, a 9, a jack or a joker, or draw a card.",
    ],
    [{ voluntaryDraw: false }, { discard: "5S" }, "draw", "You may not draw while you can play: play the 5♥."],
    [
      { fullCircle: true },
      { ...attacked, attack: { damage: 7, last: 5, starter: 0 } },
      "AH",
      "Your own attack has come back to you: draw 7.",
    ],
    ["pesten", { discard: "5S", step: "drew", drawn: "2D" }, "5H", "Only the card you just drew may be played: pass."],
    ["classic", { discard: "5S", turn: 1 }, "5H", "It’s 민준’s turn."],
  ])("follows the rules in play: %j, %j, %s", (rules, position, move, sentence) => {
    expect(refusal(en, rules, position, move)).toBe(sentence);
  });
});

test("the main button says what it does", () => {
  const attack = { damage: 7, last: 5, starter: 1 };
  const views = [
    { step: "open", attack: null },
    { step: "open", attack },
    { step: "paid", attack: null },
  ];
  expect(views.map((view) => en.move({ type: view.step === "open" ? "draw" : "pass" }, { view }))).toEqual([
    "Draw",
    "Take 7",
    "Pass",
  ]);
});

test("the call and the powers have their home names, also under house rules", () => {
  const pesten = resolveRules({ preset: "pesten", sets: true, effects: { K: "again" } });
  expect([nl.call(pesten), en.call(pesten), ko.call(resolveRules("korean"))]).toEqual([
    "Laatste kaart!",
    "Last card!",
    "원카드!",
  ]);
  expect(["7H", "8H", "KH", "5H"].map((card) => nl.power(pesten, card)?.label)).toEqual([
    "Zeven kleven",
    "Acht wacht",
    "Nog een keer",
    undefined,
  ]);
});

const games = fc.sample(anyGame, { seed: 5, numRuns: 30 }).map((game) => [...randomPlay(game, 300)]);

/** The first position and move found for each refusal, among moves that players might try. */
function findRefusals() {
  // Random play hardly ever meets these.
  const rare = [
    [{ specialFinish: "forbidden" }, "2S", "2S"],
    [{ sets: true, effects: { "4S": "skip" } }, "4S 4C 6D", "4S 4C"],
    [{ sets: true, setSizes: [3] }, "4S 4C 6D", "4S 4C"],
    [{ effects: { 4: "shed" } }, "4S 6S 7S 9D", "4S 6S"],
    [{ sets: true, setCards: "plain" }, "KS KC 6D", "KS KC"],
    [{ effects: { 4: [{ name: "rank", from: ["7", "8"] }] } }, "4S 6D", "4S"],
    [{ effects: { 4: [{ name: "rank", from: ["7", "8"] }] } }, "4S 6D", "4S>9"],
    [{ effects: { 4: [{ "only-on": ["H"] }] } }, "4S 6D", "4S"],
  ];
  const found = new Map(
    rare.map(([rules, hand, move]) => {
      const view = Round.at(rules, { hands: [hand, "4H"], discard: "5S", stock: "9C" }).view(0);
      return [checkMove(view, move), [{ view, move: parseMove(move) }]];
    }),
  );
  for (const { before, after } of games.flat()) {
    const [own, other] = [after.view(after.turn, Infinity), after.view((after.turn + 1) % after.players, Infinity)];
    const plays = own.hand.flatMap((card, at) => [
      card,
      ...(at === 0 ? [`${card}>S`, own.hand.slice(0, 2).join(" ")] : []),
    ]);
    const tries = [
      ...["draw", "pass", ">S", "give 5H", "call", "catch", before.top, ...plays].map((move) => [own, move]),
      [other, "draw"],
    ];
    for (const [view, move] of tries) {
      const code = after.check(move, view.seat);
      const known = found.get(code) ?? [];
      if (code !== null && known.length < 10)
        found.set(code, [...known, { view, move: parseMove(move), names: NAMES }]);
    }
  }
  return found;
}

const refusals = findRefusals();

describe.each([en, ko, nl, fi, de])("in $language", (words) => {
  const { language } = words;

  test("every event of random games is told", () => {
    const types = new Set();
    for (const [index, steps] of games.entries()) {
      const { history, rules } = steps.at(-1).after;
      for (const { type } of history) types.add(type);
      const lines = words.log(history, { rules, names: NAMES, me: index % 2, spoken: index % 3 === 0 });
      for (const { text } of lines) expectWorded(text, language);
      expect(lines.filter(({ type }) => type === "play")).toHaveLength(
        history.filter(({ type }) => type === "play").length,
      );
    }
    expect(types.size).toBeGreaterThan(20);
  });

  test("every refusal is explained, with its move and without", () => {
    expect([...refusals.keys()].sort()).toEqual([...REFUSALS].sort());
    for (const [code, contexts] of refusals) {
      for (const context of contexts) expectWorded(words.refusal(code, context), language);
    }
    const sentences = [...REFUSALS, ...TABLE_REFUSALS].map((code) => words.refusal(code));
    for (const sentence of sentences) expectWorded(sentence, language);
    expect(new Set(sentences).size).toBe(sentences.length);
  });

  test("every card has a name of its own", () => {
    expect(new Set(PACK.map(words.spokenCard)).size).toBe(PACK.length);
  });

  test("every reason for a hint is given", async () => {
    const hints = await HINT_WORDS.load(language);
    const made = games[0].slice(0, 50).map(({ before }) => reasonFor(before.view(before.turn), before.legal[0], null));
    const listed = [1, 2].flatMap((count) =>
      REASON_CODES.map((code) => ({ code, count, target: 1, card: "XB", suit: "H" })),
    );
    for (const reason of [...made, ...listed]) expectWorded(hints.reason({ reason }, NAMES), language);
  });
});
