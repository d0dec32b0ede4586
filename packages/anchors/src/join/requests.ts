import type { AnchorSite, FileId, Graph } from "@fovea/graph";
import type { AnchorKind } from "@fovea/model";
import type { RequestNote } from "../notes.ts";
import { PARAMETER, parseUrl, RouteTable, UNKNOWN_PART } from "../route-table.ts";
import { isTestFile } from "./prefixes.ts";

export interface Joined {
  readonly id: string;
  readonly kind: AnchorKind;
  readonly doubt?: string | undefined;
}

/** A request that fits more routes than this names none of them. */
const MAX_FITS = 4;

/** Joins client calls to what serves them. */
export class Requests {
  readonly #graph: Graph;
  readonly #production: RouteTable;
  /** Routes that a test sets up serve that test alone. */
  readonly #inTests = new Map<number, RouteTable>();
  readonly #procedures = new Map<string, Joined>();

  constructor(graph: Graph, served: readonly AnchorSite[]) {
    this.#graph = graph;
    const byFile = new Map<number, AnchorSite[]>();
    for (const site of served) {
      const { id, kind, role, file } = site;
      const home = isTestFile(graph, file) ? file : -1;
      if (kind === "trpc" || kind === "orpc") this.#procedures.set(id.slice("TRPC ".length), { id, kind });
      else if (kind === "route" && role !== "calls" && !byFile.get(home)?.push(site)) byFile.set(home, [site]);
    }
    this.#production = new RouteTable(byFile.get(-1) ?? []);
    for (const [file, sites] of byFile) if (file >= 0) this.#inTests.set(file, new RouteTable(sites));
  }

  join({ kind, verb, path, loose, doubt }: RequestNote, file: FileId): Joined[] {
    if (kind !== "route") {
      const procedure = this.#procedures.get(path);
      return procedure ? [{ ...procedure, doubt }] : [];
    }
    const url = parseUrl(path);
    if (
      url.segments.every((segment) => segment === PARAMETER) &&
      (url.isOpen || url.isForeign || url.segments.length > 0)
    )
      return [];
    const own = this.#inTests.get(file)?.match(verb, url) ?? [];
    const all = own.length > 0 ? own : this.#production.match(verb, url);
    // Another host's URL is ours only if all of it fits, and by more than a catch-all.
    const matches = url.isForeign
      ? all.filter(({ id, skipped, isStretched }) => skipped === 0 && !isStretched && /\/[^{]/.test(id))
      : all;
    if (matches.length === 0 || matches.length > MAX_FITS) {
      const isUnserved =
        !loose && !url.isForeign && !isTestFile(this.#graph, file) && (url.isOpen || path.includes("/"));
      return isUnserved
        ? [{ id: `${verb} /${[...(url.isOpen ? [UNKNOWN_PART] : []), ...url.segments].join("/")}`, kind }]
        : [];
    }
    return matches.map(({ id, skipped, isStretched }) => {
      const reasons = [
        doubt,
        url.isForeign && "its URL names a public host",
        isStretched && "part of its URL is computed",
        id.includes(UNKNOWN_PART) && "part of the route's path is computed",
        skipped > 0 && "only the end of the path fits",
        own.length === 0 && id.endsWith(` /${PARAMETER}`) && "only a catch-all fits",
        url.isOpen && own.length === 0 && "its base URL is unknown",
        matches.length > 1 && (verb === "ANY" ? "its verb is computed" : `it fits ${matches.length} routes`),
      ];
      return { id, kind, doubt: reasons.find((reason) => typeof reason === "string") };
    });
  }
}
