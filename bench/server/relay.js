// The baseline: the least that any server of four-seat tables must do. It has no rules, checks, heartbeat or storage.
import { WebSocketServer } from "ws";

const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => console.log(server.address().port));

server.on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on("message", (message) => {
    for (const member of room) member.send(message, { binary: false });
  });
});
