import fc from "fast-check";
import { expect, test } from "vitest";
import { sharing } from "../../src/client/api.ts";
import { formatCode, formatLink, parseCode, parseLink } from "../../src/protocol/links.ts";

const table = "0123456789abcdef0123456789abcdef";

test.each([
  [`https://example.org/#/t/${table}`, "https://example.org"],
  [`Join me (https://example.org/cards/#/t/${table}).`, "https://example.org/cards"],
  [`<http://192.168.1.5:3000/index.html?from=chat#/t/${table.toUpperCase()}>\r\n`, "http://192.168.1.5:3000"],
  [`localhost:3000/%23/t/${table}`, "http://localhost:3000"],
])("a link is found in %j", (text, base) => {
  expect(parseLink(text)).toEqual({ base, table });
});

test.each(["", table, `/#/t/${table}`, "https://example.org/#/t/0123", `ftp://example.org/#/t/${table}`])(
  "%j is no link",
  (text) => expect(parseLink(text)).toBeNull(),
);

test("a link that is found can be written and found again, whatever the text", () => {
  const parts = fc.constantFrom("http://", "a.b", ":80", "/", "#", "%23", "/t/", "/c/", table, "ABC234", " ", "[", "@");
  const text = fc.array(fc.oneof({ weight: 9, arbitrary: parts }, { weight: 1, arbitrary: fc.string() }));
  const property = fc.property(text, fc.constantFrom("", `#/t/${table}`, "#/c/abc-234"), (words, end) => {
    const link = parseLink(words.join("") + end);
    if (link !== null) expect(parseLink(formatLink(link))).toEqual(link);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("codes are read as people type them", () => {
  expect(["abc 234", "ＡＢＣ–２３４", formatCode("ABCD2345")].map(parseCode)).toEqual(["ABC234", "ABC234", "ABCD2345"]);
  expect(["ABC23", "ABC230", ""].map(parseCode)).toEqual([null, null, null]);
});

test.each([
  ["http://localhost:3000", null, "http://localhost:3000", "this-device"],
  ["http://127.0.0.1:3000", "http://192.168.1.5:3000", "http://192.168.1.5:3000", "this-network"],
  ["http://mina.local:3000", null, "http://mina.local:3000", "this-network"],
  ["https://tunnel.example.org", "http://192.168.1.5:3000", "https://tunnel.example.org", "anyone"],
  ["http://10.0.0.2", "https://example.org", "https://example.org", "anyone"],
])("from %s, with the public address %s, links go to %s and reach %s", (own, publicUrl, base, reach) => {
  expect(sharing(own, { publicUrl })).toEqual({ base, reach });
});
