// The matches that several people have finished on this device.
import * as v from "valibot";
import { LEVELS } from "../../bots/levels.ts";
import { NO_STANDINGS, type Standings } from "../../table/standings.ts";
import { withMatch } from "../../table/tally.ts";
import type { TableView } from "../../table/view.ts";
import { createCollection } from "../platform/collection.ts";
import { idOf } from "./history.ts";

const contestant = v.object({
  name: v.string(),
  avatar: v.optional(v.string()),
  bot: v.nullable(v.picklist(LEVELS)),
  won: v.boolean(),
});

export const sharedMatches = createCollection({
  key: "shared-matches",
  format: 1,
  schema: v.object({ id: v.string(), at: v.number(), contestants: v.array(contestant) }),
});

/** Counts the match that this view's round has ended, if it was one between people, once however often it is given. */
export async function countSharedMatch({ players, champions, record }: TableView): Promise<void> {
  if (record === null || champions.length === 0 || players.filter(({ bot }) => bot === null).length < 2) return;
  const id = idOf(record);
  const contestants = players.map(({ id, name, avatar, bot }) => ({ name, avatar, bot, won: champions.includes(id) }));
  if ((await sharedMatches.get(id)) === undefined) await sharedMatches.put({ id, at: Date.now(), contestants });
}

export async function deviceStandings(): Promise<Standings> {
  return (await sharedMatches.list()).reduceRight(withMatch, NO_STANDINGS);
}
