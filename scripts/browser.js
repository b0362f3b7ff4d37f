import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell opens a page in a fraction of the time that the whole browser needs.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The browser in `CHROMIUM_PATH`, or else one that is installed; undefined leaves it to Playwright's own. */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = [...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))), ...MAC_APPS];
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path));
}

export function launchOptions() {
  // `onecard.test` is plain http on a name, as on a home network: unlike localhost, it is no secure context.
  const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP onecard.test 127.0.0.1"];
  return { executablePath: findBrowser(), args };
}
