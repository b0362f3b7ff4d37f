import type { Command } from "commander";

export function defineDb(program: Command): void {
  program.command("db", { hidden: true });
}
