import { expect, onTestFinished, test, vi } from "vitest";
import { nap } from "../../src/server/storage/batcher.ts";

test("a nap begins after the work in hand, and lets the event loop turn every 10 ms", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const happened = [];
  const work = () => setImmediate(() => happened.push("work"));
  vi.spyOn(Atomics, "wait").mockImplementation((...values) => {
    happened.push(values.at(-1));
    vi.advanceTimersByTime(values.at(-1));
    work();
  });
  work();
  await nap(14);
  expect(happened).toEqual(["work", 10, "work", 4, "work"]);
});
