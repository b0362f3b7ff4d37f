import { expect } from "vitest";

const UNFILLED = /[{}]|undefined|NaN|\bnull\b|\[object| {2}|\b[a-z]+\.[a-zA-Z]|\(가\)|\(를\)|\(는\)|\(으\)/;
const ENGLISH = /(?<!\p{L})(?:the|you|your|cards|draws?|plays?|attack|and|or|with)(?!\p{L})/iu;

/** Whole wording: no placeholder, message key or undecided particle is left in it, and no English in a translation. */
export function expectWorded(text, language) {
  const leaks = text.trim() === "" || UNFILLED.test(text) || (language !== "en" && ENGLISH.test(text));
  expect(leaks ? `${language}: ${text}` : null).toBeNull();
}
