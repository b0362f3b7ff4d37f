import { expect, test } from "vitest";
import { requestSchema } from "../../src/protocol/schemas.ts";
import { SETTINGS } from "../../src/table/setting-specs.ts";
import { changeSettings, DEFAULT_SETTINGS } from "../../src/table/settings.ts";
import { arranged } from "./scenes.ts";

test.each(SETTINGS)("%s: its command, the schema and the table agree on its values", async (name, spec) => {
  const table = await arranged({ position: { hands: ["5H", "6H"], discard: "9H" }, online: true });
  for (const value of spec.range ?? spec.choices) {
    await table.press(...`/set ${spec.command} ${{ true: "on", false: "off" }[value] ?? value}`, "enter");
    const { settings } = requestSchema.parse(table.sent.at(-1));
    expect(changeSettings(DEFAULT_SETTINGS, settings)).toEqual({ ...DEFAULT_SETTINGS, [name]: value });
  }

  const wrong = { [name]: spec.range ? spec.range[1] + 1 : "other" };
  expect(requestSchema.safeParse({ type: "configure", settings: wrong }).success).toBe(false);
  expect(() => changeSettings(DEFAULT_SETTINGS, wrong)).toThrow(`${name} must be`);
});
