// What other processes use, from Linux's /proc.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";

const MICROSECONDS_PER_TICK = 10_000;

export function checkPlatform() {
  if (existsSync("/proc/self/stat")) return;
  console.error("This benchmark reads CPU time and memory from /proc, so it needs Linux.");
  process.exit(2);
}

export function machine() {
  return `${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`;
}

function statOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
    return { parent: fields[1], ticks: fields[11] + fields[12] + fields[13] + fields[14] };
  } catch {
    return { parent: 0, ticks: 0 };
  }
}

/** User and system time in µs, of all threads of these processes and of their children, living or not. */
export function cpuTime(pids) {
  const all = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const stats = all.map((pid) => ({ pid: Number(pid), ...statOf(pid) }));
  const ours = stats.filter(({ pid, parent }) => pids.includes(pid) || pids.includes(parent));
  return ours.reduce((sum, { ticks }) => sum + ticks, 0) * MICROSECONDS_PER_TICK;
}

/** Resident memory in MB: now (`VmRSS`), or at its highest so far (`VmHWM`). */
export function memory(pid, field = "VmRSS") {
  const [, kibibytes] = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return (Number(kibibytes) * 1024) / 1e6;
}
