// Links and codes, as people pass them on.

const TABLE_ID = /^[0-9a-f]{32}$/;
/** Normalising text, as `URL` does too, can take quadratic time, so these lengths are checked first. */
const LONGEST_CODE_TEXT = 64;
const LONGEST_ADDRESS = 500;
const LONGEST_PASTE = 10_000;

/** No 0, 1, I, L or O, which are mistaken for each other. */
export const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/** A table's code leads to the table; a seat's code also gives the seat. */
export const CODE_LENGTHS = { table: 6, seat: 8 } as const;

/** `base` is the address of the game's page, without a slash at the end. */
export type Link = { readonly base: string } & ({ readonly table: string } | { readonly code: string });

export function isTableId(text: string): boolean {
  return TABLE_ID.test(text);
}

/** A code as it was typed or pasted: in any case, with any spaces and punctuation, after a label such as "Code:". */
export function parseCode(text: string): string | null {
  if (text.length > LONGEST_CODE_TEXT) return null;
  const code = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/^[^:]*:/, "")
    .replace(/[\s\p{P}<>`\p{Default_Ignorable_Code_Point}]/gu, "");
  const fits = code.length === CODE_LENGTHS.table || code.length === CODE_LENGTHS.seat;
  return fits && Array.from(code).every((char) => CODE_ALPHABET.includes(char)) ? code : null;
}

/** In two halves, for reading aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, code.length / 2)}-${code.slice(code.length / 2)}`;
}

/** The base of a page's address; null if it is no http(s) address. */
export function baseOf(address: string): string | null {
  if (address.search(/[?#]|$/) > LONGEST_ADDRESS) return null;
  let url: URL;
  try {
    url = new URL(address);
  } catch {
    return null;
  }
  if (url.protocol !== "http:" && url.protocol !== "https:") return null;
  const path = url.pathname.split("/").filter((part) => part !== "" && part !== "index.html");
  return [url.origin, ...path].join("/");
}

export function formatLink(link: Link): string {
  return "table" in link ? `${link.base}/#/t/${link.table}` : `${link.base}/#/c/${link.code}`;
}

/** Finds a link in pasted text. Forgives a missing `http://`, an escaped `#` and what chat apps put around it. */
export function parseLink(text: string): Link | null {
  const visible = text.slice(0, LONGEST_PASTE).replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  for (const word of visible.split(/[\s<>"'`()\p{Pi}\p{Pf}„「」]+/u)) {
    const [start = "", fragment = ""] = word.split(/#|%23/, 2);
    const [, kind, name = ""] = /^\/?([tc])\/([\w-]+)/.exec(fragment.replace(/%2F/gi, "/")) ?? [];
    if (kind === undefined || start.startsWith("/")) continue;
    const address = start.slice(Math.max(0, start.search(/https?:\/\//i)));
    const base = baseOf(address.includes("://") ? address : `http://${address}`);
    if (base === null) continue;
    if (kind === "t" && isTableId(name.toLowerCase())) return { base, table: name.toLowerCase() };
    const code = kind === "c" ? parseCode(name) : null;
    if (code !== null) return { base, code };
  }
  return null;
}

/** Whether an address leads every device to itself, so that it is no use to anyone else. */
export function isLoopback(base: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(base).hostname);
}

/** Whether an address works only within one home or office network, or one VPN. */
export function isPrivate(base: string): boolean {
  const { hostname } = new URL(base);
  return (
    /^(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01])|169\.254|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/.test(
      hostname,
    ) || /^\[f[cde]|\.(?:local|lan|home\.arpa|internal)$|^[^.[]+$/.test(hostname)
  );
}
