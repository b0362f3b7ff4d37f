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

/** Empty if the process has just ended. */
function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

function statOf(pid) {
  const fields = procFile(pid, "stat").split(") ").at(-1).split(" ").map(Number);
  return { parent: fields[1], ticks: fields[11] + fields[12] + fields[13] + fields[14] || 0 };
}

function withChildren(pids) {
  const all = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const stats = all.map((pid) => ({ pid: Number(pid), ...statOf(pid) }));
  return stats.filter(({ pid, parent }) => pids.includes(pid) || pids.includes(parent));
}

/** User and system time in µs, of all threads of these processes and of their children, living or not. */
export function cpuTime(pids) {
  return withChildren(pids).reduce((sum, { ticks }) => sum + ticks, 0) * MICROSECONDS_PER_TICK;
}

/** The same for one process's living threads, to the µs. */
export function threadTime(pid) {
  const times = readdirSync(`/proc/${pid}/task`).map(
    (thread) => parseInt(procFile(pid, `task/${thread}/schedstat`)) || 0,
  );
  return times.reduce((sum, time) => sum + time, 0) / 1000;
}

/** The bytes that these processes and their children have sent to the disk. */
export function diskWrites(pids) {
  const writes = ({ pid }) => Number(/^write_bytes: (\d+)/m.exec(procFile(pid, "io"))?.[1] ?? 0);
  return withChildren(pids).reduce((sum, process) => sum + writes(process), 0);
}

/** Resident memory in MB: now (`VmRSS`), or at its highest so far (`VmHWM`). */
export function memory(pid, field = "VmRSS") {
  const [, kibibytes] = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return (Number(kibibytes) * 1024) / 1e6;
}
