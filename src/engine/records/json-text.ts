// JSON as it comes in files, before it is parsed.
import { UNREADABLE } from "../decode.ts";

export const NESTING_LIMIT = 100;

/** Parsing a megabyte of brackets costs many times what a megabyte of records does. */
export function nestsTooDeeply(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length && depth <= NESTING_LIMIT; at++) {
    const sign = json[at];
    if (sign === '"') inString = !inString;
    else if (inString) at += sign === "\\" ? 1 : 0;
    else if (sign === "[" || sign === "{") depth++;
    else if (sign === "]" || sign === "}") depth--;
  }
  return depth > NESTING_LIMIT;
}

/**
 * Undoes what mail programs and editors do to JSON, in one pass: long lines wrapped at a space inside a string,
 * hard spaces for indentation, a comma after the last item, and stray signs in a name that was read in the wrong
 * encoding. It also tells whether the text stops short.
 */
export function mendJson(text: string): { json: string; complete: boolean } {
  const pieces: string[] = [];
  let depth = 0;
  let inString = false;
  let lastComma = -1;
  for (const [piece] of text.matchAll(/\\[^]?|[",[\]{}]|\s+|[^\\",[\]{}\s]+/g)) {
    const isSpace = /^\s/.test(piece);
    if (piece === '"') inString = !inString;
    if (isSpace) {
      pieces.push(inString && !piece.includes("\n") ? piece : " ");
      continue;
    }
    if (!inString && (piece === "{" || piece === "[")) depth++;
    if (!inString && (piece === "}" || piece === "]")) {
      depth--;
      if (lastComma >= 0) pieces[lastComma] = "";
    }
    lastComma = !inString && piece === "," ? pieces.length : -1;
    pieces.push(inString ? piece.replace(/^\\[^"\\/bfnrtu]|\p{Cc}/gu, UNREADABLE) : piece);
  }
  return { json: pieces.join(""), complete: depth <= 0 && !inString };
}
