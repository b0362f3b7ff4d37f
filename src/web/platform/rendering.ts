// When Preact renders, and runs effects.
import { options } from "preact";

/** A page that is out of sight gets no frames. */
const LONGEST_WAIT_MS = 100;

let holding = false;
let held: (() => void) | null = null;

/** Calls back once the next frame has been painted. Returns a function that cancels. */
export function afterPaint(callback: () => void): () => void {
  let timer = setTimeout(run, LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(run);
  });
  function cancel(): void {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  }
  function run(): void {
    cancel();
    callback();
  }
  return cancel;
}

function release(): void {
  const render = held;
  holding = false;
  held = null;
  render?.();
}

/** Lets one frame go out as the page is now. What changes meanwhile is rendered straight after it. */
export function holdRendering(): void {
  holding = true;
  afterPaint(release);
}

export function scheduleRendering(): void {
  options.debounceRendering = (render) => {
    if (holding) held = render;
    else queueMicrotask(render);
  };
  // Effects would wait for the next frame, and a key or a message that came before it would find nobody listening.
  options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
  // No input may meet the handlers of a position that has passed.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, release, true);
}
