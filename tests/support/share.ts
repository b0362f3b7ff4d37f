import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./cli.ts";

export const TUNNEL_URL = "https://four-made-up-words.trycloudflare.com";

/** An environment whose `cloudflared` and browser are stand-ins. `fault` is "offline", "blocked" or "silent". */
export function sharingEnvironment(fault = "") {
  const folder = scratchFolder();
  const program = (name, line) => writeFileSync(join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  program(
    "cloudflared",
    `exec "${process.execPath}" "${fileURLToPath(new URL("cloudflared.js", import.meta.url))}" "$@"`,
  );
  writeFileSync(join(folder, "opened"), "");
  program("open", `printf %s "$1" > "${folder}/opened"`);
  return {
    env: {
      PATH: `${folder}${delimiter}${process.env.PATH}`,
      BROWSER: join(folder, "open"),
      XDG_CURRENT_DESKTOP: "X-Generic",
      DISPLAY: "",
      WAYLAND_DISPLAY: "",
      STAND_IN_FOLDER: folder,
      STAND_IN_FAULT: fault,
    },
    /** It throws until the tunnel has started. */
    tunnel: () => JSON.parse(readFileSync(join(folder, "run.json"), "utf8")),
    /** The address that the browser was given; empty until then. */
    opened: () => readFileSync(join(folder, "opened"), "utf8"),
  };
}
