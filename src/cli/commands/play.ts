import type { Command } from "commander";

export function definePlay(program: Command): void {
  program.command("play", { hidden: true });
}
