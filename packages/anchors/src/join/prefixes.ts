import { type FileId, folderOf, type Graph, isWithin } from "@fovea/graph";
import { HOLE, type LinkNote, type LooseEnd, type Notes, type RouteNote } from "../notes.ts";
import { servedId } from "../route-table.ts";

export interface FullPath {
  /** From the outermost prefix to the route's own path. */
  readonly parts: readonly string[];
  readonly doubt?: string | undefined;
}

/** Routers that mount each other in many ways get this many steps for each route. */
const MAX_STEPS = 200;

const DOUBTS: Readonly<Record<LooseEnd, string>> = {
  part: "nothing found mounts its router",
  given: "its router comes from code that was not traced",
  returned: "where its router is mounted was not traced",
  "given-part": "its router comes from code that was not traced",
};

export const isTestFile = (graph: Graph, file: FileId): boolean => ["test", "fixture"].includes(graph.role(file));

const isAmong = (ids: readonly string[], verb: string, parts: readonly string[]): boolean =>
  ids.some((id) => id === servedId(verb, parts) || id === servedId("ANY", parts));

/** All mounts of the repository, to follow from a route up to its application. */
export class Prefixes {
  readonly #graph: Graph;
  readonly #links = new Map<string, (LinkNote & { file: FileId })[]>();
  readonly #ends = new Map<string, LooseEnd>();
  readonly #own = new Map<string, string>();
  /** For each framework that mounts something untraced, the routers that do so and all above them. */
  readonly #blindRoots = new Map<string, Set<string>>();
  readonly #globals: { rule: string; folder: string; prefix: string; except: readonly string[] }[] = [];

  constructor(graph: Graph, notes: ReadonlyMap<number, Notes>) {
    this.#graph = graph;
    for (const [file, { links, ends, prefixes, globals }] of notes) {
      for (const link of links)
        if (!this.#links.get(link.child)?.push({ ...link, file })) this.#links.set(link.child, [{ ...link, file }]);
      for (const [router, end] of ends) this.#ends.set(router, end);
      for (const [router, prefix] of prefixes) this.#own.set(router, prefix);
      for (const [rule, prefix, except] of isTestFile(graph, file) ? [] : globals)
        this.#globals.push({ rule, prefix, except, folder: folderOf(graph.paths[file]!) });
    }
    this.#globals.sort((a, b) => b.folder.length - a.folder.length);
    for (const [file, { blindMounts }] of notes)
      for (const [rule, router] of isTestFile(graph, file) ? [] : blindMounts) {
        if (!this.#blindRoots.has(rule)) this.#blindRoots.set(rule, new Set());
        const above = new Set([router]);
        for (const one of above) {
          this.#blindRoots.get(rule)!.add(one);
          for (const { parent } of this.#links.get(one) ?? []) above.add(parent);
        }
      }
  }

  /** A router that a function returns is an application, unless it may be what an untraced mount is given. */
  #endOf(router: string, rule: string): LooseEnd | undefined {
    const end = this.#ends.get(router);
    return end === "returned" && this.#blindRoots.get(rule)?.has(router) !== false ? undefined : end;
  }

  of(route: RouteNote, file: FileId): FullPath[] {
    let steps = 0;
    // Where a test mounts a router says nothing of where it is served.
    const linksOf = (router: string) =>
      (this.#links.get(router) ?? []).filter(
        (link) => isTestFile(this.#graph, file) || !isTestFile(this.#graph, link.file),
      );
    const climb = (router: string, inner: readonly string[], seen: readonly string[]): FullPath[] => {
      const parts = this.#own.has(router) ? [this.#own.get(router)!, ...inner] : inner;
      const all = linksOf(router).filter(({ parent }) => !seen.includes(parent));
      const direct = all.filter(({ fallback }) => !fallback);
      const links = direct.length > 0 ? direct : all.filter(({ parent }) => linksOf(parent).length > 0);
      const distinct = new Map(links.map((link) => [`${link.parent} ${link.prefix}`, link]));
      const end =
        isTestFile(this.#graph, file) && this.#ends.get(router) === "returned"
          ? undefined
          : this.#endOf(router, route.rule);
      if (distinct.size === 0)
        return [
          { parts: end === "given-part" || end === "returned" ? [HOLE, ...parts] : parts, doubt: end && DOUBTS[end] },
        ];
      return [...distinct.values()].flatMap(({ parent, prefix, replaced = "" }) => {
        const [first = "", ...rest] = parts;
        const kept = first.startsWith(replaced) ? [first.slice(replaced.length), ...rest] : parts;
        return ++steps > MAX_STEPS ? [] : climb(parent, [prefix, ...kept], [...seen, router]);
      });
    };
    const found = climb(route.router, [route.path], []);
    const sure = found.filter(({ parts, doubt }) => !doubt && !parts.join("").includes(HOLE));
    const global = this.#globals.find(
      ({ rule, folder }) => rule === route.rule && isWithin(folder, this.#graph.paths[file]!),
    );
    return (sure.length > 0 ? sure : found).map(({ parts, doubt }) => ({
      parts: global && !isAmong(global.except, route.verb, parts) ? [global.prefix, ...parts] : parts,
      doubt,
    }));
  }
}
