import type { Command } from "commander";
import { wholeNumber } from "../usage.ts";

export function defineServe(program: Command): void {
  program
    .command("serve")
    .description("Serves the web game.")
    .option("--port <number>", "the port; 0 picks a free one", wholeNumber(0, 65535), 3000)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--data <folder>", "where tables are stored")
    .option("--open", "open the game in the browser")
    .action(async ({ port, host }: { port: number; host: string }) => {
      const { createApp } = await import("../../server/app.ts");
      const address = await createApp().listen({ port, host });
      process.stdout.write(`One Card is at ${address}\n`);
    });
}
