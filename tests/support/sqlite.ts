import { join } from "node:path";
import { connect } from "../../src/server/storage/sqlite-driver.ts";

/** Goes behind a server's back, as another program would. */
export async function withSqlite(data, work) {
  const connection = await connect(join(data, "onecard.db"), 5000);
  try {
    return await work(connection);
  } finally {
    connection.close();
  }
}

/** Takes the database's write lock, until the result is called. */
export async function lockSqlite(data) {
  const connection = await connect(join(data, "onecard.db"), 5000);
  connection.exec("begin immediate");
  return () => {
    connection.exec("rollback");
    connection.close();
  };
}
