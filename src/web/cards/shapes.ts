// Cards use no font, so they look the same on every device.
import type { Suit, SuitedRank } from "../../engine/cards.ts";

/** Filled, 20 units across, around the origin. Every step is relative, so one path can hold several. */
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  S: "m0-10.5c-2.5 4.5-9.5 7.5-9.5 12.7c0 5 6 6.2 8.4 2.4c-.1 2.9-1.2 4.4-2.9 5.7h8c-1.7-1.3-2.8-2.8-2.9-5.7 2.4 3.8 8.4 2.6 8.4-2.4 0-5.2-7-8.2-9.5-12.7z",
  H: "m0 10c-2.5-4.5-9.8-8.5-9.8-14.2 0-6.3 8-7.2 9.8-1 1.8-6.2 9.8-5.3 9.8 1 0 5.7-7.3 9.7-9.8 14.2z",
  D: "m0-10.8q3.6 6 8.4 10.8-4.8 4.8-8.4 10.8-3.6-6-8.4-10.8 4.8-4.8 8.4-10.8z",
  C: "m-2.5-1.6a4.7 4.7 0 1 1 5 0a4.7 4.7 0 1 1-1.5 5.6c.2 3.3 1.3 5 3 6.3h-8c1.7-1.3 2.8-3 3-6.3a4.7 4.7 0 1 1-1.5-5.6z",
};

/** Stroked, in a box of 20 by 28. */
export const RANK_PATHS: Readonly<Record<SuitedRank, string>> = {
  A: "M1 28 10 0l9 28M4.5 19.5h11",
  "2": "M2 6.5C3-2 18-2.5 18 7.5 18 15 4 19 2 28h16.5",
  "3": "M3 0h14L9 11c12-1 12.5 17.3.5 17.3Q4 28.3 2 24",
  "4": "M14.5 28V0L.5 20h19",
  "5": "M17 0H5L3.5 12.5C10 8.5 18 11.5 18 19.3 18 29.5 5.5 30.5 2 24",
  "6": "M15.5.5C7-1.5 2 7 2 19.5a8 8.8 0 0 0 16 0 8 8.5 0 0 0-16 0",
  "7": "M2 0h16.5Q9 13 7 28",
  "8": "M10 12.5a6.7 6.4 0 0 1 0-12.8 6.7 6.4 0 0 1 0 12.8 8.2 7.9 0 0 0 0 15.8 8.2 7.9 0 0 0 0-15.8",
  "9": "M4.5 27.5C13 29.5 18 21 18 8.5a8 8.8 0 0 0-16 0 8 8.5 0 0 0 16 0",
  "10": "M-2.5 3 1 0v28M9 7a6.5 7.2 0 0 1 13 0v14a6.5 7.2 0 0 1-13 0Z",
  J: "M8 0h8v20C16 31 3 30.5 2 22",
  Q: "M1 10a9 10.2 0 0 1 18 0v7.5a9 10.2 0 0 1-18 0ZM11 20l9 9.5",
  K: "M3 0v28M17.5 0 3 17M8.5 11l10 17",
};

/** What a damage is written with, in the same box. */
export const SIGN_PATHS: Readonly<Record<string, string>> = {
  ...RANK_PATHS,
  "+": "M2.5 14h14M9.5 7v14",
  "0": "M2 8a8 8.2 0 0 1 16 0v12a8 8.2 0 0 1-16 0Z",
  "1": "M4 5l7-5v28",
};

/** Stroked, 20 units across, around the origin. The mechanisms ask for them by name; those of no preset are in rare-icons.ts. */
export const ICON_PATHS: Readonly<Record<string, string>> = {
  bolt: "M2-8-5.5 1.5H0L-2 8l7.5-9.5H0Z",
  loop: "M6.3 3A7 7 0 1 1 5.5-4.3M6.5-8v4.8H1.7",
  "two-way": "M-7-3.8H7M3.5-7.3 7-3.8M7 3.8H-7M-3.5 7.3-7 3.8",
  "no-entry": "M-5.2 5.2a7.4 7.4 0 0 1 10.4-10.4A7.4 7.4 0 0 1-5.2 5.2L5.2-5.2",
  "four-pips": "M0-8 2.5-5 0-2-2.5-5ZM0 8 2.5 5 0 2-2.5 5ZM-8 0-5 2.5-2 0-5-2.5ZM8 0 5 2.5 2 0 5-2.5Z",
  shield: "M0-7.5 6.3-5v4.5Q6.3 5.3 0 8-6.3 5.3-6.3-.5V-5Z",
  hourglass: "M-5.5-7.5h11L-5.5 7.5h11Z",
  demand: "M0-7.5V2M0 7.3v.1M-7.5-5l2.7 2M7.5-5 4.8-3",
  cover: "M-2.5-2.5h9V8h-9ZM-6.5 3V-7.5h8",
  star: "M0-7.8 2.2-2.7 7.6-2.2 3.5 1.4 4.7 6.8 0 4-4.7 6.8-3.5 1.4-7.6-2.2-2.2-2.7Z",
  open: "M-7.5 0v7.5h15V0M0-7.5V2.5M-3.5-1 0 2.7 3.5-1",
};

export const FILLED_ICONS = ["bolt", "shield", "four-pips", "eyes", "star"];

export const STAR = "M0-10 2.9-3.8 9.7-3 4.7 1.7 6 8.5 0 5.2-6 8.5-4.7 1.7-9.7-3-2.9-3.8Z";
export const MOON = "M2-9.5A9.7 9.7 0 1 0 9.3 3.5 8 8 0 0 1 2-9.5Z";
