import { expect, test } from "vitest";
import { formatRecord, parseRecord, readRecord } from "../../src/engine/records/record-file.ts";
import { verifyRecord } from "../../src/engine/records/verify.ts";
import { requestSchema, seatSchema } from "../../src/protocol/schemas.ts";
import { ALL_WILD, dealtTable, tableOf } from "./harness.ts";

const settings = { rules: ALL_WILD };

test("a record has the avatars that its round ended with", async () => {
  const table = await tableOf({ people: 1, bots: ["easy"], settings });
  await table.submit({ type: "join", name: "Aino", avatar: "owl", key: "key 3" });
  await table.ask("p1", "start");
  await table.ask("p1", "choose-avatar", { avatar: "fox" });
  await table.playUntil();
  await table.ask("p3", "choose-avatar", { avatar: null });

  const { players, record } = table.view();
  expect(players.map(({ avatar }) => avatar)).toEqual(["fox", undefined, undefined]);
  expect(parseRecord(formatRecord(record))).toMatchObject({ format: 1, avatars: ["fox", "", "owl"] });
  expect(verifyRecord(record).ok).toBe(true);
});

test("a record has no avatars if nobody chose one, and opens without those that are wrong", async () => {
  const table = await dealtTable({ settings });
  await table.playUntil();
  const { record } = table.view();
  expect(record).not.toHaveProperty("avatars");
  for (const avatars of ["fox", ["fox"], [1, {}], null]) expect(readRecord({ ...record, avatars })).toEqual(record);
});

test("an avatar of a later version keeps nobody from a seat, and isn't stored", () => {
  expect(seatSchema.parse({ name: "Mina", avatar: "fox" })).toEqual({ name: "Mina", avatar: "fox" });
  expect(seatSchema.parse({ name: "Mina", avatar: "dragon" })).toEqual({ name: "Mina" });
  expect(requestSchema.safeParse({ type: "choose-avatar", avatar: "dragon" }).success).toBe(false);
});
