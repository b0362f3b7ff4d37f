import { createHash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { CODE_ALPHABET } from "../../protocol/links.ts";

export function newTableId(): string {
  return randomBytes(16).toString("hex");
}

export function newToken(): string {
  return randomBytes(32).toString("hex");
}

export function newCode(length: number): string {
  return Array.from({ length }, () => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length))).join("");
}

/** What is stored of a token or a seat's code. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export function isPassword(given: string, password: string): boolean {
  // Composing takes quadratic time, and no letter takes more than four code units to write apart.
  if (given.length > 64 + 4 * password.length) return false;
  // Phones and desktops don't all compose accents and Hangul the same way.
  const digest = (text: string): Buffer => Buffer.from(hashOf(text.normalize("NFC")));
  return timingSafeEqual(digest(given), digest(password));
}
