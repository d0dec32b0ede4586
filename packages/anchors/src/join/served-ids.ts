import { frameworkOf } from "@fovea/rules";
import { HOLE, type RouteNote } from "../notes.ts";
import { servedId } from "../route-table.ts";
import type { FullPath } from "./prefixes.ts";

/** The doubt about a route that is listed, and is never taken for the handler of a URL. */
export const TEST_CATCH_ALL = "a test's catch-all";

/** `*`, `*rest`, `{rest...}` or `{rest:path}` as the last segment. */
const CATCH_ALL = /(?:\*|\.\.\.|:path\})[^/]*$/;

/** The ids of a route below one chain of prefixes: one for each spelling of its optional parts. */
export function servedIds(
  route: RouteNote,
  full: FullPath,
  isInTest: boolean,
): { id: string; doubt: string | undefined }[] {
  const { spellings, settingInPath } = frameworkOf(route.rule) ?? {};
  const parts = settingInPath
    ? full.parts.map((part) => part.replace(settingInPath, (_, fallback?: string) => fallback ?? HOLE))
    : full.parts;
  const doubt = [
    isInTest && CATCH_ALL.test(route.path) && TEST_CATCH_ALL,
    route.shape && "no rule knows this call; it is mostly given paths",
    full.doubt,
    parts.join("").includes(HOLE) && "part of its path is computed",
  ].find((reason) => typeof reason === "string");
  if (route.kind !== "route") {
    const name = parts.filter(Boolean).join(".") || route.name;
    return name ? [{ id: `${route.kind.toUpperCase()} ${name}`, doubt }] : [];
  }
  const spelled = spellings?.(parts.filter(Boolean).join("/")).map((path) => [path]) ?? [parts];
  return spelled.map((one) => ({ id: servedId(route.verb, one), doubt }));
}
