// A quick tunnel, run by the user's own `cloudflared`. The flags and log lines are those of its source.
import { spawn } from "node:child_process";
import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import { UsageError } from "./usage.ts";

const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest";
const INSTALLERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "brew install cloudflared",
  win32: "winget install --id Cloudflare.cloudflared",
};

/** The address stands alone in a box. Errors name the service's own, in quotes and with a path. */
const ADDRESS = /\s(https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com)(?:\s|$)/;
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
const DISCONNECTED = /Retrying connection in|Unregistered tunnel connection|Lost connection with the edge/;
/** Cloudflare deletes a tunnel that has been offline for some minutes, and the program would go on asking for it. */
const DELETED = /Tunnel not found/i;
/** It gives up asking for an address after 15 s by itself, but never gives up connecting. */
const START_WAIT_MS = 45_000;
const EXIT_WAIT_MS = 3000;

export interface TunnelOptions {
  /** Ends the tunnel, also while it starts. */
  readonly signal: AbortSignal;
  /** The tunnel lost its connection, or has it again. Its address stays the same. */
  readonly onConnection: (connected: boolean) => void;
}

export interface Tunnel {
  readonly url: string;
  /** Resolves once the program has ended, to its last words. */
  readonly ended: Promise<string>;
}

function howToInstall(): string {
  const installer = INSTALLERS[process.platform];
  const how = installer === undefined ? `from ${DOWNLOADS}` : `with "${installer}" or from ${DOWNLOADS}`;
  return `Sharing needs Cloudflare's free program cloudflared, which takes no account. Install it ${how}, then try again in a new terminal.`;
}

/** Gives `origin` a public address, and resolves once that leads here. Throws a `UsageError` if that fails. */
export function openTunnel(origin: string, { signal, onConnection }: TunnelOptions): Promise<Tunnel> {
  // The user's own configuration file would send requests elsewhere, and an update would change the address.
  const flags = ["--config", devNull, "--no-autoupdate", "--loglevel", "info", "--grace-period", "1s"];
  // A quick tunnel would use QUIC alone, which fails wherever UDP is blocked.
  flags.push("--protocol", "http2");
  const child = spawn("cloudflared", ["tunnel", ...flags, "--url", origin], { stdio: ["ignore", "pipe", "pipe"] });
  const kill = (): void => void child.kill("SIGKILL");
  const close = (): void => {
    child.kill();
    setTimeout(kill, EXIT_WAIT_MS).unref();
  };
  signal.addEventListener("abort", close);
  // No crash may leave this computer open to the world.
  process.once("exit", kill);

  return new Promise((resolve, reject) => {
    let lastLine = "";
    let url: string | undefined;
    let opened = false;
    let gaveUp: string | undefined;
    const giveUp = (why: string): void => {
      gaveUp ??= why;
      close();
    };
    const timer = setTimeout(() => giveUp(`cloudflared couldn't reach Cloudflare: ${lastLine}`), START_WAIT_MS);
    const ended = new Promise<string>((end) => {
      child.once("close", (code) => {
        clearTimeout(timer);
        process.off("exit", kill);
        const cause =
          gaveUp ?? `cloudflared ended${code ? ` with code ${code}` : ""}${lastLine ? `: ${lastLine}` : "."}`;
        reject(new UsageError(`No tunnel could be made. ${cause}`));
        end(cause);
      });
    });
    child.once("error", (error: NodeJS.ErrnoException) => {
      reject(new UsageError(error.code === "ENOENT" ? howToInstall() : `cloudflared can't be run: ${error.message}`));
    });

    const read = (written: string): void => {
      const line = stripVTControlCharacters(written);
      if (line.trim() !== "") lastLine = line.replace(/^\S+Z [A-Z]{3} /, "").slice(0, 300);
      url ??= ADDRESS.exec(line)?.[1];
      if (url === undefined || gaveUp !== undefined) return;
      // A new tunnel may be unknown for a moment.
      if (opened && DELETED.test(line)) giveUp("Cloudflare has deleted it, as it does after some minutes offline.");
      if (opened && DISCONNECTED.test(line)) onConnection(false);
      if (!CONNECTED.test(line)) return;
      opened = true;
      onConnection(true);
      clearTimeout(timer);
      resolve({ url, ended });
    };
    for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", read);
  });
}
