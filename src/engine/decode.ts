import { InputError } from "./errors.ts";

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Without a byte-order mark, UTF-16 shows in the zero half of its first character, which is ASCII in our formats.
  if (second === 0 && first !== 0) return "utf-16le";
  return first === 0 && second !== 0 ? "utf-16be" : "utf-8";
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The text of a file as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM, with any line ends. */
export function decodeText(file: Uint8Array | string, limit: { bytes: number; refusal: string }): string {
  const tooLong =
    file.length > limit.bytes || (typeof file === "string" && new TextEncoder().encode(file).length > limit.bytes);
  if (tooLong) throw new InputError("bad-file", limit.refusal);
  const text = typeof file === "string" ? file : decodeBytes(file);
  return text.replace(/^\uFEFF+/, "").replace(/\r+\n|\r/g, "\n");
}
