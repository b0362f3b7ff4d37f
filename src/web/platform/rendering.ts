// When effects run, and work that can wait for a frame.
import { options } from "preact";

/** A page that is out of sight gets no frames. */
const LONGEST_WAIT_MS = 100;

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

export function scheduleRendering(): void {
  // Effects would wait for the next frame, and a key or a message that came before it would find nobody listening.
  options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
}
