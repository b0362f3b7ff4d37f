import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** Unguessable hex digits, two a byte. It works on plain http too, where `crypto.randomUUID` doesn't. */
export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}

export function randomSecret(): string {
  return randomHex(32);
}
