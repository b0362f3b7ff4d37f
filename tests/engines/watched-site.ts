// WebKit's driver can neither run a script before a page's own nor report its errors. So the tests serve a copy of the
// built site whose first script does both.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { scratchFolder } from "../support/cli.ts";
import { markAsDriven } from "../support/table-taps.ts";

/** Runs in the page. Errors are kept in the tab's storage, so a reload loses none. */
function keepErrors() {
  const keep = (text) => (sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), text]));
  const onError = ({ message, target }) => {
    // Firefox reports a preload of a module that it has already. One that is missing fails its import too.
    if (target.rel !== "modulepreload") keep(message ?? `Not loaded: ${target.src ?? target.href}`);
  };
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", ({ reason }) => keep(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => keep(`Blocked by ${violatedDirective}`));
  console.error = (...parts) => keep(parts.join(" "));
  // What the page catches itself, it shows in English under "Something went wrong".
  new MutationObserver(() => {
    const crash = document.querySelector('[role="alert"] + p[lang="en"]:not([data-kept])');
    if (crash) keep((crash.dataset.kept = crash.textContent));
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page, and beside the server. A deal comes from 32 secret bytes and nonces of 16; ids stay random. */
export function fixDeals() {
  const random = crypto.getRandomValues.bind(crypto);
  // Tokens are as long as secrets, and must differ.
  let count = 0;
  crypto.getRandomValues = (bytes) => (bytes.length >= 16 ? bytes.fill(++count) : random(bytes));
}

/** Runs in the page. */
function removeFeatures(paths) {
  for (const path of paths) {
    const name = path.pop();
    const owner = path.reduce((object, part) => object?.[part], globalThis);
    if (owner) Reflect.deleteProperty(owner, name);
    if (owner?.prototype) Reflect.deleteProperty(owner.prototype, name);
  }
}

/** The classes, functions and properties that MDN says this version of a browser lacks, each as a path from the global. */
function featuresLackedBy([browser, version]) {
  const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const has = ({ version_added: added, flags }) => added && !flags && parseFloat(added.replace("≤", "")) <= version;
  const lacked = (features, path) =>
    Object.entries(features).flatMap(([name, feature]) => {
      const support = feature.__compat?.support[browser];
      if (support === undefined) return [];
      // A name such as `size_parameter` or `options` describes the level above; removing it removes nothing.
      const own = [...path, name.replace(/_static$/, "")];
      return [support].flat().some(has) ? lacked(feature, own) : [own];
    });
  const { Window, ...interfaces } = api;
  const { TypedArray, ...builtins } = javascript.builtins;
  return [
    ...lacked({ ...interfaces, ...builtins }, []),
    ...lacked(Window, []),
    ...lacked(TypedArray, ["Uint8Array", "__proto__"]),
  ];
}

/** A folder with the built site, which there finds only the features of the `oldest` browser. */
export function watchedSite(oldest) {
  const folder = scratchFolder();
  cpSync(new URL("../../dist/web", import.meta.url), folder, { recursive: true });
  const calls = [keepErrors, markAsDriven, fixDeals].map((script) => `(${script})();`);
  const removal = `(${removeFeatures})(${JSON.stringify(featuresLackedBy(oldest))});`;
  writeFileSync(join(folder, "first.js"), [...calls, removal].join("\n"));
  const page = join(folder, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<script", '<script src="first.js"></script><script'));
  return folder;
}
