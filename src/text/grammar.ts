import type { Language } from "./languages.ts";

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "A, B and C", or "A, B or C". */
export function listIn(language: Language, type: "conjunction" | "disjunction", items: readonly string[]): string {
  // Korean's 및 belongs in documents; players list things with commas.
  if (language === "ko" && type === "conjunction") return items.join(", ");
  // Making the formatter takes longer than the rest of a move's sentence.
  if (items.length < 2) return items.join();
  return new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(items);
}
