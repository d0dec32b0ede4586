import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder, contentHash } from "@fovea/workspace";
import { writeFileSync } from "atomically";
import type { Place } from "./wiring.ts";

/**
 * What was there, but empty, before setup filled it: the one thing that a removal cannot tell from the settings
 * themselves. It is kept in the cache, since without it a removal only takes those empty things too.
 */
export interface Receipt {
  /** The nearest folder above the file that existed. */
  readonly folder: string;
  readonly hadFile: boolean;
  /** The file's text, if it was only white space. */
  readonly blank?: string;
  /** Dotted keys. */
  readonly kept: readonly string[];
}

const pathOf = ({ env }: Place, file: string): string => join(cacheFolder(env), "setup", `${contentHash(file)}.json`);

export function readReceipt(place: Place, file: string): Receipt | undefined {
  try {
    return JSON.parse(readFileSync(pathOf(place, file), "utf8")) as Receipt;
  } catch {
    return undefined;
  }
}

export function keepReceipt(place: Place, file: string, receipt: Receipt | undefined): void {
  try {
    if (receipt) writeFileSync(pathOf(place, file), JSON.stringify(receipt), { timeout: 0 });
    else rmSync(pathOf(place, file), { force: true });
  } catch {
    // A cache that cannot be written is no reason to leave the host unwired.
  }
}
