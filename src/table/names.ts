import { normalise } from "../engine/unicode.ts";

/** Snacks, plants and weather from the game's three home countries. */
export const BOT_NAMES = [
  "Mandu",
  "Tulp",
  "Lumi",
  "Bori",
  "Stroop",
  "Pulla",
  "Dubu",
  "Wolk",
  "Kaisla",
  "Hodu",
] as const;

/** People's text on one line, without the characters that steer a terminal or turn a line's direction. */
export function cleanText(text: string): string {
  return normalise(text, "NFC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200B]/gu, "")
    .trim();
}

/** `cleanText`, or null if that has more than so many characters. A far longer text is refused unread. */
export function cleanTextUpTo(text: string, length: number): string | null {
  // A character may be typed as several code units, with spaces around it.
  if (text.length > 20 * length) return null;
  const clean = cleanText(text);
  return textLength(clean) > length ? null : clean;
}

export function textLength(text: string): number {
  return Array.from(text).length;
}

/** Characters that are drawn as nothing, though Unicode counts them as symbols or formats. */
const BLANKS = /[\u2800\uFFFC\u{1D159}\u{13441}\u{13442}\p{Cf}]/gu;

/** Cyrillic and Greek letters, and a few signs, each above the Latin letter that it passes for. */
const LOOK_ALIKES = "АВЕЅІЈКМНОРСТУХҮԚԜӀаеѕіјорсухһԁԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαινορυɑɡıI1|0’";
const LATIN_TWINS = "ABESlJKMHOPCTYXYQWlaesijopcyxhdqwlABEZHlKMNOPTYXaivopuagilllO'";

/** What shows of a text. Joiners and fillers have their uses inside a name, but can't make one, or tell two apart. */
export function visiblePart(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(BLANKS, " ")
    .replace(/(^|\s)\p{M}+/gu, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

function looksOf(name: string): string {
  return Array.from(
    normalise(normalise(name, "NFKC"), "NFD"),
    (sign) => LATIN_TWINS[LOOK_ALIKES.indexOf(sign)] ?? sign,
  ).join("");
}

/** Whether a reader could take one for the other. */
export function sameName(first: string, second: string): boolean {
  const [a, b] = [visiblePart(first), visiblePart(second)];
  return a.toLowerCase() === b.toLowerCase() || looksOf(a).toLowerCase() === looksOf(b).toLowerCase();
}

/** The name, with a number after it if it is taken. Its end makes room for that within `length`. */
export function uniqueName(name: string, taken: readonly string[], length = Infinity): string {
  let unique = name;
  for (let n = 2; taken.some((other) => sameName(other, unique)); n++) {
    const start = Array.from(name).slice(0, Math.max(0, length - ` ${n}`.length));
    unique = `${start.join("").trimEnd()} ${n}`.trimStart();
  }
  return unique;
}

export function botName(taken: readonly string[]): string {
  return BOT_NAMES.find((name) => !taken.some((other) => sameName(other, name))) ?? uniqueName(BOT_NAMES[0], taken);
}
