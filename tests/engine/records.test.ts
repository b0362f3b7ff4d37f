import { readFileSync } from "node:fs";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { DEFAULTS } from "../../src/engine/mechanisms/registry.ts";
import { formatRecord, parseRecord, parseRecords } from "../../src/engine/records/record-file.ts";
import { packRecord, unpackRecord } from "../../src/engine/records/record-link.ts";
import { commitmentOf, seedOf } from "../../src/engine/records/record.ts";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { Round } from "../../src/index.ts";
import { randomRecord } from "../support/games.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/records/${name}`, import.meta.url), "utf8");
const text = fixture("format-1.json");
const stored = JSON.parse(text);
/** Read, it has the options that came later. */
const record = { ...stored, rules: { ...DEFAULTS, ...stored.rules } };
const problem = (name) => expect.objectContaining({ problem: name });

describe("reading", () => {
  test("a stored record and a stored link of version 1 open whole and verify", () => {
    expect(parseRecord(text)).toEqual(record);
    expect(unpackRecord(fixture("link-1.txt"))).toEqual(record);
    expect(verifyRecord(stored)).toEqual({ ok: true, proof: true });
  });

  test.each([
    ["a BOM and CRLF", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["one line", JSON.stringify(record)],
    ["a line wrapped at its spaces", JSON.stringify(record).replaceAll(" ", " \r\n")],
    ["hard spaces for indentation", text.replace(/^ +/gm, (indent) => "\u00A0".repeat(indent.length))],
    ["trailing commas", text.replace(/(["\d])\n(\s*[\]}])/g, "$1,\n$2")],
    ["a code fence", `\`\`\`json\n${text}\`\`\`\n`],
    ["a list of one", `[${text}]`],
  ])("with %s", (_, file) => {
    expect(parseRecord(file)).toEqual(record);
  });

  test("brackets, commas and quotes in a name are left alone", () => {
    const named = { ...record, names: ['a,] "b"  \\', "{", ",}"] };
    expect(parseRecord(formatRecord(named))).toEqual(named);
  });

  test("a record cut off anywhere is said to be cut off", () => {
    for (let length = 1; length < text.trimEnd().length; length += 7) {
      expect(() => parseRecord(text.slice(0, length))).toThrow(problem("cut-off"));
    }
  });

  test("one that is newer, too large or something else is named as such", () => {
    expect(() => parseRecord(JSON.stringify({ format: 2 }))).toThrow(problem("newer"));
    expect(() => parseRecord(text + " ".repeat(1024 * 1024))).toThrow(problem("too-large"));
    expect(() => parseRecord('{"preset": "pesten"}')).toThrow(problem("not-a-record"));
    expect(() => parseRecord(JSON.stringify({ ...record, moves: ["0: draw", "7: draw"] }))).toThrow(
      /Move 2 .* no seat 7/,
    );
    expect(() => parseRecord(`[${text},${text}]`)).toThrow("holds 2 records");
    expect(parseRecords(`[${text},${text}]`)).toHaveLength(2);
  });
});

describe("links", () => {
  const link = packRecord(record);

  test("survive wrapping and a full stop", () => {
    expect(link).toMatch(/^1\.[\w-]+$/);
    expect(unpackRecord(`${link.slice(0, 70)}%0A${link.slice(70)}).`)).toEqual(record);
  });

  test("say when they are cut off, newer or would unpack to over 1 MB", () => {
    expect(() => unpackRecord(link.slice(0, -40))).toThrow(problem("cut-off"));
    expect(() => unpackRecord(`2${link.slice(1)}`)).toThrow(problem("newer"));
    const bomb = Buffer.from(deflateSync(new Uint8Array(8_000_000).fill(32))).toString("base64url");
    expect(() => unpackRecord(`1.${bomb}`)).toThrow(problem("too-large"));
  });
});

test("endless brackets are refused, but not within a name", () => {
  expect(() => parseRecord("[".repeat(60_000_000))).toThrow("100 levels deep");
  const named = { ...record, rulesName: `\\"${"[".repeat(200)}` };
  expect(parseRecord(JSON.stringify(named))).toEqual(named);
});

describe("verifying", () => {
  const { proof, deal, moves, places } = record;
  const witness = {
    commitment: proof.commitment,
    seat: 0,
    nonce: proof.nonces[0],
    hand: Round.deal(record.rules, deal).hand(0),
  };

  test.each([
    ["secret", { proof: { ...proof, secret: `${proof.secret}0` } }],
    ["secret", { proof: { ...proof, commitment: commitmentOf("other") } }],
    ["seed", { proof: { ...proof, nonces: ["", "", ""] } }],
    ["nonce-count", { proof: { ...proof, nonces: [`${proof.nonces[0]}:`, ""] } }],
    ["seed", { deal: { ...deal, seed: "other" } }],
    ["move", { deal: { ...deal, starter: 1 } }],
    ["move", { moves: [...moves, "0: draw"] }],
    ["unfinished", { moves: moves.slice(0, -1) }],
    ["places", { places: places.map((place) => (place === 1 ? 2 : 1)) }],
  ])("a change to the %s is found", (type, change) => {
    expect(verifyRecord({ ...record, ...change })).toMatchObject({ ok: false, type });
  });

  test("the first illegal move is named", () => {
    const verdict = verifyRecord({ ...record, moves: moves.with(3, "0: pass").with(5, "0: pass") });
    expect(verdict).toMatchObject({ type: "move", number: 4, message: expect.stringContaining('Move 4, "0: pass"') });
  });

  test("a forgery that is consistent in itself fails against what the player saw", () => {
    expect(verifyRecord(record, witness).ok).toBe(true);
    const forged = randomRecord();
    expect(verifyRecord(forged).ok).toBe(true);
    expect(verifyRecord(forged, witness).type).toBe("other-commitment");
    expect(verifyRecord(forged, { seat: 0, hand: witness.hand }).type).toBe("other-hand");
    const nonces = ["", "", ""];
    const dropped = { ...record, proof: { ...proof, nonces }, deal: { ...deal, seed: seedOf(proof.secret, nonces) } };
    expect(verifyRecord(dropped, witness).type).toBe("other-nonce");
    expect(verifyRecord({ ...record, proof: undefined }, witness).type).toBe("no-proof");
  });

  test("a local round verifies, without claiming a proof", () => {
    expect(verifyRecord({ ...record, proof: undefined })).toEqual({ ok: true, proof: false });
  });
});

test("a record of format 1 is written again with all that it said", () => {
  const released = readFileSync("tests/fixtures/records/format-1.json", "utf8");
  expect(JSON.parse(formatRecord(parseRecord(released)))).toMatchObject(JSON.parse(released));
});
