// What a connection may do before any route sees it.
import { maxHeaderSize, STATUS_CODES, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { ApiError } from "../../host/errors.ts";

/** Requests sent on one connection without waiting for an answer. Browsers and HTTP libraries send one. */
const MOST_PIPELINED = 32;

export function isWebSocket({ headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === "websocket";
}

/** Answers on a connection that has no response object, and ends it. */
export function refuseOn(stream: Duplex, error: ApiError, status = error.status): void {
  const body = JSON.stringify(error.body);
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ""}\r\nContent-Type: application/json\r\nConnection: close`;
  if (stream.writable) stream.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  stream.destroy();
}

/** Answers what Node couldn't read as a request, with a code like any other refusal. */
export function refuseMalformed({ code }: { code?: string }, stream: Duplex): void {
  if (code === "HPE_HEADER_OVERFLOW") {
    refuseOn(
      stream,
      new ApiError("too-large", `A request's address and headers have at most ${maxHeaderSize} bytes.`),
      431,
    );
  } else {
    const status = code === "ERR_HTTP_REQUEST_TIMEOUT" ? 408 : 400;
    refuseOn(stream, new ApiError("bad-request", "This is not a whole HTTP request."), status);
  }
}

/**
 * Java's client and `curl --http2` ask to upgrade to h2c, which a server may ignore. A Node that lacks
 * `shouldUpgradeCallback` hands over their connection all the same, so the request is fed back in without that header.
 */
export function ignoreOtherUpgrades(server: Server): void {
  server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const { method = "", url = "", httpVersion, rawHeaders } = request;
    if (isWebSocket(request)) return;
    const headers = rawHeaders.flatMap((name, index) =>
      index % 2 === 1 || name.toLowerCase() === "upgrade" ? [] : [`${name}: ${rawHeaders[index + 1] ?? ""}\r\n`],
    );
    // Each time adds listeners to the connection, so it serves only this request.
    const start = `${method} ${url} HTTP/${httpVersion}\r\nConnection: close\r\n${headers.join("")}\r\n`;
    stream.unshift(Buffer.concat([Buffer.from(start, "latin1"), head]));
    server.emit("connection", stream);
  });
}

/** Calls back once the answer has been sent, or never will be. */
export function whenAnswered(response: ServerResponse, callback: () => void): void {
  const { socket } = response.req;
  let called = false;
  const done = (): void => {
    socket.off("close", done);
    if (!called) callback();
    called = true;
  };
  if (socket.destroyed) {
    callback();
    return;
  }
  // A pipelined answer isn't told when its connection closes.
  response.on("close", done);
  socket.setMaxListeners(0).on("close", done);
}

/** Node starts every request that has arrived at once, however many came in one packet. Call this last. */
export function limitPipelining(server: Server): void {
  const unanswered = new WeakMap<Duplex, number>();
  const listeners = server.listeners("request");
  server.removeAllListeners("request").on("request", (request: IncomingMessage, response: ServerResponse) => {
    const { socket } = request;
    const count = (change: number): void => void unanswered.set(socket, (unanswered.get(socket) ?? 0) + change);
    count(1);
    if ((unanswered.get(socket) ?? 0) > MOST_PIPELINED) socket.destroy();
    if (socket.destroyed) return;
    response.once("close", () => count(-1));
    for (const listener of listeners) listener.call(server, request, response);
  });
}
