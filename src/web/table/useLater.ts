import { useEffect, useState } from "react";
import type { Words } from "../../text/words.ts";
import { afterPaint } from "../platform/rendering.ts";
import { textNow, withWording } from "../state/language.ts";

export type Later = typeof import("./later.ts");

let loaded: Later | null = null;

async function load(): Promise<Later> {
  return (loaded ??= await withWording(import("./later.ts")));
}

/** The rest of the table's code; null until it has come. */
export function useLater(): Later | null {
  const [later, setLater] = useState(loaded);
  // A game can't go on without its picker, and the error screen offers to reload.
  const [failure, setFailure] = useState<Error | null>(null);
  useEffect(() => (later ? undefined : afterPaint(() => void load().then(setLater, setFailure))), [later]);
  if (failure !== null) throw failure;
  return later;
}

/** The rest of the table's code, if it has come. For what may be left out until then, such as a sound. */
export function laterIfLoaded(): Later | null {
  return loaded;
}

/** The game's sentences, for the answer to a tap, which may come before they have. */
export async function allWords(): Promise<Words> {
  return textNow((await load()).WORDS);
}
