import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "../support/cli.ts";
import { findProgram } from "../support/needs.ts";
import { freePort } from "../support/processes.ts";

const LIBRARIES = existsSync("/usr/lib") ? readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}`) : [];
const browserPath = LIBRARIES.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);

async function untilListening(child, port) {
  while (child.exitCode === null && child.signalCode === null) {
    const socket = connect(port, "127.0.0.1");
    const listens = await once(socket, "connect").then(Boolean, () => false);
    socket.destroy();
    if (listens) return;
    await sleep(50);
  }
  throw new Error(`${child.spawnfile} ended before it listened.`);
}

async function webDriver(url, body) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** Starts the browser on a screen of its own, and gives the address of its WebDriver session. */
async function startSession(start) {
  const screen = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout, "data");
  const inspectorPort = await freePort();
  const browser = start(browserPath, ["--automation"], {
    DISPLAY: `:${String(display).trim()}`,
    HOME: scratchFolder(),
    LANGUAGE: "en",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    WEBKIT_INSPECTOR_SERVER: `127.0.0.1:${inspectorPort}`,
  });
  await untilListening(browser, inspectorPort);
  const port = await freePort();
  await untilListening(start("WebKitWebDriver", [`--port=${port}`, `--target=127.0.0.1:${inspectorPort}`]), port);
  const { sessionId } = await webDriver(`http://127.0.0.1:${port}/session`, { capabilities: {} });
  return `http://127.0.0.1:${port}/session/${sessionId}`;
}

/** Safari's engine as Debian builds it. Playwright drives only a WebKit of its own, so this speaks WebDriver. */
export const WEBKIT = {
  name: "WebKit",
  oldest: ["safari_ios", 15.4],
  isInstalled: Boolean(browserPath && findProgram("WebKitWebDriver") && findProgram("Xvfb")),

  async launch({ width, height }) {
    const children = [];
    const start = (command, args, env) => {
      children.unshift(spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] }));
      children[0].stdout.resume();
      return children[0];
    };
    const close = () => children.forEach((child) => child.kill());
    process.once("exit", close);

    const session = await startSession(start);
    const send = (command, body) => webDriver(`${session}/${command}`, body);
    const act = (source) => send("actions", { actions: [{ id: source.type, ...source }] });
    const run = (script, argument = null) =>
      send("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] });
    await send("window/rect", { width, height: height + (await run(() => outerHeight - innerHeight)) });
    return {
      open: (url) => send("url", { url }),
      run,
      tap: ({ x, y }) =>
        act({
          type: "pointer",
          actions: [
            { type: "pointerMove", x, y, duration: 0 },
            { type: "pointerDown", button: 0 },
            { type: "pointerUp", button: 0 },
          ],
        }),
      type: (text) =>
        act({
          type: "key",
          actions: [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
        }),
      close,
    };
  },
};
