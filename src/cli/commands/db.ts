import { Option } from "commander";
import type { Transferred } from "../../server/storage/transfer.ts";
import type { Command } from "./command.ts";

function dataOption(): Option {
  return new Option("--data <folder>", "the SQLite site's folder (default: your data folder)").env("ONECARD_DATA");
}

function report(verb: string, { tables, to }: Transferred): void {
  process.stdout.write(`${verb} ${tables} ${tables === 1 ? "table" : "tables"} to ${to}\n`);
}

export function defineDb(program: Command): void {
  const db = program
    .command("db")
    .summary("back up or restore a server's tables, or move them to PostgreSQL")
    .description("Works on the tables that `onecard serve` keeps in SQLite.")
    .examples(
      ["onecard db backup friday.db", "back up a site, running or not"],
      ["onecard db restore friday.db", "put a stopped site back as it was then"],
      ["onecard db copy --database postgres://onecard@localhost/onecard", "move a stopped site to PostgreSQL"],
    );

  db.command("backup")
    .summary("take a consistent copy of a SQLite site, even while it runs")
    .description("Takes a consistent copy of a SQLite site, even while it runs. `onecard db restore` puts it back.")
    .argument("<destination>", "a new file, or a folder to put onecard.db in")
    .addOption(dataOption())
    .examples(
      ["onecard db backup friday.db", "back up the site in your data folder"],
      ["onecard db backup --data /srv/onecard friday/", "back up another, ready for `onecard serve --data friday`"],
    )
    .action(async (destination: string, { data }: { data?: string }) => {
      const { backUp } = await import("../../server/storage/transfer.ts");
      report("Backed up", await backUp(destination, data));
    });

  db.command("restore")
    .summary("put a backup in place of a stopped SQLite site")
    .description(
      "Puts a backup in place of a stopped SQLite site. Links and seats work as they did, and each round goes on from the moment of the backup. What it replaces is kept in a folder, which can be restored in turn.",
    )
    .argument("<backup>", "a file, or a folder that has onecard.db")
    .addOption(dataOption())
    .examples(["onecard db restore friday.db", "restore the site in your data folder"])
    .action(async (backup: string, { data }: { data?: string }) => {
      const { restore } = await import("../../server/storage/transfer.ts");
      const restored = await restore(backup, data);
      report("Restored", restored);
      if (restored.replaced !== null) process.stdout.write(`What was there is kept in ${restored.replaced}\n`);
    });

  db.command("copy")
    .summary("move a SQLite site to PostgreSQL")
    .description(
      "Copies a stopped SQLite site into a PostgreSQL database that has no games yet. Links, seats and rounds in play go on working, and the SQLite site stays as it is.",
    )
    .addOption(dataOption())
    .addOption(
      new Option("--database <url>", "the postgres:// URL to copy to").env("ONECARD_DATABASE").makeOptionMandatory(),
    )
    .examples([
      "onecard db copy --data /srv/onecard --database postgres://onecard@localhost/onecard",
      "then serve with the same --database",
    ])
    .action(async ({ data, database }: { data?: string; database: string }) => {
      const { copyToPostgres } = await import("../../server/storage/transfer.ts");
      report("Copied", await copyToPostgres(database, data));
    });
}
