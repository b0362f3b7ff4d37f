import { canBeKey, type Database, type TableId } from "./database.ts";

/** `join` codes are read aloud; `transfer` codes, which move a seat, are stored as hashes. */
export type CodeKind = "join" | "transfer";

export interface Code {
  readonly kind: CodeKind;
  readonly code: string;
  readonly table: TableId;
  readonly expiresAt: number;
}

/** Short codes that lead to a table until they expire. */
export interface Codes {
  /** False if the code is in use: pick another. */
  add(code: Code, now: number): Promise<boolean>;
  find(kind: CodeKind, code: string, now: number): Promise<Code | null>;
  /** The table's code that lasts longest. */
  latest(kind: CodeKind, table: TableId, now: number): Promise<Code | null>;
}

export function storedCodes({ db }: Database): Codes {
  async function longestLasting(
    kind: CodeKind,
    column: "code" | "table_id",
    value: string,
    now: number,
  ): Promise<Code | null> {
    if (!canBeKey(value)) return null;
    const found = await db
      .selectFrom("codes")
      .select(["code", "table_id as table", "expires_at as expiresAt"])
      .where("kind", "=", kind)
      .where(column, "=", value)
      .where("expires_at", ">", now)
      .orderBy("expires_at", "desc")
      .limit(1)
      .executeTakeFirst();
    return found === undefined ? null : { kind, ...found };
  }

  return {
    async add({ kind, code, table, expiresAt }, now) {
      const target = { table_id: table, expires_at: Math.ceil(expiresAt) };
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("codes")
        .values({ kind, code, ...target })
        .onConflict((taken) => taken.columns(["kind", "code"]).doUpdateSet(target).where("codes.expires_at", "<=", now))
        .executeTakeFirstOrThrow();
      return numInsertedOrUpdatedRows === 1n;
    },
    find: (kind, code, now) => longestLasting(kind, "code", code, now),
    latest: (kind, table, now) => longestLasting(kind, "table_id", table, now),
  };
}
