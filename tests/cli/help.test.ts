import { expect, test } from "vitest";
import { onecard } from "../support/cli.ts";

const COMMANDS = ["serve", "play", "join", "host", "rules", "simulate", "replay", "verify", "review", "referee", "db"];

test("the main help lists every command", async () => {
  const { code, stdout } = await onecard(["--help"]);
  expect(code).toBe(0);
  expect(
    stdout
      .split("Commands:")[1]
      .split("Examples:")[0]
      .match(/(?<=^ {2})\w+/gm),
  ).toEqual([...COMMANDS, "help"]);
});

test.each([...COMMANDS, "db copy", "db backup"])("%s has help with examples", async (command) => {
  const { code, stdout } = await onecard([...command.split(" "), "--help"]);
  expect(code).toBe(0);
  expect(stdout.split("Examples:")[1]).toContain(`onecard ${command}`);
});

test.each([
  [["simulat"], "Did you mean simulate?"],
  [["serve", "--port", "many"], "whole number from 0 to 65535"],
  [["verify"], "missing required argument"],
  [["verify", "nowhere.json"], "no such file"],
  [["rules", "--rules", "koren"], 'did you mean "korean"'],
])("%j exits 2 with one line", async (args, cause) => {
  const { code, stdout, stderr } = await onecard(args);
  expect({ code, stdout, lines: stderr.split("\n").length - 1 }).toEqual({ code: 2, stdout: "", lines: 1 });
  expect(stderr).toContain(cause);
});
