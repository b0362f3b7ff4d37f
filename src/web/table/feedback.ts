// What the player hears and feels.
import { cardMovements, type RoundEvent } from "../../engine/events.ts";
import type { View } from "../../engine/view.ts";
import { attackIn } from "../../presenter/events.ts";
import type { SeatInfo } from "../../presenter/occupants.ts";
import { isMyTurn } from "../../presenter/turn.ts";
import { preferences } from "../state/preferences.ts";
import type { Sound } from "./sounds.ts";

const VIBRATIONS: Partial<Record<Sound, readonly number[]>> = {
  turn: [25],
  refused: [15, 40, 15],
  attack: [60, 40, 60],
  caught: [120],
  win: [40, 50, 40, 50, 160],
};

let speaker: typeof import("./sounds.ts") | undefined;

/** Fetches the sounds if they are wanted, and lets them start if the browser does by now. Without them the game is silent. */
export function enableSound(): void {
  if (!preferences.get().sound) return;
  if (speaker !== undefined) speaker.unlock();
  else {
    import("./sounds.ts").then(
      (sounds) => {
        speaker = sounds;
        if (wasTouched()) sounds.unlock();
      },
      () => undefined,
    );
  }
}

function wasTouched(): boolean {
  // eslint-disable-next-line baseline/use-baseline -- The API is checked for.
  return !("userActivation" in navigator) || navigator.userActivation.hasBeenActive;
}

/** Only what concerns the player `personally` makes the device vibrate. */
export function playFeedback(sound: Sound, size = 1, personally = true): void {
  const wanted = preferences.get();
  const buzz = VIBRATIONS[sound];
  if (wanted.sound) speaker?.playSound(sound, size);
  // eslint-disable-next-line baseline/use-baseline -- The API is checked for.
  if (wanted.vibration && personally && buzz && "vibrate" in navigator && wasTouched()) navigator.vibrate([...buzz]);
}

function feedbackFor(
  event: RoundEvent,
  me: number | null,
  seats: readonly SeatInfo[],
): Parameters<typeof playFeedback> | null {
  const attack = attackIn(event);
  if (attack) return ["attack", attack.damage, attack.target === me];
  switch (event.type) {
    case "deal":
      return ["shuffle"];
    case "play":
    case "call":
      return [event.type];
    case "block":
      return ["defend"];
    case "skip":
    case "jump":
    case "demand":
    case "reverse":
      return ["trick"];
    case "catch":
      return ["caught", 1, event.target === me];
    case "end": {
      const isOurs = (seat: number): boolean => (me === null ? !seats[seat]?.bot : seat === me);
      return [event.places.some((place, seat) => place === 1 && isOurs(seat)) ? "win" : "end", 1, me !== null];
    }
    default: {
      const moved = cardMovements(event).find(({ from, to }) => from !== to && to !== "discard");
      if (moved === undefined) return null;
      return moved.to === "stock" ? ["shuffle"] : ["draw", moved.count];
    }
  }
}

export function playEventFeedback(
  events: readonly RoundEvent[],
  before: View | null,
  view: View,
  seats: readonly SeatInfo[],
): void {
  const turnCame = isMyTurn(view) && !(before?.seat === view.seat && isMyTurn(before));
  if (turnCame && before !== null) playFeedback("turn");
  for (const event of events) {
    const feedback = feedbackFor(event, view.seat, seats);
    if (feedback !== null) playFeedback(...feedback);
  }
}
