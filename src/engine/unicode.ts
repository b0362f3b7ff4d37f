/** The last two become combining marks under NFKC. Unicode's stream-safe format allows 30 in a row too. */
const TOO_MANY_MARKS = /([\p{M}\uFF9E\uFF9F]{30})[\p{M}\uFF9E\uFF9F]+/gu;

/** `String.normalize` in linear time: sorting a long run of combining marks is quadratic, so such a run is cut. */
export function normalise(text: string, form: "NFC" | "NFD" | "NFKC"): string {
  return text.replace(TOO_MANY_MARKS, "$1").normalize(form);
}
