import { once } from "node:events";
import { WebSocket, WebSocketServer } from "ws";
import { applyPatch, fromWire } from "../src/protocol/patch.ts";

/**
 * One client's line to the site. Like a load balancer, it takes each new socket to any node. It tells `onFrame` of
 * everything that the client is sent, with the view that this leads to.
 */
export async function openTap(pickNode, onFrame) {
  // With no node it refuses, as a proxy does.
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, verifyClient: () => pickNode() !== undefined });
  await once(server, "listening");
  const lines = new Set();

  server.on("connection", (near, { url }) => {
    const node = pickNode();
    if (node === undefined) return near.terminate();
    const far = new WebSocket(node.url.replace("http", "ws") + url);
    const line = { near, far, deaf: false };
    let view = null;
    lines.add(line);
    for (const end of [near, far]) {
      end.on("error", () => {});
      end.on("close", () => {
        lines.delete(line);
        near.terminate();
        far.terminate();
      });
    }
    const opened = new Promise((resolve) => far.on("open", resolve));
    near.on("message", (bytes) => void opened.then(() => far.send(String(bytes))));
    far.on("message", (bytes) => {
      const text = String(bytes);
      const message = JSON.parse(text);
      if (message.view) view = fromWire(message.view);
      else if (message.patch) view = applyPatch(view, message.patch);
      onFrame(text, message, view);
      if (!line.deaf) near.send(text);
    });
  });

  const cut = () => lines.forEach(({ near }) => near.terminate());
  return {
    base: `http://127.0.0.1:${server.address().port}`,
    cut,
    /** Until the next cut, the client's messages arrive but their answers are lost. */
    loseAnswers: () => lines.forEach((line) => (line.deaf = true)),
    close() {
      cut();
      server.close();
    },
  };
}
