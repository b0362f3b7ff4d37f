// House rules as families write them, each played out. properties.test.ts tries the parts in every combination.
import { describe, expect, test } from "vitest";
import { choiceOf, nextCards } from "../../src/engine/choices.ts";
import { causeOf } from "../../src/engine/events.ts";
import { foresee } from "../../src/engine/predict.ts";
import { predictView } from "../../src/engine/predict-view.ts";
import { conflictsOf, mergeRules, resolveRules as openStoredRules } from "../../src/engine/rules/resolve.ts";
import { ALL_RANKS } from "../../src/engine/cards.ts";
import { formatMove, parseMove, parseRuleFile, resolveRules, Round } from "../../src/index.ts";

const STOCK = "3C 4C 6C 9C QC KC 3D 4D 6D KD";

/** Rules from the lines of a file that starts from `blank`, and a way to play them: hands split by "|", on a 5♥. */
function game(lines, preset = "blank") {
  const { rules } = parseRuleFile(`preset: ${preset}\n${lines}`);
  return (hands, moves = [], more = {}) =>
    moves.reduce(
      (round, move) => round.play(move),
      Round.at(rules, { hands: hands.split("|"), discard: "5H", stock: STOCK, ...more }),
    );
}

const sizes = (round) => round.view(null).sizes;
const legal = (round) => round.legal.map(formatMove);

