import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A path within this package, such as `dist/web`: the same from the source, the build and an installed copy. */
export function packagePath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("onecard/package.json")), path);
}
