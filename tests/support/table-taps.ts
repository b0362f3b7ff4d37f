// Plays at the game table with real taps, in a browser of any engine. A `driver` has two functions: `tap({ x, y })`, and
// `until(script, argument)`, which waits until a script in the page gives something, and gives that.

/** Runs in the page. It then takes taps at a program's pace. Tests of a person's timing use a `Finger`, which undoes this. */
export function markAsDriven() {
  addEventListener("DOMContentLoaded", () => document.documentElement.toggleAttribute("data-driven", true));
}

/**
 * Runs in the page. Gives the next tap of a move: on the first card that fits, after the call if that is due, or else on
 * the main button. Gives "done" when there is no move to make, or the move that `last` belongs to is made. Gives null
 * until the table has answered `last` and the next control is within reach.
 */
function nextTap(last) {
  const table = document.querySelector(".table");
  if (table === null) return null;
  const { turn, events } = table.dataset;
  if (turn !== "mine" || (last && events !== last.events)) return "done";

  const find = (selector) => table.querySelector(selector);
  const marks = Array.from(
    table.querySelectorAll(".tray, .tray button, .call-button, .hand-card"),
    ({ dataset: { step, state, chosen }, ariaPressed }) => [step, state, chosen, ariaPressed].join(),
  ).join();
  // With no tray open, any tap but the call has sent the move.
  if (last && (marks === last.marks || !(find(".tray") || last.calls))) return null;

  const card = find('.hand-card[data-state="playable"]');
  const isNearEnd = card !== null && table.querySelectorAll(".hand-card").length <= 2;
  const call = isNearEnd && find('.call-button:is([aria-pressed="false"], [data-urgent])');
  const control = find(".picker button") || call || (!find(".tray") && card) || find(".main-button:enabled");
  if (control === null) return null;

  // Cards slide to their places, which is not worth waiting for.
  for (const motion of table.getAnimations({ subtree: true }))
    if (motion.effect.getTiming().iterations === 1) motion.finish();
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  // Of a card in a hand, only the top left corner may show.
  const point = [
    { x: Math.round(left + width / 2), y: Math.round(top + height / 2) },
    { x: Math.round(left + 12), y: Math.round(top + 24) },
  ].find(({ x, y }) => control.contains(document.elementFromPoint(x, y)));
  return point ? { point, events, marks, calls: control === call } : null;
}

/** Runs in the page. */
function turnOrResult() {
  if (document.querySelector('.table[data-turn="over"] .result')) return "over";
  return document.querySelector('.table[data-turn="mine"]') && "mine";
}

/** If it is this player's turn, makes one move. A tap that does nothing fails the test. */
export async function playTurn(driver) {
  for (let tap = null; (tap = await driver.until(nextTap, tap)) !== "done";) await driver.tap(tap.point);
}

/** Plays this player's turns until the round's result shows. */
export async function playRound(driver) {
  while ((await driver.until(turnOrResult)) === "mine") await playTurn(driver);
}
