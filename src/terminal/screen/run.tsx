import { render, useInput } from "ink";
import { useEffect, useReducer, useSyncExternalStore, type ReactElement } from "react";
import { isMyTurn } from "../../presenter/turn.ts";
import type { Reply } from "../actions.ts";
import type { Context } from "../context.ts";
import { Controls } from "./controls.ts";
import { pressesOf } from "./keys.ts";
import { Screen } from "./Screen.tsx";
import type { Size } from "./theme.ts";

const CLEAR = "\x1b[2J\x1b[H";
const TAKE_OVER = `\x1b[?1049h${CLEAR}`;
const HAND_BACK = "\x1b[?1049l\x1b[?25h";
const BELL = "\x07";
const TICK_MS = 500;

function App({ context, controls }: { readonly context: Context; readonly controls: Controls }): ReactElement {
  const scene = useSyncExternalStore(controls.subscribe, controls.scene);
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const counting = scene.view.deadline !== null || scene.view.dealsAt !== null;
  const friendsWait = context.online !== null && isMyTurn(scene.view.round);

  useInput((input, key) => {
    for (const press of pressesOf(input, key)) controls.press(press);
  });
  useEffect(() => {
    const timer = counting ? setInterval(tick, TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [counting]);
  useEffect(() => {
    if (friendsWait) process.stdout.write(BELL);
  }, [friendsWait]);

  return <Screen context={context} scene={scene} now={context.session.now()} />;
}

/** The last row is left to the newline that ends each of Ink's frames. A terminal that doesn't know its size says 0. */
function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: Math.max(1, (process.stdout.rows || 24) - 1) };
}

/** Standard output without its height: when Ink finds a frame as tall as the window, it wipes the scrollback. */
function inkOutput(): NodeJS.WriteStream {
  return new Proxy(process.stdout, {
    get(stdout, key): unknown {
      if (key === "rows") return Infinity;
      const value: unknown = Reflect.get(stdout, key);
      return typeof value === "function" ? value.bind(stdout) : value;
    },
  });
}

/** Plays full screen until play ends. The terminal is handed back however that comes about. */
export async function runScreen(context: Context, first: Reply): Promise<void> {
  const { ending } = context;
  let failure: { readonly error: unknown } | undefined;
  const fail = (error: unknown): void => {
    failure ??= { error };
    ending.abort();
  };
  const controls = new Controls(context, windowSize(), fail);
  controls.show(first);
  const resize = (): void => {
    process.stdout.write(CLEAR);
    controls.resize(windowSize());
  };

  process.stdout.write(TAKE_OVER);
  // Node would print these on the screen that is about to vanish.
  process.on("uncaughtException", fail);
  try {
    const ink = render(<App context={context} controls={controls} />, {
      stdout: inkOutput(),
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    // After Ink's own listener, which draws the old frame once more.
    process.stdout.on("resize", resize);
    const exited = ink.waitUntilExit();
    if (ending.signal.aborted) ink.unmount();
    ending.signal.addEventListener("abort", () => ink.unmount());
    await exited;
  } finally {
    process.off("uncaughtException", fail);
    process.stdout.off("resize", resize);
    process.stdout.write(HAND_BACK);
  }
  if (failure) throw failure.error;
}
