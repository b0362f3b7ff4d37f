import type { Command } from "commander";

export function defineSimulate(program: Command): void {
  program.command("simulate", { hidden: true });
}
