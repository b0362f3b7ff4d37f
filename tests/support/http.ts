import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";

/** Sends a request as it is given, which `fetch` won't. One with a body is a POST. */
export async function send(base, { path, headers, body }, agent) {
  const { hostname, port } = new URL(base);
  const sending = request({ hostname, port, path, headers, agent, method: body === undefined ? "GET" : "POST" });
  const [response] = await once(sending.on("error", () => {}).end(body), "response");
  return { status: response.statusCode, body: await text(response) };
}