describe("rules that must be writable", () => {
  test("the jack goes on anything and names nothing", () => {
    const play = game("effects: {J: wild}");
    expect(legal(play("JS 9D|9S 9H"))).toEqual(["JS", "draw"]);
    expect(legal(play("JS 9D|9S 9H", ["JS"]))).toEqual(["9S", "draw"]);
  });

  test("a 7 swaps hands with a player of your choice, and a 10 moves all hands on", () => {
    const play = game("effects: {7: [{swap: chosen}], 10: rotate}");
    expect(legal(play("7H 9D|8S|2S 2D"))).toEqual(["7H>@1", "7H>@2", "draw"]);
    expect(play("7H 9D|8S|2S 2D", ["7H>@2"]).position().hands).toEqual(["2S 2D", "8S", "9D"]);
    expect(play("10H 9D|8S|2S 2D", ["10H"]).position().hands).toEqual(["2S 2D", "9D", "8S"]);
    expect(["7H", "7H>@0", "7H>@3"].map((move) => play("7H 9D|8S|2S").check(move))).toEqual([
      "must-choose",
      "bad-choice",
      "bad-choice",
    ]);
    expect(play("7H 9D|8S 2S", ["7H"]).moves).toEqual(["0: 7H>@1"]);
  });

  test("an 8 stops an attack and then names a suit; an ace names a suit and turns the direction", () => {
    const play = game("attacks: {2: 2}\neffects: {8: [shield, suit], A: [suit, reverse]}");
    expect(play("2H 9D|8S 9S|9H", ["2H", "8S>D"]).position()).toMatchObject({ attack: null, named: "D", turn: 2 });
    expect(play("AS 9D|8S|9H", ["AS>C"]).position()).toMatchObject({ named: "C", direction: -1, turn: 2 });
  });

  test("a 9 makes the previous player draw one", () => {
    const round = game("effects: {9: [{draw: 1, who: previous}]}")("9H 2D|8S|2S", ["9H"]);
    expect([sizes(round), round.turn]).toEqual([[1, 1, 2], 1]);
    expect(
      causeOf(
        round.history,
        round.history.findIndex(({ type }) => type === "draw"),
      ),
    ).toEqual({ seat: 0, card: "9H" });
  });

  test("after a king you may add one number card of its suit, and nothing else", () => {
    const play = game(
      "effects:\n  8: suit\n  K: [{demand: [2, 3, 4, 5, 6, 7, 9, 10], of: [same-suit], also: []}, {cover: optional}]",
    );
    const hands = "KH 2H 7H JH KS 7S 8S|JS 9H";
    expect(legal(play(hands, ["KH"]))).toEqual(["2H", "7H", "pass"]);
    expect(play(hands, ["KH", "7H"]).turn).toBe(1);
    expect(play(hands, ["KH", "pass"]).position()).toMatchObject({ turn: 1, demand: null });
    expect(play("KH|JS", ["KH"]).places).toEqual([1, 2]);
  });

  test("the suit under a joker stays in force", () => {
    const play = game("jokers: true\nattacks: {X: 5, 2: 2}\neffects: {X: see-through, 8: suit}\nanswers: {X: [X]}");
    expect(legal(play("XB 9D|2H XR|9H 9S", ["XB"]))).toEqual(["XR", "draw"]);
    expect(legal(play("XB 9D|2H|9H 9S", ["XB", "draw"]))).toEqual(["9H", "draw"]);
    expect(play("8H 9D|XB 2H|9H 9S", ["8H>S", "XB"]).position()).toMatchObject({ named: "S", topAs: "8H" });
  });

  test("a 10 counts as another of the card below it, so on a 7 it adds two cards", () => {
    const play = game("attacks: {7: 2}\neffects: {10: [{see-through: true}], 8: skip}");
    expect(sizes(play("7H 9D|10S 9S|9H", ["7H", "10S", "draw"]))).toEqual([1, 1, 5]);
    expect(play("8H 9D|9S|10S 9H|2S", ["8H", "10S"]).turn).toBe(0);
    expect(legal(play("10S 9D|9S 9H 5C", ["10S"]))).toEqual(["9H", "5C", "draw"]);
  });

  test("an 8 or a queen is a question, which you answer yourself or draw one", () => {
    const question = "[{demand: [4, 5, 6, 7, 9, 10], of: [same-suit]}, {cover: draw-one}]";
    const play = game(`effects:\n  8: ${question}\n  Q: ${question}`);
    expect(legal(play("8H 4H KH 4S|9S", ["8H"]))).toEqual(["4H", "draw"]);
    expect(legal(play("QH KH|QS 9S", ["QH", "draw"]))).toEqual(["QS", "draw"]);
    expect(sizes(play("QH|9S", ["QH", "draw"]))).toEqual([1, 1]);
  });

  test("after a 5, the next player alone must play a 5 or lower", () => {
    const play = game("effects: {5: [{demand: [same-rank, lower]}]}");
    expect(legal(play("5S 9D|2D 5D 9S|KS", ["5S"]))).toEqual(["2D", "5D", "draw"]);
    expect(legal(play("5S 9D|9S|KS 2D", ["5S", "draw"]))).toEqual(["KS", "draw"]);
  });

  test("going out on a jack doubles everyone else's points, and the lowest total after four rounds wins", () => {
    const play = game("scoring: holder-pays\nfinishMultiplier: {J: 2}\nrounds: 4");
    expect(play("JH|9S 2D|KS", ["JH"]).points).toEqual([0, 22, 20]);
    expect(play("9H|9S 2D|KS", ["9H"]).points).toEqual([0, 11, 10]);
    expect(play("9H|9S").rules.rounds).toBe(4);
  });

  test("a joker stands for any card", () => {
    const play = game("jokers: true\nattacks: {2: 2}\neffects: {X: stand-in, 8: suit}");
    expect(play("XR 9D|9S", ["XR>2H"]).position()).toMatchObject({ topAs: "2H", attack: { damage: 2 } });
    expect(play("XR 9D|9S", ["XR>8C>D"]).position().named).toBe("D");
    expect(["XR>9S", "XR"].map((move) => play("XR 9D|9S").check(move))).toEqual(["no-match", "must-choose"]);
    expect(legal(play("2H 9D|XB 9S", ["2H"]))).toEqual(["XB>2S", "XB>2H", "XB>2D", "XB>2C", "draw"]);
  });

  test("two skips played together cost two turns, also where skips can be passed on", () => {
    const hands = "8H 8S 9D 9C|8D 2S|2D 2C|2H";
    const turns = game("sets: true\neffects: {8: [{wait: 1, passOn: adding}]}");
    expect(turns(hands, ["8H 8S", "pass"]).position()).toMatchObject({ turn: 2, waits: [0, 1, 0, 0] });
    expect(turns(hands, ["8H 8S", "8D"]).position()).toMatchObject({ turn: 2, wait: { turns: 3 } });
    const seats = game("sets: true\neffects: {8: [{wait: 1, passOn: adding, spread: true}]}");
    expect(seats(hands, ["8H 8S", "pass", "pass"]).position()).toMatchObject({ turn: 3, step: "open" });
  });
});

