import { open, type FileHandle } from "node:fs/promises";
import { RECORD_LIST_BYTES } from "../../engine/records/record-file.ts";
import { fileError } from "../../system/files.ts";

/** Room for the list's brackets, and for the comma and line break after each record. */
const PUNCTUATION = 4;

/** A file of records for `replay` and `review`. It takes games in order, as far as those commands can read it. */
export class RecordList {
  /** How many records it holds, and whether any were left out. */
  count = 0;
  full = false;
  readonly #path: string;
  readonly #file: FileHandle;
  #bytes = PUNCTUATION;
  #writing: Promise<unknown> = Promise.resolve();

  private constructor(path: string, file: FileHandle) {
    this.#path = path;
    this.#file = file;
  }

  /** Fails at once if the file can't be written, and not after the games. */
  static async create(path: string): Promise<RecordList> {
    try {
      return new RecordList(path, await open(path, "w"));
    } catch (error) {
      throw fileError("write", path, error);
    }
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

  async close(): Promise<void> {
    this.#append(this.count === 0 ? "[]\n" : "\n]\n");
    try {
      await this.#writing;
    } catch (error) {
      throw fileError("write", this.#path, error);
    } finally {
      await this.#file.close();
    }
  }

  #append(text: string): void {
    this.#writing = this.#writing.then(() => this.#file.appendFile(text));
    // A failure is reported by `close`.
    this.#writing.catch(() => undefined);
  }
}
