import { expect, test } from "vitest";
import { particle } from "../../src/text/formats/ko.ts";

test.each([
  ...["민준이", "지우가", "하늘이", "ㅋㅋ이", "민준!이", "지우 🙂가"],
  ...["1이", "2가", "3이", "10이", "Mina 2가", "10♠가", "5♥가", "20%가", "A가", "K가", "Q가", "JR이", "TOM이"],
  ...["Tom이", "Mark가", "Joost가", "Jack이", "Bob이", "Jane이", "Nicole이", "Chloé가", "Peter가", "Sung이"],
  ...["Mandu가", "Tulp가", "Stroop가", "Wolk가", "さくら가", "ケン이"],
])("%s", (expected) => {
  expect(particle(expected.slice(0, -1), "ko", "이")).toBe(expected);
});

test("either form names a particle, and numbers take one too", () => {
  expect([particle("흑백 조커", "ko", "를"), particle(3, "ko", "을")]).toEqual(["흑백 조커를", "3을"]);
});

test("로 follows a final ㄹ", () => {
  const words = ["하늘", "7", "Paul", "3", "민준", "하트"];
  expect(words.map((word) => particle(word, "ko", "으로")).join(" ")).toBe("하늘로 7로 Paul로 3으로 민준으로 하트로");
});

test("an unknown reading shows both forms", () => {
  expect([particle("🙂", "ko", "이"), particle("李", "ko", "으로")]).toEqual(["🙂이(가)", "李(으)로"]);
});
