#!/usr/bin/env node
// Loading Commander takes as long as starting Node, so the build keeps the main help page ready, 80 columns wide.
import { readFileSync } from "node:fs";

const asksForHelp = ["--help", "-h"].includes(process.argv.slice(2).join(" "));
const isNarrow = (): boolean => process.stdout.isTTY && process.stdout.columns < 80;

if (asksForHelp && !isNarrow()) console.log(readFileSync(new URL("help.txt", import.meta.url), "utf8").trimEnd());
else await import("./main.ts");
