import { closeSync, openSync, writeFileSync } from "node:fs";
import { RECORD_LIST_BYTES } from "../../engine/records/record-file.ts";
import { onFile } from "../../system/files.ts";

/** Room for the list's brackets, and for the comma and line break after each record. */
const PUNCTUATION = 4;

/** A file of records for `replay` and `review`. It takes games in order, as far as those commands can read it. */
export class RecordList {
  /** How many records it holds, and whether any were left out. */
  count = 0;
  full = false;
  readonly #path: string;
  readonly #file: number;
  #bytes = PUNCTUATION;

  /** Fails at once if the file can't be written, and not after the games. */
  constructor(path: string) {
    this.#path = path;
    this.#file = onFile("write", path, () => openSync(path, "w"));
  }

  /** Each record is a line of JSON. */
  add(records: readonly string[]): void {
    let text = "";
    for (const record of records) {
      this.#bytes += Buffer.byteLength(record) + PUNCTUATION;
      this.full = this.#bytes > RECORD_LIST_BYTES;
      if (this.full) break;
      text += `${this.count++ === 0 ? "[" : ","}\n${record}`;
    }
    this.#append(text);
  }

  close(): void {
    this.#append(this.count === 0 ? "[]\n" : "\n]\n");
    closeSync(this.#file);
  }

  #append(text: string): void {
    onFile("write", this.#path, () => writeFileSync(this.#file, text));
  }
}