describe("other house rules", () => {
  test("One Card where a jack passes an attack over the next player, and a queen sends it back", () => {
    const play = game("effects:\n  J: [deflect, skip]\n  Q: [mirror, {reverse: true, unless: attacked}]", "korean");
    expect(play("2H 9D|JH 9S|9H|9C", ["2H", "JH"]).position()).toMatchObject({ turn: 3, attack: { damage: 2 } });
    expect(play("2H 9D|QH 9S|9H|9C", ["2H", "QH"]).position()).toMatchObject({ turn: 0, attack: { damage: 2 } });
    expect(play("QH 9D|9S|9H|9C", ["QH"]).turn).toBe(3);
  });

  test("One Card where the black joker goes only on spades, and a 7 changes the suit or the number", () => {
    const play = game("effects:\n  XB: [{only-on: [S]}]\n  7: [{either: [[suit], [{name: rank}]]}]", "korean");
    expect(play("XB 9D|9S").check("XB")).toBe("only-on");
    expect(play("7H 9D|XB 9S", ["7H>#1>S"]).check("XB")).toBeNull();
    expect(legal(play("7H 9D|9S 4H", ["7H>#2>9"]))).toEqual(["9S", "draw"]);
  });

  test("Pesten where a king gives the turn back, and an answered ace makes its victim draw", () => {
    const play = game("effects:\n  K: [{turn: previous}]\n  A: [reverse, {draw: 1, when: reversed}]", "pesten");
    expect(play("KH 9D|9S|9H", ["KH"]).position()).toMatchObject({ turn: 2, direction: 1 });
    expect(sizes(play("AH 9D 9C|9S|AS 9H 4H", ["AH", "AS"]))).toEqual([3, 1, 2]);
  });

  test("a 9 doubles an attack, and is plain otherwise", () => {
    const play = game("attacks: {2: 2}\neffects: {9: double}");
    expect(sizes(play("2H 9D|9H 9S|4S", ["2H", "9H", "draw"]))).toEqual([1, 1, 5]);
    expect(play("9H 9D|4S", ["9H"]).position().attack).toBeNull();
  });

  test("a card is given to each of the others in turn, and whoever gives the last one away goes out", () => {
    const play = game("effects: {6: [{give: others}]}");
    const giving = play("6H 9D 9C 2S|9S|9H", ["6H"]);
    expect([giving.picking, choiceOf(giving.view(0))]).toMatchObject([
      [0],
      { kind: "gift", options: ["2S", "9D", "9C"] },
    ]);
    expect(giving.play("give 9D").play("give 2S").position()).toMatchObject({
      hands: ["9C", "9S 9D", "2S 9H"],
      turn: 1,
    });
    expect(play("6H 9D|9S|9H", ["6H", "give 9D"]).places).toEqual([1, 3, 2]);
  });

  test("a card taken at random is seen by the two seats alone, and can't be foreseen", () => {
    const before = game("effects: {6: [{take: next, random: true}]}")("6H 9D|9S 2S 2D|9H");
    const { transfers } = before.play("6H").view(2).history.at(-1);
    expect(transfers).toEqual([{ seat: 1, target: 0, count: 1, cards: null }]);
    expect(foresee(before.view(0), parseMove("6H")).events.at(-1).transfers).toEqual(transfers);
    expect(predictView(before.view(0), parseMove("6H"))).toBeNull();
  });

  test("in Makao a waiting seat is passed over by an attack, and another jack lifts a demand", () => {
    const play = game("", "makao");
    expect(play("2H 9D|9S|9H", ["2H"], { waits: [0, 1, 0] }).position()).toMatchObject({ turn: 2, waits: [0, 0, 0] });
    expect(play("JH 9D|JS 9S|9H", ["JH>7", "JS"]).position().demand).toBeNull();
    expect(play("AH 9D|QS 9S|9H", ["AH>D"]).check("QS")).toBe("no-match");
    expect(play("KH 9D|KD 9S|9H", ["KH", "KD"]).position()).toMatchObject({ attack: null, turn: 2 });
  });

  test("in 101 nobody goes out on a 9, and the turned-up card acts", () => {
    const round = game("", "hundred-one")("9H|JS", ["9H"], { discard: "6H" });
    expect([round.over, legal(round)]).toEqual([false, ["draw"]]);
    const deals = Array.from({ length: 40 }, (_, seed) => Round.deal("hundred-one", { players: 3, seed: `${seed}` }));
    const seven = deals.find(({ top }) => top.startsWith("7"));
    expect([sizes(seven), seven.turn]).toEqual([[7, 5, 5], 1]);
    expect(deals.find(({ top }) => top.startsWith("9")).position()).toMatchObject({ turn: 2, step: "cover-until" });
  });
});

