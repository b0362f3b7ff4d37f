// Whom a sentence is for, and what it calls the seats.
import type { Options } from "../engine/rules/rules.ts";
import type { CardWords } from "./card-words.ts";
import type { GameText } from "./compiled/game.ts";
import type { Language } from "./languages.ts";

export interface LogContext {
  readonly rules: Options;
  /** By seat. */
  readonly names: readonly string[];
  /** The seat that is told "you". */
  readonly me: number | null;
  /** Names cards in words, for screen readers. */
  readonly spoken?: boolean;
  /** The first event to tell. Those before it only explain the later ones. */
  readonly from?: number;
}

/** What every sentence of the game is made with. */
export interface Speaker {
  readonly t: GameText;
  readonly words: CardWords;
  readonly language: Language;
}

export interface Voice extends Speaker, LogContext {
  readonly call: string;
}

export function nameOf({ names }: Voice, seat: number): string {
  return names[seat] ?? String(seat + 1);
}

/** The ending of the message for this seat, and its name. */
export function about(voice: Voice, seat: number): { you: "" | ".you"; name: string } {
  return { you: seat === voice.me ? ".you" : "", name: nameOf(voice, seat) };
}
