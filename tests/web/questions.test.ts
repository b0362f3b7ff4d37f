// Every answer of "Find our rules" is played through in its picture, under the rules that all the replies end in.
import { describe, expect, test } from "vitest";
import { Rng } from "../../src/bots/rng.ts";
import { ruleSetOf } from "../../src/engine/rules/edits.ts";
import { cardsInPlay, isSpecial } from "../../src/engine/rules/rules.ts";
import { damageOf, PRESET_NAMES, resolveRules, Round } from "../../src/index.ts";
import { FIND_MESSAGES } from "../../src/text/compiled/find.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { progressOf, QUESTIONS } from "../../src/web/pages/editor/find/questions.ts";

const FILLER = ["9C", "9D", "9S", "10C", "10D", "10S", "QD", "QC"];
const STOCK = "4C 4D 4S 6C 6D 6S 7C 7D 4H 6H";

/** The picture, with seat 0 on turn. */
function pictured(rules, { top = "9H", hand, others = 0, attacked }, more = {}, players = 3) {
  const own = [...hand, ...FILLER.slice(0, others || (attacked ? 2 : 0))];
  const attack = attacked ? { damage: damageOf(rules, top) } : null;
  const hands = [own.join(" "), ...["KC QS", "KD JC"].slice(0, players - 1)];
  return Round.at(rules, { hands, discard: top, stock: STOCK, attack, ...more });
}

/** The picture, once the seat before has played its top card. */
function justPlayed(rules, { top, hand }, suit = "") {
  const hands = [[...hand, ...FILLER.slice(0, 2)].join(" "), "KC QS", `${top} KD JC`];
  return Round.at(rules, { hands, discard: "9S", stock: STOCK, turn: 2 }).play(top + suit);
}

const allows = (round, move) => round.check(move) === null;
const drawn = (round, reason) => round.events.find((event) => event.reason === reason)?.count ?? 0;
const yesOrNo = (holds) => (holds ? "yes" : "no");

/** For each question, the answer that the engine gives. */
const ENGINE = {
  shield(rules, question) {
    const stops = (top, card) => {
      const round = pictured(rules, { ...question, top, hand: [card] });
      return allows(round, card) && round.play(card).position().attack === null;
    };
    const stopped = [
      stops(question.top, question.hand[0]),
      stops("AH", "3H"),
      stops("AS", "3S"),
      stops("XB", "3S"),
      stops("XR", "3H"),
    ];
    return { "1,1,1,1,1": "any", "1,0,0,0,0": "two", "0,0,0,0,0": "no" }[stopped.map(Number).join()];
  },
  weaker(rules, question) {
    const round = pictured(rules, question);
    return !allows(round, question.hand[0])
      ? "no"
      : drawn(round.play(question.hand[0]), "weaker-counter")
        ? "penalty"
        : "yes";
  },
  spade: (rules, question) => String(drawn(justPlayed(rules, question).play("draw"), "attack")),
  onJoker(rules, question) {
    const names = rules.effects.XR === "suit" || rules.effects.X === "suit";
    return yesOrNo(allows(justPlayed(rules, question, names ? ">H" : ""), question.hand[0]));
  },
  bankrupt(rules, { others }) {
    const goesAt = (size) => {
      const hand = cardsInPlay(rules)
        .slice(0, size - 1)
        .join(" ");
      return Round.at(rules, { hands: [hand, "KC QC", "KD"], discard: "9C", stock: "4C" })
        .play("draw")
        .position().bankrupt.length;
    };
    return goesAt(others - 1)
      ? "sooner"
      : goesAt(others)
        ? "yes"
        : goesAt(others + 1)
          ? "above"
          : goesAt(39)
            ? "later"
            : "never";
  },
  otherSuit(rules, question) {
    const allowed = question.hand.filter((card) => allows(pictured(rules, question), card));
    return allowed.length === question.hand.length ? "yes" : { "": "no", "3C": "shield" }[allowed.join()];
  },
  call: (rules, question, settings) =>
    pictured(rules, question).play(question.hand[0]).exposed === 0 ? settings.callStyle : "none",
  jokerSuit(rules, question) {
    const paid = justPlayed(rules, question).play("draw");
    if (paid.position().step === "name") return "victim";
    const asked = pictured(rules, { hand: [question.top], others: 2 });
    if (allows(asked, `${question.top}>H`)) return "player";
    const onSpade = Round.at(rules, {
      hands: ["4S 4H", "KC", `${question.top} KD`],
      discard: "9S",
      stock: STOCK,
      turn: 2,
    });
    const after = onSpade.play(question.top).play("draw");
    return allows(after, "4H") ? "nobody" : allows(after, "4S") ? "below" : "?";
  },
  finish(rules, question) {
    const round = pictured(rules, question);
    return !allows(round, question.hand[0]) ? "no" : round.play(question.hand[0]).over ? "yes" : "penalty";
  },
  firstCard(rules, { top }) {
    const deal = (some, seed) => Round.deal(some, { players: 3, seed: String(seed) });
    const inert = resolveRules({ ...rules, openingCard: "inert" });
    let seed = 0;
    while (deal(inert, seed).top !== top) seed++;
    const round = deal(rules, seed);
    return round.top !== top && !isSpecial(rules, round.top) ? "plain" : round.position().attack ? "acts" : "inert";
  },
  power(rules, question) {
    const start = pictured(rules, question);
    if (allows(start, "10H>@2")) return start.play("10H>@2").hand(0).join() === "KD,JC" ? "swap" : "?";
    const round = start.play(question.hand[0]);
    const types = round.events.map(({ type }) => type).join();
    return { play: "nothing", "play,exchange": "rotate", "play,choose": "pass-card", "play,show": "show" }[types];
  },
  again: (rules, question) => yesOrNo(pictured(rules, question).play(question.hand[0]).turn === 0),
  twoPlayers: (rules, question) => yesOrNo(pictured(rules, question, {}, 2).play(question.hand[0]).turn === 0),
  king(rules, question) {
    const round = pictured(rules, { ...question, hand: ["KH", "5H", "2H"] }).play("KH");
    return round.turn !== 0
      ? "nothing"
      : { "true,true": "turn", "true,false": "plain" }[["5H", "2H"].map((card) => allows(round, card))];
  },
  jack(rules, question) {
    const names = allows(pictured(rules, { ...question, top: "9S" }), "JS>H");
    return { "true,true": "yes", "true,false": "wild", "false,true": "fit" }[
      [allows(pictured(rules, question), "JS"), names]
    ];
  },
  doubles(rules) {
    const total = (card) =>
      Round.at(rules, { hands: [card, "9C"], discard: "9H" })
        .play(card)
        .points.reduce((a, b) => a + b);
    return yesOrNo(total("JH") === 2 * total("10H"));
  },
  run(rules, question) {
    const round = pictured(rules, question);
    return allows(round, "4H 5H 5S") ? "yes" : allows(round, "4H 5H") ? "suit" : "no";
  },
  pair(rules, question) {
    const round = pictured(rules, { ...question, hand: ["6H", "6S", "6D"] });
    return allows(round, "6H 6S") ? "yes" : allows(round, "6H 6S 6D") ? "three" : "no";
  },
  anywhere: (rules, question) => yesOrNo(allows(pictured(rules, question), question.hand[0])),
  backwards: (rules, question) => ({ 1: "next", 2: "previous" })[pictured(rules, question).play("KS").turn],
  cover(rules, { hand: [card], top }) {
    const round = Round.at(rules, { hands: [`${card} 10C`, "KC"], discard: top, stock: "6C 6D 6H" }).play(card);
    return round.turn !== 0 ? "nothing" : { 2: "one", 4: "until" }[round.play("draw").hand(0).length];
  },
  exact: (rules) => yesOrNo(rules.resetAtTarget),
  wildOnWild: (rules, question) => yesOrNo(allows(justPlayed(rules, question, ">C"), question.hand[0])),
  skipOn(rules, question) {
    const round = justPlayed(rules, question);
    return yesOrNo(round.turn === 0 && round.play(question.hand[0]).position().step === "held");
  },
  handSize: (rules) => String(Round.deal(rules, { players: 3, seed: "" }).hand(2).length),
  drawn(rules, { hand: [card], ...question }) {
    const round = pictured(rules, { ...question, hand: [] }, { stock: card, hands: ["4C 6C", "KC"] }).play("draw");
    return round.turn !== 0 || !allows(round, card) ? "no" : allows(round, "pass") ? "yes" : "must";
  },
  drawOn(rules, question) {
    const round = pictured(rules, question);
    expect(round.legal).toEqual([{ type: "draw" }]);
    const count = drawn(round.play("draw"), "turn");
    return count === 3 ? "three" : yesOrNo(count > 1);
  },
  points(rules, { hand }) {
    const { points } = Round.at(rules, { hands: ["9H", hand.join(" ")], discard: "10H" }).play("9H");
    return points === null
      ? "no"
      : points[0] > 0 && points[1] === 0
        ? "winner"
        : points[0] === 0 && points[1] > 0
          ? "holder"
          : "?";
  },
};

