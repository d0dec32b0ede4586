import { accessSync, constants, lstatSync, rmdirSync, rmSync } from "node:fs";
import { dirname, sep } from "node:path";
import { writeFileSync } from "atomically";
import { type Plan, readText } from "./plan.ts";
import { keepReceipt } from "./receipt.ts";
import type { Place } from "./wiring.ts";

/** Other programs will keep keys in a user's settings file. */
const PRIVATE_FILE = 0o600;

/** Carries out a plan, or throws why it cannot. A file keeps its mode, and a link stays a link. */
export function applyPlan({ file, before, after, receipt }: Plan, place: Place, goal: "add" | "remove"): void {
  const { path } = file;
  if (readText(path) !== before) throw new Error("another program changed it meanwhile; run this again");
  // A rename would replace even a file that its owner has made read-only.
  if (before !== undefined) accessSync(path, constants.W_OK);
  if (after !== undefined) {
    const isNewAndPrivate = before === undefined && !place.project && "entries" in file;
    writeFileSync(path, after, { timeout: 0, ...(isNewAndPrivate && { mode: PRIVATE_FILE }) });
  } else if (lstatSync(path).isSymbolicLink() && "entries" in file) {
    writeFileSync(path, path.endsWith(".toml") ? "" : "{}\n", { timeout: 0 });
  } else rmSync(path);
  keepReceipt(place, path, goal === "add" ? receipt : undefined);
}

/** Removes the folders that setup made for a file that is gone, as far as they are empty. */
export function removeFolders({ file, receipt }: Plan): void {
  const stop = receipt?.folder ?? ("content" in file ? dirname(dirname(file.path)) : dirname(file.path));
  try {
    for (let folder = dirname(file.path); folder.startsWith(stop + sep); folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // It holds something else.
  }
}
