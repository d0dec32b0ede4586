// What one command costs. The share of the main thread and the memory come from /proc, so they need Linux.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";

const SAMPLE_MS = 50;
/** The user and system times in /proc/PID/stat, counted from the field after the name, and then its children's. */
const [OWN_TIMES, ALL_TIMES] = [
  [11, 13],
  [11, 15],
];

function read(path) {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // The process has just ended.
    return "";
  }
}

const ticks = (path, [from, to]) =>
  (read(path).split(") ")[1] ?? "")
    .split(" ")
    .slice(from, to)
    .reduce((sum, field) => sum + Number(field), 0);

function familyOf(pid) {
  const children = read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return [pid, ...children.flatMap(familyOf)];
}

const megabytesOf = (pid) => Number(/VmRSS:\s+(\d+)/.exec(read(`/proc/${pid}/status`))?.[1] ?? 0) / 1024;

/** Runs a command. With `isWatched`, also samples the memory of all its processes together, and its main thread's CPU share. */
export async function usageOf([program, ...args], options, isWatched) {
  const start = performance.now();
  const child = spawn(program, args, { ...options, stdio: ["ignore", "ignore", "inherit"] });
  const usage = { megabytes: 0, mainShare: 0 };
  const sample = () => {
    const { pid } = child;
    const all = ticks(`/proc/${pid}/stat`, ALL_TIMES);
    if (all > 0) usage.mainShare = ticks(`/proc/${pid}/task/${pid}/stat`, OWN_TIMES) / all;
    const megabytes = familyOf(pid).reduce((sum, one) => sum + megabytesOf(one), 0);
    usage.megabytes = Math.max(usage.megabytes, megabytes);
  };
  const timer = isWatched && existsSync("/proc/self/task") ? setInterval(sample, SAMPLE_MS) : undefined;
  const [code] = await once(child, "exit");
  clearInterval(timer);
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${code}`);
  return { ...usage, seconds: (performance.now() - start) / 1000 };
}
