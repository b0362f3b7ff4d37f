import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { cardIndex } from "../../src/terminal/screen/Card.tsx";
import { PACK } from "../../src/engine/cards.ts";
import { LANGUAGES } from "../../src/text/languages.ts";
import { arranged } from "./scenes.ts";

const OTHERS = ["2C 3C", "JC", "QC KC", "AC", "2D 3D 4D", "5D 6D", "7D 8D", "9D 10D", "JD QD"];
const FORTY = [...PACK.slice(0, 38), "XB", "XR"];
const CROWD = {
  rules: { preset: "yksi-kortti", packs: 2, callPenalty: 1 },
  names: ["Me", "Maximiliane Oberhuber-Li", "가나다라마바사아자차카타파하", "😀😀😀😀😀😀😀😀"],
  position: {
    hands: [FORTY.join(" "), ...OTHERS],
    discard: "2H",
    attack: { damage: 17, last: 2, starter: 3 },
    exposed: 2,
  },
};

/** Ink grows a frame whose parts overflow, or draws them over each other; either way the last row isn't the keys. */
function expectToFit(table, columns, rows, lastKey = "?") {
  const lines = table.text().split("\n");
  expect(lines).toHaveLength(rows - 1);
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
  expect(lines[0]).toContain(table.context.wording.t("title"));
  expect(lines.at(-1)).toContain(`${lastKey} `);
  return lines;
}

function columnsOf(line, signs) {
  return [...line.matchAll(signs)].map(({ index }) => stringWidth(line.slice(0, index)));
}

/** Joins what was wrapped, so that a sentence can be looked for whole. */
function unwrapped(text) {
  return text.replace(/\s+/g, "");
}

describe.each(LANGUAGES)("80×24 in %s", (language) => {
  test("10 players and 40 cards: every card, every seat and the whole of a refusal", async () => {
    const table = await arranged({ ...CROWD, language });
    await table.press("end", "left", "left", "enter");
    const lines = expectToFit(table, 80, 24);
    const { words, t } = table.context.wording;

    const shown = lines.slice(-10, -4).join(" ").split(/\s+/);
    expect(shown).toEqual(expect.arrayContaining(FORTY.map(cardIndex)));
    const { round } = table.context.session.view();
    const refusal = words.refusal("must-answer", { view: round, move: { type: "play", cards: ["QD"] } });
    expect(unwrapped(table.text())).toContain(unwrapped(refusal));
    for (const label of [t("lastCard"), t("notCalled"), t("counterclockwise"), words.suit("H"), "╺╋╸"]) {
      expect(table.text()).toContain(label);
    }
    for (const top of [1, lines.findIndex((line) => line.includes("╔"))]) {
      const corners = columnsOf(lines[top], /[╭╮╔╗]/g);
      expect(corners).toHaveLength(10);
      expect(columnsOf(lines[top + 1], /[│║]/g)).toEqual(corners);
      expect(columnsOf(lines[top + 2], /[╰╯╚╝]/g)).toEqual(corners);
    }
  });

  test("the suit picker, the results, the lobby and the pages", async () => {
    const holding = (hand) => arranged({ ...CROWD, language, position: { hands: [hand, ...OTHERS], discard: "2S" } });
    const [naming, table] = [await holding("7S XB"), await holding("7S")];
    const { words, t } = table.context.wording;
    await naming.press("enter");
    expect(expectToFit(naming, 80, 24).join()).toContain(`4 ♣ ${words.suit("C")}`);
    await table.press("enter");
    expect(expectToFit(table, 80, 24).join()).toContain(`${words.place(10)} `);
    expect(table.text()).toContain(t("youWinRound"));
    for (const key of ["?", "r", "l"]) {
      await table.press(key, "end");
      expectToFit(table, 80, 24, "Esc");
    }
    const lobby = await arranged({ ...CROWD, language, online: true, view: { round: null, status: "lobby" } });
    expect(expectToFit(lobby, 80, 24).join()).toMatch(/10\. Pulla/);
  });
});

test.each([
  [30, 10],
  [44, 14],
  [75, 21],
  [76, 22],
  [120, 12],
  [160, 50],
])("in a window of %i×%i the top card and the card under the cursor are on show", async (columns, rows) => {
  const table = await arranged({ ...CROWD, language: "de", columns, rows });
  await table.press("end");
  expect(expectToFit(table, columns, rows).join("\n")).toMatch(/2♥.*XR☆.*▲/s);
  await table.press("left", "left", "enter");
  expectToFit(table, columns, rows);
});

test("a hand too large for the window scrolls with the cursor", async () => {
  const hand = [...PACK.slice(0, 39), ...PACK.slice(0, 39)].join(" ");
  const table = await arranged({ rules: { packs: 2 }, position: { hands: [hand, "2C"], discard: "3C" } });
  expect(table.text()).toMatch(/A♠.*23›/s);
  await table.press("end");
  expect(expectToFit(table, 80, 24).join()).toMatch(/‹55.*K♦/);
});

test("the seats go round the table the way the rules say, and the arrows the way of play", async () => {
  const position = { hands: ["QS 4H", "4S", "5S", "6S"], discard: "8S" };
  const table = await arranged({ position });
  expect(table.text()).toMatch(/Lumi.*Tulp.*Mandu.*\n.*←/);
  await table.press("enter");
  expect(table.text()).toMatch(/►Lumi.*Tulp.*Mandu.*\n.*→/);
  expect((await arranged({ rules: "pesten", position })).text()).toMatch(/Mandu.*Tulp.*Lumi.*\n.*→/);
});

test("escapes in names and chat stay text, even from a server that lets them through", async () => {
  const evil = "\x1b]0;owned\x07\x1b[2J\x9b1m\u202e";
  const position = { hands: ["4H", "4S"], discard: "8S", turn: 1 };
  const { players } = (await arranged({ position })).context.session.view();
  const chat = [{ type: "say", id: 1, player: "p2", name: evil, text: `a\r\nb${evil}` }];
  const view = { chat, players: players.map((player) => ({ ...player, name: evil })) };
  const painted = (await arranged({ position, online: true, view })).painted();
  expect(painted).toContain("<]0;owned[2J1m> a b]0;owned");
  // eslint-disable-next-line no-control-regex -- Only colours may be left.
  expect(painted.replace(/\x1b\[[\d;]+m|\n/g, "")).not.toMatch(/\p{Cc}|\u202e/u);
});
