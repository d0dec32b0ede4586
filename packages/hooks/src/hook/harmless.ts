import { writeSync } from "node:fs";
import type { Dialect, Occasion } from "../hosts/events.ts";

const STDOUT = 1;
const STDERR = 2;

/** A hook's one reply. It stands in for `process.stdout`, which is slow to set up, until there is something to say. */
export class Reply {
  dialect: Dialect | undefined;
  #isSent = false;

  /** Resolves when the host has been given it, and rejects if the host has gone. */
  say(occasion: Occasion, text: string): Promise<void> {
    const reply = this.dialect!.reply(occasion, text);
    this.#isSent = true;
    return new Promise((resolve, reject) => {
      process.stdout
        .on("error", reject)
        .write(`${JSON.stringify(reply)}\n`, (error) => (error ? reject(error) : resolve()));
    });
  }

  /** Ends the process with 0, since hosts take other codes as an order to block. A fault goes to the host's log. */
  end(fault?: unknown): never {
    try {
      if (!this.#isSent && this.dialect?.silence) writeSync(STDOUT, `${JSON.stringify(this.dialect.silence)}\n`);
      if (fault !== undefined)
        writeSync(STDERR, `fovea: ${fault instanceof Error ? fault.message : (fault as string)}\n`);
    } catch {
      // Nobody is listening.
    }
    process.exit(0);
  }
}

/** Runs a hook's work so that no fault and no delay of fovea's can fail or stall the host. */
export async function harmlessly<Value>(limitMs: number, work: (reply: Reply) => Promise<Value>): Promise<Value> {
  const reply = new Reply();
  const fail = (error: unknown): never => reply.end(error);
  const timer = setTimeout(fail, Math.max(0, limitMs - ageMs()), "the hook ran out of time");
  process.on("uncaughtException", fail);
  const value = await work(reply).catch(fail);
  clearTimeout(timer);
  process.off("uncaughtException", fail);
  return value;
}

export const ageMs = (): number => Math.round(process.uptime() * 1000);