describe("options of the table", () => {
  const cardsDealt = (rules) => {
    const { hands, discard, stock } = Round.deal({ preset: "blank", ...rules }, { players: 2, seed: "" }).position();
    return [...hands, discard, stock].join(" ").split(" ");
  };

  test("there are three packs, and Spanish ones", () => {
    expect(
      [{ packs: 3 }, { deck: "spanish-40" }, { deck: "spanish-48" }].map((rules) => cardsDealt(rules).length),
    ).toEqual([156, 40, 48]);
    expect(game("packs: 3\nsets: true")("9H 9H 9H 2S|9S", ["9H 9H 9H"]).hand(0)).toEqual(["2S"]);
    expect(game("deck: spanish-40\nruns: true")("7H JH 2S|4S").check("7H JH")).toBeNull();
  });

  test("the starter lays any card, or one of a suit", () => {
    const plays = (rules) =>
      Round.deal({ preset: "blank", openingCard: "starter-lays", ...rules }, { players: 2, seed: "a" });
    expect(legal(plays({}))).toEqual([...plays({}).hand(0), "draw"]);
    expect(legal(plays({ openingSuit: "C" }))).toEqual([
      ...plays({})
        .hand(0)
        .filter((card) => card.endsWith("C")),
      "draw",
    ]);
  });

  test("a stock that is used up may stay so, or end the round", () => {
    const draw = (rule) => game(`emptyStock: ${rule}`)("9S 2S|9H 2D 2C", ["draw"], { stock: "", discard: "4D 5H" });
    expect(["reshuffle", "play-on", "round-ends"].map((rule) => [sizes(draw(rule)), draw(rule).over])).toEqual([
      [[3, 3], false],
      [[2, 3], false],
      [[2, 3], true],
    ]);
  });

  test("the call is made at two cards as well", () => {
    expect(game("callPenalty: 1\ncallAtTwo: true")("9H 2S 2D|9S", ["9H"]).exposed).toBe(0);
  });

  test("hands are rounded to tens", () => {
    expect(game("scoring: winner-collects\nrounding: nearest")("9H|4S|KS 5S", ["9H"]).points).toEqual([20, 0, 0]);
  });

  test.each([
    ["", "6H 7H 7S 6S", "broken-run"],
    ["runsTurn: true", "6H 7H 7S 6S", null],
    ["", "KH AH AS 2S", "broken-run"],
    ["runsRoundAce: true", "KH AH AS 2S", null],
  ])("with runs and %j, %s gives %s", (option, run, refusal) => {
    expect(game(`runs: true\n${option}`)(`${run} 9D|9S`).check(run)).toBe(refusal);
  });

  test("a hand of 40 lists 2,000 moves at most, and any run is built card by card and accepted", () => {
    const hand = [..."SHD"].flatMap((suit) => ALL_RANKS.slice(0, 13).map((rank) => rank + suit));
    const round = game("runs: true\nrunsTurn: true")(`${hand.join(" ")} 9C|10C`, [], { discard: "5C", stock: "" });
    expect(round.legal.length).toBeLessThanOrEqual(2000);
    const fiveRanks = [..."SHDC"].flatMap((suit) => [..."34567"].map((rank) => rank + suit));
    expect(
      game("runs: true\nrunsTurn: true")(`${fiveRanks.join(" ")}|10C`, [], { discard: "9C", stock: "" }).legal,
    ).toHaveLength(2000);
    expect(legal(round)).toEqual(expect.arrayContaining(["5S", "5H", "5D", "9C", "draw"]));
    const run = [];
    for (let next; (next = nextCards(round.view(0), run)[0]);) run.push(next);
    expect(run.length).toBeGreaterThan(12);
    expect(round.play(run.join(" ")).hand(0)).toHaveLength(40 - run.length);
  });
});

