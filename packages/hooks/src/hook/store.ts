// The folder in fovea's cache through which hooks, which are processes of their own, reach each other and the server.
import { lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hashText } from "@fovea/model";
import { cacheFolder } from "@fovea/workspace";

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** Twelve letters for a file's name. Loading `node:crypto` would add a tenth to a quick hook's time. */
export const nameFor = (text: string): string =>
  [hashText(text), hashText(text, text.length)].map((hash) => (hash >>> 1).toString(36).padStart(6, "0")).join("");

export function storeFolder(name: "conversations" | "calls" | "indexing" | "servers"): string {
  const folder = join(cacheFolder(process.env), "hooks", name);
  mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
  return folder;
}

/** Deletes what has not changed for `maxAgeMs`, and gives the names of the rest. */
export const sweep = (folder: string, maxAgeMs: number): string[] =>
  readdirSync(folder).filter((name) => {
    const changed = lstatSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const isOld = Date.now() - changed > maxAgeMs;
    if (isOld) rmSync(join(folder, name), { recursive: true, force: true });
    return !isOld;
  });
