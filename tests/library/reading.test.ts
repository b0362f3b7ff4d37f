import { describe, expect, test } from "vitest";
import { WORDS } from "../../src/text/words.ts";
import { formatMove, LANGUAGES, loadWords, PACK, Round } from "../../src/index.ts";

const names = ["Mina", "Joost", "Aino"];
const viewOf = (hand, discard, rules = "korean", more = {}) =>
  Round.at(rules, { hands: [hand, "4D 9D", "6C 8C"], discard, stock: "4C", ...more }).view(0);

const EVERY_CHOICE = {
  preset: "makao",
  jokers: true,
  effects: {
    7: [{ swap: "chosen" }],
    XR: ["stand-in"],
    8: [{ either: [["skip"], [{ name: "suit" }]] }],
    9: [{ give: "next" }],
  },
};

describe.each(LANGUAGES)("in %s", (language) => {
  test("every card is read back, however it was printed", async () => {
    const [{ read }, words] = await Promise.all([loadWords(language), WORDS.load(language)]);
    for (const card of PACK) {
      const [play, gift] = [
        { type: "play", cards: [card] },
        { type: "give", card },
      ];
      const printed = [words.card(card), words.spokenCard(card), words.move(play), words.move(play, { spoken: true })];
      for (const text of printed) expect(read(text), text).toEqual(play);
      expect(read(words.move(gift)), words.move(gift)).toEqual(gift);
    }
  });

  test("every legal move is read back", async () => {
    const words = await loadWords(language);
    const start = Round.at(EVERY_CHOICE, { hands: ["JH AH 7H XR 8H 9H 5H 5S 5D 2H", "4D 9D", "6C 8C"], discard: "6H" });
    for (const view of [start.view(0), start.play("2H").view(1), start.play("9H").view(0)]) {
      const printed = view.legal.map((move) => words.move(move, view, names));
      expect(printed.map((text) => formatMove(words.read(text, view, names)))).toEqual(view.legal.map(formatMove));
    }
  });
});

test.each([
  ["ko", "하트 5", "5H"],
  ["ko", "5♥ 내기", "5H"],
  ["ko", "하트5".normalize("NFD"), "5H"],
  ["ko", "조커", "XR"],
  ["ko", "원카드", "call"],
  ["ko", "원카드! 5♥️", "5H!"],
  ["ko", "하트 7 스페이드", "7H>S"],
  ["ko", "7♥ 내고 다이아로 바꾸기!", "7H>D!"],
  ["ko", "3장 받기", "draw"],
  ["nl", "Harten vijf, laatste kaart", "5H!"],
  ["nl", "pakken", "draw"],
  ["fi", "pelaa herttaseiska ja valitse maaksi risti", "7H>C"],
  ["de", "Herz Dame", "QH"],
  ["de", "den roten Joker legen", "XR"],
  ["en", "play the five of hearts and the 5 of spades", "5H 5S"],
  ["en", "5", "5H"],
  ["en", "t♥ ts !", "10H 10S!"],
])("%s: %s is %s", async (language, text, move) => {
  const { read } = await loadWords(language);
  expect(formatMove(read(text, viewOf("5H 5C 7H XR", "9H"), names))).toBe(move);
});

test("what is no move, or could be two, is said in the player's language", async () => {
  const { read } = await loadWords("ko");
  const view = viewOf("XB XR 5H", "9H");
  for (const text of ["안녕하세요", "", "하트 5 뽑기", "5♥".repeat(5000)])
    expect(() => read(text, view)).toThrow(/알아듣지 못했어요/);
  expect(() => read("조커", view)).toThrow("어느 카드인가요: 흑백 조커 또는 컬러 조커?");
});

test("a choice follows its card, and a turn tells what is demanded", async () => {
  const words = await loadWords("en");
  const round = Round.at(EVERY_CHOICE, { hands: ["JH 7H 5S", "4D 9D", "6C 8C"], discard: "6H" });
  const read = (text) => formatMove(words.read(text, round.view(0), names));
  expect([read("jack of hearts seven"), read("7♥ Aino")]).toEqual(["JH>7", "7H>@2"]);
  expect(words.turn(round.play("JH>7").view(null), names)).toMatch(/^It’s Joost’s turn\. .*7/);
});
