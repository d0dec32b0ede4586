import { type FileRole, roleFinder } from "@fovea/model";
import { LANGUAGE_PACKS } from "./languages/index.ts";

/** What a file is for, by the conventions of every language. The path is relative to the root, with forward slashes. */
export const roleOfPath: (path: string) => FileRole = roleFinder([
  ...new Set(LANGUAGE_PACKS.map(({ tooling }) => tooling)),
]);
