// The hooks that keep a player's eye on the game, as components, so that they can come after the first cards.
import { useTurnAlert } from "./useTurnAlert.ts";
import { useWakeLock } from "./useWakeLock.ts";

export function TurnAlert({ text }: { readonly text: string | null }): null {
  useTurnAlert(text);
  return null;
}

export function WakeLock({ progress }: { readonly progress: string | null }): null {
  useWakeLock(progress);
  return null;
}
