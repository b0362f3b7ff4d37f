// The least that a server of our protocol must do: Socket.IO, an answer to the mover, and a synced append first.
// It groups its appends as the real server does under this load. They go to a SQLite table with no index, or to a file.
import { fdatasyncSync, openSync, writeSync } from "node:fs";
import { createServer } from "node:http";
import { Server } from "socket.io";

const GAP_MS = 20;
const [storage, path, patchBytes] = process.argv.slice(2);

const LOGS = {
  file() {
    const file = openSync(path, "a");
    return (lines) => {
      writeSync(file, lines);
      fdatasyncSync(file);
    };
  },
  async sqlite() {
    const db = new (process.getBuiltinModule("node:sqlite")?.DatabaseSync ?? (await import("libsql")).default)(path);
    db.exec("pragma journal_mode = wal; pragma synchronous = full; create table log (lines text)");
    const insert = db.prepare("insert into log values (?)");
    return (lines) => insert.run(lines);
  },
};

const append = await LOGS[storage]();
const filler = "x".repeat(Number(patchBytes));
const http = createServer().listen(0, "127.0.0.1", () => console.log(http.address().port));
const io = new Server(http, { transports: ["websocket"] });
const waiting = [];
let committedAt = 0;

function commit() {
  committedAt = performance.now();
  const moves = waiting.splice(0);
  append(moves.map(({ table, request }) => `${table} ${JSON.stringify(request)}\n`).join(""));
  for (const { socket, table, request, answer } of moves) {
    const patch = { seq: request.seq + 1, filler };
    answer({ ok: true }, patch);
    socket.to(table).emit("patch", patch);
  }
}

io.on("connection", (socket) => {
  const { table } = socket.handshake.auth;
  socket.join(table);
  socket.emit("state", { view: { seq: 0, round: null } });
  socket.on("request", (request, answer) => {
    if (waiting.push({ socket, table, request, answer }) > 1) return;
    setTimeout(commit, Math.max(0, committedAt + GAP_MS - performance.now()));
  });
});
