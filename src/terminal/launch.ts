// What `play` and `join` share: the choice between the full screen and plain lines, and how play ends.
import { constants } from "node:os";
import type { Language } from "../text/languages.ts";
import { saveRecord, type Reply } from "./actions.ts";
import type { Context } from "./context.ts";
import { runPlain } from "./plain/run.ts";

export interface CommonFlags {
  readonly name?: string;
  readonly lang?: Language;
  readonly plain?: boolean;
  readonly record?: string;
  readonly data?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function wantsPlain({ plain }: CommonFlags): boolean {
  return plain === true || !process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === "dumb";
}

function keepRecords({ session, wording, alerts }: Context, path: string): void {
  let kept = session.view().record ? session.view().roundNumber : 0;
  session.subscribe(() => {
    const { record, roundNumber } = session.view();
    if (record === null || roundNumber === kept) return;
    kept = roundNumber;
    alerts.post(saveRecord(wording, record, path).text ?? "");
  });
}

async function showScreen(context: Context, first: Reply): Promise<void> {
  // Ink and React read these as they load. Ink draws nothing where it sees CI, and its colours ignore NO_COLOR.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = "0";
  process.env.NODE_ENV = "production";
  const { runScreen } = await import("./screen/run.tsx");
  await runScreen(context, first);
}

interface Start {
  /** Shown before anything is typed. */
  readonly first?: Reply;
  /** Plays in place of a person. */
  readonly unattended?: () => Promise<void>;
  /** Lets a local table make one move. */
  readonly wake?: () => void;
}

/** Runs the screen or plain mode until play ends. A signal ends it as quitting does, so the terminal is restored and nothing is lost. */
export async function playUntilEnd(
  context: Context,
  flags: CommonFlags,
  { first = {}, unattended, wake }: Start,
): Promise<void> {
  const stop = (signal: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[signal];
    context.ending.abort();
  };
  // Not `once`: Ink kills the process on a signal that it finds nobody else listening for.
  for (const signal of SIGNALS) process.on(signal, stop);
  if (flags.record !== undefined) keepRecords(context, flags.record);
  try {
    await (unattended?.() ?? (wantsPlain(flags) ? runPlain(context, first, wake) : showScreen(context, first)));
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
