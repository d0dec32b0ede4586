import { languageOf } from "@fovea/extraction";
import type { NotCompared } from "@fovea/impact";
import { roleOfPath } from "@fovea/rules";
import type { Snapshot } from "../../indexing/root-index.ts";
import { isMedia } from "../occurrences.ts";

const WHY_EXCLUDED: Readonly<Record<string, NotCompared["why"]>> = {
  unsupported: "unknown-kind",
  oversized: "too-large",
  symlink: "link",
  unreadable: "unreadable",
};
/** What these hold is no name that code could use. */
const INERT =
  /(?:^|\/)(?:\.(?:git|docker|prettier|eslint)ignore|\.editorconfig|go\.sum)$|[-.]lock(?:b|\.json|\.ya?ml)?$|\.svg$/;

/** Why the graph lacks a changed file. Nothing for pictures, prose and lock files, which have no code to compare. */
export function whyNotInGraph({ discovery, unreadable }: Snapshot, path: string): NotCompared["why"] | undefined {
  const isUnknown = languageOf(path) === undefined;
  if (isUnknown && (isMedia(path) || INERT.test(path) || roleOfPath(path) === "docs")) return undefined;
  if (unreadable.includes(path)) return "unreadable";
  const exclusion = discovery.exclusions.get(path) ?? "";
  return WHY_EXCLUDED[exclusion] ?? (isUnknown && exclusion !== "fovea-ignore" ? "unknown-kind" : "excluded");
}
