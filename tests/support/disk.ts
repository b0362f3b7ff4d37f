// A small file system in memory, which can really be filled. Mounting one takes root on Linux.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { needs } from "./needs.ts";

const run = (...command) => spawnSync(command[0], command.slice(1), { stdio: "ignore" }).status === 0;

/** Null if none can be mounted. */
export function mountDisk(megabytes = 1000) {
  const folder = mkdtempSync(join(tmpdir(), "onecard-disk-"));
  const resize = (bytes) => run("mount", "-o", `remount,size=${bytes}`, folder);
  if (
    process.platform !== "linux" ||
    !run("mount", "-t", "tmpfs", "-o", `size=${megabytes}m,mode=755`, "tmpfs", folder)
  ) {
    rmdirSync(folder);
    return null;
  }
  function unmount() {
    process.off("exit", unmount);
    run("umount", "--lazy", folder);
    rmdirSync(folder);
  }
  process.once("exit", unmount);
  const ballast = join(folder, "ballast");
  return {
    folder,
    /** Shrinking it first saves writing most of the ballast. */
    fill() {
      const { blocks, bfree, bsize } = statfsSync(folder);
      if (!resize((blocks - bfree) * bsize + 20_000_000)) throw new Error("The disk could not be resized.");
      try {
        writeFileSync(ballast, Buffer.alloc(60_000_000));
      } catch (error) {
        if (error.code !== "ENOSPC") throw error;
      }
    },
    free() {
      resize(megabytes * 2 ** 20);
      rmSync(ballast);
    },
    unmount,
  };
}

/** Unlike a missing program, this is no failure in CI, whose user may not be root. */
export function canFillDisk() {
  const disk = mountDisk();
  disk?.unmount();
  return needs("a tmpfs to fill, and so root on Linux", disk !== null, { evenInCi: true });
}
