// Runs one of a table's bad habits. It says when it has begun, and what it got when it is told to stop.
import { once } from "node:events";
import { HABITS } from "./habits.ts";

const [url, habit] = process.argv.slice(2);
const summarise = await HABITS[habit](url);
const start = performance.now();
process.send("begun");
await once(process, "message");
process.send(summarise((performance.now() - start) / 1000));
