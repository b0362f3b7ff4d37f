import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { CODE_ALPHABET } from "../protocol/links.ts";

export function newCode(length: number): string {
  // Of 32 bits, the remainder's bias is too small to matter.
  const numbers = new Uint32Array(randomBytes(4 * length).buffer);
  return Array.from(numbers, (number) => CODE_ALPHABET.charAt(number % CODE_ALPHABET.length)).join("");
}

/** What is stored of a token or a seat's code. */
export function hashOf(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret)));
}

export function isPassword(given: string, password: string): boolean {
  // Composing takes quadratic time, and no letter takes more than four code units to write apart.
  if (given.length > 64 + 4 * password.length) return false;
  // Phones and desktops don't all compose accents and Hangul the same way. The time to compare hashes tells nothing.
  return hashOf(given.normalize("NFC")) === hashOf(password.normalize("NFC"));
}
