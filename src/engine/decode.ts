import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** What stands in a text for bytes that couldn't be read. */
export const UNREADABLE = "\uFFFD";

export function isOver(file: Uint8Array | string, bytes: number): boolean {
  return file.length > bytes || (typeof file === "string" && new TextEncoder().encode(file).length > bytes);
}

/** The text of a file in UTF-8, or in what its byte-order mark says, with any line ends and without NULs. */
export function decodeText(file: Uint8Array | string): string {
  const text = typeof file === "string" ? file : legacyHookDecode(file);
  // Written as /\r+\n|\r/, this would take quadratic time.
  return text
    .replace(/^\uFEFF+|\0/g, "")
    .replace(/\r+\n?/g, (ends) => "\n".repeat(ends.endsWith("\n") ? 1 : ends.length));
}
