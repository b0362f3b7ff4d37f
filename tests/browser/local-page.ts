import { chooseInstantMove } from "../../src/bots/instant.ts";
import { formatSeatMove } from "../../src/engine/notation.ts";
import { Round } from "../../src/engine/round.ts";
import { LocalTable } from "../../src/table/local.ts";

const STILL = { think: () => new Promise(() => {}), clock: { now: () => Date.now(), at: () => () => {} } };

/** Puts values in the page's storage before its first load, under the app's keys and in format 1. */
export function store(page, values) {
  return page.addInitScript((values) => {
    for (const [key, data] of Object.entries(values)) {
      const name = `onecard:${key}`;
      if (localStorage.getItem(`test:${key}`) === null) {
        localStorage.setItem(name, typeof data === "string" ? data : JSON.stringify({ format: 1, data }));
      }
      localStorage.setItem(`test:${key}`, "stored");
    }
  }, values);
}

export function stored(page, key) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(`onecard:${key}`))?.data, key);
}

/** Adds items of format 1 to a collection, once the page has made its database. */
export function collect(page, key, items) {
  return page.evaluate(
    async ([key, items]) => {
      const db = await new Promise(
        (resolve) => (indexedDB.open("onecard").onsuccess = ({ target }) => resolve(target.result)),
      );
      const store = db.transaction("items", "readwrite").objectStore("items");
      for (const data of items) store.put({ key, id: data.id, at: data.at, format: 1, data });
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    },
    [key, items],
  );
}

/** The items of a collection in the page's IndexedDB, newest first. */
export function collected(page, key) {
  return page.evaluate(async (key) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const db = await done(indexedDB.open("onecard"));
    const rows = await done(db.transaction("items").objectStore("items").index("time").getAll());
    return rows.flatMap((row) => (row.key === key ? [row.data] : [])).reverse();
  }, key);
}

/** Makes the page's deals and bots the same on every run. Their secrets have 32 bytes; ids are shorter, and stay random. */
export function fixRandomness(page, seed) {
  return page.addInitScript((state) => {
    crypto.getRandomValues = (bytes) => {
      if (bytes.length < 32) return Crypto.prototype.getRandomValues.call(crypto, bytes);
      for (let i = 0; i < bytes.length; i++) bytes[i] = (state = (state * 48271) % 2147483647) >> 8;
      return bytes;
    };
  }, seed);
}

export const greedy = (view) => chooseInstantMove(view, { level: "greedy", seed: `${view.moves}` });

/** A saved game at the first position that is `wanted`, found by letting `choose` play one seeded deal after another. */
export function gameWhere(
  wanted,
  { seats = [{ name: "Mina" }, { bot: "normal" }], settings = {}, seed = "deal", choose = greedy } = {},
) {
  for (let attempt = 0; attempt < 5000; attempt++) {
    const deal = { players: seats.length, seed: `${seed} ${attempt}`, starter: 0 };
    const moves = [];
    for (let round = Round.deal(settings.rules ?? "classic", deal); !round.over;) {
      const view = round.view(round.turn);
      if (wanted(view, round)) {
        const table = LocalTable.start({ seats, settings, from: { deal, moves } }, STILL).save();
        return { table, tab: "", helpers: [], opening: null };
      }
      const move = choose(view);
      moves.push(formatSeatMove(round.turn, move));
      round = round.play(move);
    }
  }
  throw new Error("No deal leads to such a position.");
}

/** Seat 0 is on turn with this many cards, and can only play one, which is plain: a 4, 5, 6, 9 or 10. */
export function plainPlayFrom(cards) {
  return (view) => {
    const plays = view.legal.filter((move) => move.type === "play");
    return (
      view.seat === 0 && view.hand.length === cards && plays.length === 1 && /^([4569]|10)/.test(plays[0].cards[0])
    );
  };
}

/** As `plainPlayFrom(5)`, and seat 1 has no card that keeps the turn, so it can't go out in reply. */
export function midRound(view, round) {
  return plainPlayFrom(5)(view) && round.hand(1).length > 1 && !/[JQK]/.test(round.hand(1).join());
}
