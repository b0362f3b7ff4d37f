import { deflateSync, inflateSync, strToU8 } from "fflate";
import { parseRecord, RECORD_BYTES, RecordError } from "./record-file.ts";
import { type RoundRecord } from "./record.ts";

/** The version of this encoding; the record inside has its own. */
const PREFIX = "1.";
/** Several times what the longest possible round needs. */
const LINK_LENGTH = 64 * 1024;

/** A record as text that is safe in a link's fragment: deflated JSON in URL-safe base 64. */
export function packRecord(record: RoundRecord): string {
  const bytes = deflateSync(strToU8(JSON.stringify(record)), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function inflate(base64: string): Uint8Array {
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    // A fixed buffer bounds the memory that a crafted link can take; one byte more shows that it was too large.
    return inflateSync(bytes, { out: new Uint8Array(RECORD_BYTES + 1) });
  } catch {
    throw new RecordError("cut-off", "The link is cut off or damaged.");
  }
}

/** Reads what `packRecord` wrote, even if a chat app has wrapped it or a sentence's full stop has stuck to it. */
export function unpackRecord(packed: string): RoundRecord {
  if (packed.length > LINK_LENGTH) throw new RecordError("too-large", "The link is over 64 KB, the limit.");
  const [, version, base64] = /^(\d+)\.([\w-]*)/.exec(packed.replace(/\s|%20|%0[AD]/gi, "")) ?? [];
  if (version === undefined || base64 === undefined) {
    throw new RecordError("not-a-record", "This link doesn't carry a One Card record.");
  }
  if (`${version}.` !== PREFIX) throw new RecordError("newer", "This link needs a newer One Card.");
  const bytes = inflate(base64);
  if (bytes.length > RECORD_BYTES) throw new RecordError("too-large", "The record is over 1 MB, the limit.");
  return parseRecord(bytes);
}
