import type { Reaction } from "../../../table/state.ts";

export const EMOJI: Readonly<Record<Reaction, string>> = {
  "thumbs-up": "👍",
  laugh: "😂",
  wow: "😮",
  cry: "😭",
  angry: "😠",
  clap: "👏",
  think: "🤔",
  hurry: "⏰",
};
