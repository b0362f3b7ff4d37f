// Tables in arranged positions, with the real controls and screen but no terminal.
import { stripVTControlCharacters } from "node:util";
import { renderToString } from "ink";
import { createElement } from "react";
import { hint } from "../../src/bots/hints/hint.ts";
import { Controls } from "../../src/terminal/screen/controls.ts";
import { Screen } from "../../src/terminal/screen/Screen.tsx";
import { AlertQueue, openContext } from "../../src/terminal/context.ts";
import { loadWording } from "../../src/terminal/wording.ts";
import { Round } from "../../src/engine/round.ts";
import { LocalTable } from "../../src/table/local.ts";
import { BOTS_HERE } from "../support/think.ts";

/** The player is in seat 0. Moves go to the engine, and `sent` lists the ones it accepted, and other requests. */
export async function arranged({
  position,
  rules = "classic",
  language = "en",
  columns = 80,
  rows = 24,
  names = [],
  settings = {},
  online = false,
  seat = 0,
  view: changes = {},
}) {
  const seats = position.hands.map((_, at) => (at === 0 || names[at] ? { name: names[at] ?? "Me" } : { bot: "easy" }));
  const table = LocalTable.start({ seats, settings: { rules, ...settings } }, { ...BOTS_HERE });
  table.pause();
  let round = Round.at(rules, { stock: "4C 5C 6C 8C 9C 10C", ...position });
  const viewNow = () => ({
    ...table.session().view(),
    round: round.view(seat),
    yetToPick: round.picking,
    status: round.over ? "over" : "playing",
    ...changes,
  });
  let view = viewNow();
  const listeners = new Set();
  const sent = [];
  const move = (written, by) => {
    round = round.play(written, by);
    view = viewNow();
    for (const listener of listeners) listener();
  };
  const session = {
    view: () => view,
    now: () => 0,
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    async send(request) {
      const code = request.type === "move" ? round.check(request.move, seat) : null;
      if (code) return { ok: false, code };
      sent.push(request.move ?? request);
      if (request.type === "move") move(request.move, seat);
      return { ok: true };
    },
  };
  const context = openContext({
    session,
    wording: await loadWording(language),
    alerts: new AlertQueue(),
    hint: async (of) => hint(of, { seed: "test", playouts: 100 }),
    online: online
      ? { link: `https://cards.example/#/t/${"0f".repeat(16)}`, connected: () => true, pendingChat: () => [] }
      : null,
  });
  const controls = new Controls(context, { columns, rows: rows - 1 }, (error) => {
    throw error;
  });
  const painted = () =>
    renderToString(createElement(Screen, { context, scene: controls.scene(), now: 0 }), { columns });
  return {
    context,
    sent,
    move,
    change(more) {
      changes = { ...changes, ...more };
      view = viewNow();
      for (const listener of listeners) listener();
    },
    painted,
    text: () => stripVTControlCharacters(painted()),
    async press(...keys) {
      for (const key of keys) controls.press(key);
      await new Promise((resolve) => setImmediate(resolve));
    },
  };
}
