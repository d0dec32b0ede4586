import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TOP } from "../lib/checkout.mjs";

/** The project's lint settings, for use in another folder. */
export function lintSettings() {
  const settings = JSON.parse(readFileSync(join(TOP, ".oxlintrc.json"), "utf8"));
  return JSON.stringify({ ...settings, jsPlugins: settings.jsPlugins.map((path: string) => join(TOP, path)) });
}