/** Random replies, "we don't know" among them. */
function walk(preset, rng) {
  const replies = [];
  for (let next; (next = progressOf(preset, replies).next);) replies.push(rng.below(next.answers.length + 1));
  return progressOf(preset, replies);
}

describe.each(PRESET_NAMES.filter((preset) => QUESTIONS[preset].length > 0))("from %s", (preset) => {
  test("each answer holds in its picture, whatever else is answered", () => {
    const rng = new Rng(preset);
    const unseen = new Set(QUESTIONS[preset].flatMap(({ answers }) => answers));
    for (let run = 0; run < 30 || (unseen.size > 0 && run < 300); run++) {
      const { rules: found, given, settings } = walk(preset, rng);
      const rules = resolveRules(ruleSetOf(preset, found));
      expect(given.length).toBeLessThanOrEqual(8);
      for (const { question, answer } of given.filter((one) => one.answer !== null)) {
        const replies = given.map((one) => `${one.question.id}: ${one.answer?.id}`).join(", ");
        expect(ENGINE[question.id](rules, question, settings), `${question.id} after ${replies}`).toBe(answer.id);
        unseen.delete(answer);
      }
    }
    expect([...unseen]).toEqual([]);
  });

  test("those who don't know get the game as it is, and the pictures hold only its cards", () => {
    const { rules, next } = progressOf(preset, Array(8).fill(NaN));
    expect([ruleSetOf(preset, rules), next]).toEqual([{ preset }, null]);
    const cards = QUESTIONS[preset].flatMap(({ top, hand }) => [...hand, ...(top ? [top] : [])]);
    expect(cardsInPlay(rules)).toEqual(expect.arrayContaining(cards));
  });
});

test.each(LANGUAGES)("each question and answer has its words in %s", async (language) => {
  const t = await FIND_MESSAGES.load(language);
  const missing = Object.values(QUESTIONS)
    .flat()
    .flatMap(({ id, answers }) => [
      ...(t.has(id) ? [] : [id]),
      ...answers.filter(
        (answer) => !answer.effect && !/^\d/.test(answer.id) && !t.has(`${id}.${answer.id}`) && !t.has(answer.id),
      ),
    ]);
  expect(missing).toEqual([]);
});
