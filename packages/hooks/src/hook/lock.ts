import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { INDEX_LIMIT_MS } from "./limits.ts";
import { PRIVATE_FILE } from "./store.ts";

const POLL_MS = 20;
/** A lock this young may not have its process id yet. */
const BIRTH_MS = 1000;

/** A file that names the process which holds it. It is free again when that process has gone, however it ended. */
export class Lock {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  tryTake(): boolean {
    if (this.#isHeld()) return false;
    try {
      writeFileSync(this.#path, String(process.pid), { flag: "wx", mode: PRIVATE_FILE });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
      throw error;
    }
  }

  async take(withinMs: number, signal?: AbortSignal): Promise<boolean> {
    for (const end = Date.now() + withinMs; !this.tryTake(); await new Promise((wake) => setTimeout(wake, POLL_MS)))
      if (Date.now() >= end || signal?.aborted) return false;
    return true;
  }

  handTo(pid: number): void {
    writeFileSync(this.#path, String(pid));
  }

  release(): void {
    rmSync(this.#path, { force: true });
  }

  /** Clears away a lock that was left behind. */
  #isHeld(): boolean {
    try {
      const age = Date.now() - statSync(this.#path).mtimeMs;
      const holder = Number(readFileSync(this.#path, "utf8"));
      // A process id comes round again, so age counts too.
      if (holder > 0 ? age < INDEX_LIMIT_MS && isRunning(holder) : age < BIRTH_MS) return true;
      this.release();
    } catch {
      // There is no lock.
    }
    return false;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
