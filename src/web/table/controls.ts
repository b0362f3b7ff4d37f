import type { Card } from "../../engine/cards.ts";
import type { Choice } from "../../engine/choices.ts";
import type { Chosen } from "../../engine/moves.ts";
import type { Answers, Picked } from "../../presenter/draft.ts";
import type { HandCard } from "../../presenter/hand.ts";

/** What the tray asks for: more cards of a set or run, the last card of a whole suit, a choice, or a yes. */
export interface Draft {
  readonly step: "more" | "wholeSuit" | "choice" | "confirm" | "give";
  readonly cards: Picked;
  /** In the step `choice`: what is asked, and what has been chosen before it. */
  readonly choice?: Choice;
  readonly answers?: Answers;
}

/** What the player can do. Taps, drags and keys all end up here. */
export interface Controls {
  readonly draft: Draft | null;
  /** The cards that can join the draft, and the whole suits that it can lead. */
  readonly partners: readonly HandCard[];
  readonly wholeSuits: readonly Picked[];
  /** The call will be made with the next play. */
  readonly calling: boolean;
  /** The call could go with the next play, and has not been pressed yet. */
  readonly mayCall: boolean;
  readonly tap: (held: HandCard) => void;
  /** A card let go over the felt is played at once, on top of any set or run that was begun. */
  readonly drop: (held: HandCard) => void;
  readonly hold: (held: HandCard) => void;
  readonly putOnTop: (held: HandCard) => void;
  readonly lay: (cards: Picked) => void;
  /** Answers the open choice; null declines it. */
  readonly choose: (chosen: Chosen | null) => void;
  readonly cancel: () => void;
  /** Plays the cards that are picked, if any; else it draws or passes. */
  readonly main: () => void;
  readonly draw: () => void;
  readonly call: () => void;
  readonly catch: () => void;
  readonly explain: (card: Card) => void;
}
