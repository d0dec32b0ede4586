import { type AnchorSite, groupBy } from "@fovea/graph";
import { type Break, type Sides, stillExists } from "./break.ts";
import { causeOf } from "./uses.ts";

const serves = ({ kind, role }: AnchorSite): boolean => kind === "route" && role === "serves";

/** Routes that name their handler by a string or by convention, and no longer find it. A base or a template may stand in. */
export function orphanedRoutes(sides: Sides): Break[] {
  const { before, after, fileBefore } = sides;
  const handled = groupBy(
    before.data.anchors.filter((site) => serves(site) && site.handler !== undefined),
    ({ id, file }) => `${file} ${id}`,
  );
  // A controller that lacks the action is given in its place.
  const lacksHandler = ({ handler, inline }: AnchorSite): boolean =>
    handler === undefined ? !inline : after.kind(handler) === "class";
  const orphans = after.data.anchors.filter((site) => serves(site) && lacksHandler(site));
  return orphans.flatMap(({ id, file, line, node, handler: now }): Break[] => {
    const handler = handled.get(`${fileBefore[file]} ${id}`)?.[0]!.handler;
    if (handler === undefined) return [];
    // A class that was renamed along with its route is as it was.
    if (before.kind(handler) === "class" && now !== undefined) return [];
    const lost = [before.owner(handler), handler].find((old) => !stillExists(sides, old));
    return lost === undefined
      ? []
      : [{ file, line, within: node, cause: causeOf(sides, lost), doubt: "defined-elsewhere" }];
  });
}
