// Daily deals and challenges: the games in play, and the first try at each.
import * as v from "valibot";
import type { SetDeal } from "../../lab/set-deal.ts";
import { LocalTable, SAVE_FORMAT, type LocalSeat } from "../../table/local.ts";
import { createCollection } from "../platform/collection.ts";
import { navigate } from "../platform/navigation.ts";
import { whole } from "../platform/schema.ts";
import { createStore } from "../platform/storage.ts";
import { preferences } from "./preferences.ts";
import { FROZEN, savedGameSchema, THIS_TAB, type GameStore } from "./saves.ts";

const inPlaySchema = v.object({
  id: v.string(),
  game: savedGameSchema,
  totals: v.array(v.number()),
  /** The route of the page that shows its result. */
  home: v.string(),
  fingerprint: v.optional(v.string()),
});

export type DealInPlay = v.InferOutput<typeof inPlaySchema>;

/** Each has a place of its own, so that neither midnight nor another link ends one. */
export const dealsInPlay = createStore<readonly DealInPlay[]>({
  key: "deals-in-play",
  format: SAVE_FORMAT,
  initial: [],
  schema: v.array(inPlaySchema),
});

const trySchema = v.object({
  id: v.string(),
  at: whole,
  /** The id of its round in the history. The rest is here too, because a player may delete that. */
  round: v.string(),
  place: whole,
  players: whole,
  cardsLeft: whole,
  turns: whole,
  /** Missing until the round is reviewed. */
  accuracy: v.optional(v.nullable(v.number())),
  fingerprint: v.optional(v.string()),
  /** How often the expert wins from that seat, once it has tried; null if it can't be dealt the same. */
  expert: v.optional(v.nullable(v.object({ wins: whole, tries: whole }))),
});

export type FirstTry = v.InferOutput<typeof trySchema>;

export const firstTries = createCollection({ key: "first-tries", format: 1, schema: trySchema });

export function findInPlay(id: string): DealInPlay | undefined {
  return dealsInPlay.get().find((inPlay) => inPlay.id === id);
}

export function dropInPlay(id: string): void {
  dealsInPlay.set(dealsInPlay.get().filter((inPlay) => inPlay.id !== id));
}

export function gameStoreOf(id: string): GameStore {
  return {
    subscribe: dealsInPlay.subscribe,
    get: () => findInPlay(id)?.game ?? null,
    set: (game) =>
      dealsInPlay.set(dealsInPlay.get().map((inPlay) => (inPlay.id === id && game ? { ...inPlay, game } : inPlay))),
  };
}

interface Start extends Pick<DealInPlay, "id" | "home" | "fingerprint"> {
  readonly rulesName: string;
  /** By seat. A bot without one gets its usual name. */
  readonly names: readonly (string | undefined)[];
}

/** Goes to the table of this deal. One that is in play goes on from where it was left. */
export function playSetDeal(set: SetDeal, { rulesName, names, ...entry }: Start): void {
  if (findInPlay(entry.id) === undefined) {
    const { paceMs, avatar } = preferences.get();
    // Where another person sat, a bot like the others takes over.
    const standIn = set.levels.find((level) => level !== null) ?? "normal";
    const seats = set.levels.map((level, seat): LocalSeat => {
      const name = names[seat];
      return seat === set.seat ? { name: name ?? "", avatar: avatar ?? undefined } : { bot: level ?? standIn, name };
    });
    const settings = { rules: set.rules, rulesName, firstTo: 1, paceMs };
    const table = LocalTable.start({ seats, settings, from: { deal: set.deal, moves: [] } }, FROZEN).save();
    const game = { table, tab: THIS_TAB, helpers: [], opening: null };
    dealsInPlay.set([...dealsInPlay.get(), { ...entry, game, totals: [...set.totals] }]);
  }
  navigate(`/try/${entry.id}`);
}
