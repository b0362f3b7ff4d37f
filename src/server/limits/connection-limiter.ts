/** Counts what each key has open, up to a limit. 0 is no limit. */
export class ConnectionLimiter {
  readonly #limit: number;
  readonly #open = new Map<string, number>();

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** False if the key is at its limit; otherwise `close` must follow. */
  open(key: string): boolean {
    const open = this.#open.get(key) ?? 0;
    if (this.#limit > 0 && open >= this.#limit) return false;
    this.#open.set(key, open + 1);
    return true;
  }

  close(key: string): void {
    const left = (this.#open.get(key) ?? 1) - 1;
    if (left > 0) this.#open.set(key, left);
    else this.#open.delete(key);
  }
}
