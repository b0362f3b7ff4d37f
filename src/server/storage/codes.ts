import type { Code, CodeKind, Codes } from "../../host/ports.ts";
import { canBeKey, type Database } from "./database.ts";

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
