// `onecard serve --share`: a node behind a quick tunnel.
import type { LaunchedNode } from "../server/launch.ts";
import { openTunnel } from "../system/tunnel.ts";

/** A shorter break is not worth a word, and nor is the one that Ctrl-C causes. */
const BREAK_MS = 1000;

function tell(sentence: string): void {
  process.stderr.write(`${sentence}\n`);
}

/**
 * Resolves to the page that makes the host a table. It is on `origin`, where their browser keeps their name and rules.
 * Until `signal` ends the tunnel, they are told what happens to it.
 */
export async function share(
  node: LaunchedNode,
  origin: string,
  password: string,
  signal: AbortSignal,
): Promise<string> {
  let state: "up" | "breaking" | "down" = "up";
  let timer: NodeJS.Timeout | undefined;
  const onConnection = (connected: boolean): void => {
    if (connected) {
      clearTimeout(timer);
      if (state === "down") tell("The tunnel is back, at the same address.");
      state = "up";
    } else if (state === "up") {
      state = "breaking";
      timer = setTimeout(() => {
        state = "down";
        if (!signal.aborted) tell("The tunnel has dropped, so friends can't reach the table. Trying to reconnect…");
      }, BREAK_MS).unref();
    }
  };

  tell("Starting a tunnel with cloudflared…");
  const { url, ended } = await openTunnel(origin, { signal, onConnection });
  node.setPublicUrl(url);
  void ended.then((cause) => {
    clearTimeout(timer);
    setTimeout(() => {
      if (signal.aborted) return;
      tell(`The tunnel has dropped for good, and ${url} no longer works. ${cause}`);
      tell("Your tables are kept. Stop with Ctrl-C and share again for a new address.");
      node.setPublicUrl(null);
    }, BREAK_MS).unref();
  });
  const page = `${origin}/#/friends?${new URLSearchParams({ make: password }).toString()}`;
  process.stdout.write(`For friends it is at ${url}\n`);
  process.stdout.write(`Make your table, and get its link to send them, at ${page}\n`);
  process.stdout.write(`Only you can make tables. On another device, use the password ${password}\n`);
  return page;
}
