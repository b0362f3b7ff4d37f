import type { Command } from "commander";

export function defineRecords(program: Command): void {
  program.command("records", { hidden: true });
}
