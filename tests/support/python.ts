import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { needs } from "./needs.ts";

const runs = (python, code) => spawnSync(python, ["-c", code]).status === 0;

export const lacksPython = !needs("python3", runs("python3", "pass"));

/** A Python that has Gymnasium: the one that .ci/run installs, or else the user's. Null if there is none. */
export function pythonWithGymnasium() {
  const installed = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "onecard/python/bin/python");
  const python = [installed, "python3"].find((candidate) => runs(candidate, "import gymnasium"));
  return needs("Gymnasium", python !== undefined) ? python : null;
}
