import { type FileId, folderOf, type Graph, groupBy, hierarchyOf, type NodeId } from "@fovea/graph";
import { type ControllerClasses, frameworkOf } from "@fovea/rules";
import { type ControllerNote, type ConventionNote, HOLE, type Notes, type RouteNote } from "../notes.ts";
import { below } from "../read/routers.ts";
import { conventionalPaths } from "./conventional-routes.ts";
import { isTestFile } from "./prefixes.ts";

/** A route with its class's prefix, and the file of the class that serves it. */
export interface ServedRoute {
  readonly route: RouteNote;
  readonly home: FileId;
}

/** Gives the routes of decorated methods to the controllers that have or inherit them. */
export class Actions {
  readonly #graph: Graph;
  readonly #controllers = new Map<string, ControllerNote>();
  /** The methods that have a route of their own. */
  readonly #routed = new Set<NodeId>();
  readonly #conventions: (ConventionNote & { folders: string[] })[] = [];
  readonly #servers = new Map<string, NodeId[]>();
  readonly #methods = new Map<NodeId, Map<string, NodeId[]>>();

  constructor(graph: Graph, notes: ReadonlyMap<number, Notes>) {
    this.#graph = graph;
    for (const [file, { controllers, routes, conventions }] of notes) {
      for (const note of controllers) {
        const key = this.#keyOf(note.rule, this.#nodeOf(file, note.symbol));
        this.#controllers.set(key, { ...this.#controllers.get(key), ...note });
      }
      for (const { action, symbol } of routes)
        if (action && !action.isImplied) this.#routed.add(this.#nodeOf(file, symbol));
      for (const note of isTestFile(graph, file) ? [] : conventions)
        this.#conventions.push({ ...note, folders: this.#foldersOf(file) });
    }
  }

  of(route: RouteNote, file: FileId): ServedRoute[] {
    const graph = this.#graph;
    const style = frameworkOf(route.rule)?.controllerClasses;
    if (!route.action || !style) return [{ route, home: file }];
    const method = this.#nodeOf(file, route.symbol);
    const owner = graph.parent(method);
    const servers = this.#serversOf(route.rule, style, owner);
    const doubt = servers.length === 0 ? "no controller was found that inherits it" : route.doubt;
    return (servers.length > 0 || route.action.isImplied ? servers : [owner]).flatMap((server) => {
      const lineage = [server, ...hierarchyOf(graph, server, "up")];
      const handler = this.#runFor(method, lineage);
      const isReplaced = this.#routed.has(handler) || style.overrideDropsRoute || route.action!.isImplied;
      if (handler !== method && isReplaced) return [];
      const address = [graph.pathOf(handler), handler - graph.fileNode(graph.fileOf(handler)) - 1] as const;
      return this.#pathsOf(route, style, lineage).map((path) => ({
        route: { ...route, path, doubt, handler: address },
        home: graph.fileOf(server),
      }));
    });
  }

  /** The controllers among a class and its heirs. Where none is marked as one, the last heirs are taken for them. */
  #serversOf(rule: string, { marks }: ControllerClasses, owner: NodeId): NodeId[] {
    const graph = this.#graph;
    const key = `${rule} ${owner}`;
    if (this.#servers.has(key)) return this.#servers.get(key)!;
    const isInTest = (type: NodeId): boolean => isTestFile(graph, graph.fileOf(type));
    const heirsOf = (type: NodeId): NodeId[] =>
      hierarchyOf(graph, type, "down").filter((heir) => isInTest(owner) || !isInTest(heir));
    const classes = [owner, ...heirsOf(owner)].filter(
      (type) => graph.kind(type) !== "interface" && !graph.has(type, "abstract"),
    );
    const marked = classes.filter((type) => !marks || this.#controllers.get(this.#keyOf(rule, type))?.isMarked);
    const servers = marked.length > 0 ? marked : classes.filter((type) => heirsOf(type).length === 0);
    this.#servers.set(key, servers);
    return servers;
  }

  /** The method that runs in place of an inherited one: its nearest override, or itself. */
  #runFor(method: NodeId, lineage: readonly NodeId[]): NodeId {
    const graph = this.#graph;
    for (const type of lineage.filter((layer) => graph.kind(layer) !== "interface")) {
      if (type === graph.parent(method)) break;
      if (!this.#methods.has(type))
        this.#methods.set(
          type,
          groupBy(graph.members(type), (member) => graph.name(member)),
        );
      const namesakes = this.#methods.get(type)!.get(graph.name(method)) ?? [];
      const override = namesakes.find((one) => hierarchyOf(graph, one, "up").includes(method));
      if (override !== undefined) return override;
    }
    return method;
  }

  #pathsOf({ rule, path, action }: RouteNote, style: ControllerClasses, lineage: readonly NodeId[]): string[] {
    const server = lineage[0]!;
    const notes = lineage.flatMap((type) => this.#controllers.get(this.#keyOf(rule, type)) ?? []);
    const prefixes = notes.find((note) => note.prefixes)?.prefixes;
    const paths = style.absolute?.test(path)
      ? [path.replace(/^~/, "")]
      : (prefixes ?? [""]).map((one) => below(one, path));
    if (!style.conventions) return paths;

    const { token, suffixes } = style.conventions;
    const values: Record<string, string | undefined> = {
      controller: this.#graph.name(server).replace(suffixes.controller, ""),
      action: action!.name,
      area: notes.find((note) => note.area)?.area,
    };
    const filled = (text: string): string =>
      text.replace(token, (mark, name: string) => values[name.toLowerCase()] ?? mark);
    // A public helper would be listed at its class's own path, where nobody asks for it.
    if (prefixes || action!.hasPath)
      return paths.filter((one) => !action!.isImplied || /\[action\]/i.test(one)).map(filled);
    const conventions = this.#conventionsNear(this.#graph.fileOf(server));
    if (conventions.length > 0) return conventions.flatMap((convention) => conventionalPaths(convention, values));
    return action!.isImplied ? [] : [`${HOLE}/${values.controller}/${values.action}`];
  }

  /** Of several applications' patterns, those that share most folders with a controller. */
  #conventionsNear(file: FileId): ConventionNote[] {
    const own = this.#foldersOf(file);
    const byShared = groupBy(this.#conventions, ({ folders }) =>
      [...folders, undefined].findIndex((name, at) => name !== own[at] || name === undefined),
    );
    return byShared.get(Math.max(...byShared.keys())) ?? [];
  }

  /** The parts of a partial class are one class. */
  #keyOf(rule: string, type: NodeId): string {
    const graph = this.#graph;
    return `${rule} ${graph.is(type, "partial") ? `${graph.namespace(graph.fileOf(type))} ${graph.qualifiedName(type)}` : type}`;
  }

  #nodeOf(file: FileId, symbol: number): NodeId {
    return this.#graph.fileNode(file) + 1 + symbol;
  }

  #foldersOf(file: FileId): string[] {
    return folderOf(this.#graph.paths[file]!).split("/");
  }
}