describe("rules that can't be played", () => {
  test.each([
    [{ 9: [{ attack: 2 }, "again"] }, /effects.9 would have both "attack" and "turn"/],
    [{ 9: ["shield", "mirror"] }, /both "shield" and "mirror"/],
    [{ 9: ["suit", { demand: ["red"] }] }, /both "name" and "demand"/],
    [{ 9: ["stand-in", "reverse"] }, /both "stand-in" and "reverse"/],
    [{ 9: [{ name: "suit", by: "victim" }] }, /makes no attack/],
    [{ 9: [{ wait: 1, who: "others", passOn: "same" }] }, /only one other seat/],
    [{ 9: [{ reverse: true, when: "calm", unless: "calm" }] }, /never let it hold/],
    [{ 9: [{ either: [["wild"], ["skip"]] }] }, /can't be one of a card's options/],
    [{ 9: [{ swap: "chosen" }, { name: "card" }] }, /more than 256 ways/],
    [{ 9: [{ draw: 1, whom: "next" }] }, /draw has no setting "whom" \(did you mean "who"\?\)/],
    [{ 9: [{ draw: 1, swap: "next" }] }, /list them one after the other/],
  ])("%j is refused with the cause", (effects, cause) => {
    expect(() => resolveRules({ preset: "blank", effects })).toThrow(cause);
  });

  test("parts that contradict each other may share a card under different conditions", () => {
    const effects = {
      9: [
        { attack: 2, when: "attacked" },
        { again: true, unless: "attacked" },
      ],
    };
    expect(conflictsOf(mergeRules({ preset: "blank", effects }))).toEqual([]);
  });

  const everyRank = (value) => Object.fromEntries(ALL_RANKS.map((rank) => [rank, value]));
  test.each([
    { specialFinish: "forbidden", specialFinishCards: ALL_RANKS },
    { specialFinish: 1, effects: everyRank("again") },
    { barred: everyRank(ALL_RANKS) },
    { effects: everyRank(["cover"]) },
    { effects: everyRank([{ draw: 1, who: "player", unless: "last-card" }]) },
  ])("no round can end under case %#, which is refused when new and opens when stored", (changes) => {
    const ruleSet = { preset: "blank", ...changes };
    expect(() => resolveRules(ruleSet)).toThrow(/No round could end by play, because no (card|play)/);
    expect(Round.deal(JSON.parse(JSON.stringify(openStoredRules(ruleSet))), { players: 2, seed: "" }).over).toBe(false);
  });
});
