import type { Command } from "commander";

export function defineRules(program: Command): void {
  program.command("rules", { hidden: true });
}
