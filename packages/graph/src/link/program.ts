import { type FileFacts, hashText, type Manifest } from "@fovea/model";
import { packOf } from "@fovea/rules";
import type { Graph } from "../store/graph.ts";
import type { FileId, NodeId } from "../store/ids.ts";
import { Effort } from "./effort.ts";
import { Known } from "./known.ts";
import { Namespaces } from "./namespaces.ts";
import { Names } from "./names.ts";
import { baseOf, folderOf } from "./paths.ts";
import type { ModuleResolver, ResolverFactory } from "./resolver.ts";
import { Key, Trace } from "./trace.ts";
import { Twins } from "./twins.ts";
import { Unit } from "./unit.ts";
import type { Ref } from "./values.ts";

/** Where the files that a search is after must be. It narrows nothing, and only tells a partial link what to read. */
export interface Scope {
  readonly folder?: string | undefined;
  readonly namespace?: string;
}

/** All files, while they are linked. Facts are opened only when some link needs them. */
export class Program {
  /** Has its nodes, and no edges yet. */
  readonly graph: Graph;
  readonly trace = new Trace();
  readonly names: Names;
  readonly namespaces: Namespaces;
  readonly twins: Twins;
  readonly effort = new Effort();

  readonly #factsOf: (file: FileId) => FileFacts;
  readonly #createResolver: ResolverFactory;
  readonly #units: (Unit | undefined)[];
  readonly #known: (Known | undefined)[];
  readonly #knownOf: number[] = [];
  readonly #resolvers = new Map<string, ModuleResolver>();
  #byBase: Map<string, string[]> | undefined;
  #declaring: Map<number, number[]> | undefined;

  constructor(graph: Graph, factsOf: (file: FileId) => FileFacts, createResolver: ResolverFactory) {
    this.graph = graph;
    this.#factsOf = factsOf;
    this.#createResolver = createResolver;
    this.#units = Array.from({ length: graph.fileCount });
    this.#known = Array.from({ length: graph.fileCount });
    this.names = new Names(this);
    this.namespaces = new Namespaces(this);
    this.twins = new Twins(this);
  }

  start(unit: Unit): void {
    this.#remember(unit, unit.expressions.count);
  }

  /** Ends the file that was started, and gives the keys that it read. */
  finish(): Int32Array {
    for (const file of this.#knownOf.splice(0)) this.#known[file] = undefined;
    return this.trace.take();
  }

  /** What inference has worked out of a unit, for the file being linked. It goes after each, so that every read is traced. */
  known(unit: Unit): Known {
    return this.#known[unit.file] ?? this.#remember(unit, 0);
  }

  #remember({ file }: Unit, rows: number): Known {
    this.#knownOf.push(file);
    return (this.#known[file] = new Known(rows));
  }

  unit(file: FileId): Unit {
    return (this.#units[file] ??= new Unit(file, this.graph.paths[file]!, this.#factsOf(file)));
  }

  node({ unit, symbol }: Ref): NodeId {
    return this.graph.fileNode(unit.file) + 1 + symbol;
  }

  /** Notes that the current file's links depend on this symbol. */
  consult({ unit, symbol }: Ref): void {
    this.trace.add(unit.traceKeyOf(symbol));
  }

  resolver(family: string): ModuleResolver {
    let resolver = this.#resolvers.get(family);
    if (!resolver) this.#resolvers.set(family, (resolver = this.#createResolver(family, this)));
    return resolver;
  }

  familyOf(file: FileId): string {
    const language = this.graph.language(file);
    return packOf(language)?.family ?? language;
  }

  /** The file at the first of these paths that has one. */
  firstUnit(paths: Iterable<string>): Unit | undefined {
    for (const path of paths) {
      this.trace.add(Key.existence(path));
      const file = this.graph.fileAt(path);
      if (file >= 0) return this.unit(file);
    }
    return undefined;
  }

  exists(path: string): boolean {
    this.trace.add(Key.existence(path));
    return this.graph.fileAt(path) >= 0;
  }

  /** The paths that are this one, in any folder. */
  pathsEndingIn(suffix: string): string[] {
    this.trace.add(Key.existence(suffix));
    if (!this.#byBase) {
      this.#byBase = new Map();
      for (const path of this.graph.paths)
        if (!this.#byBase.get(baseOf(path))?.push(path)) this.#byBase.set(baseOf(path), [path]);
    }
    return this.#byBase.get(baseOf(suffix))?.filter((path) => path === suffix || path.endsWith(`/${suffix}`)) ?? [];
  }

  /** The files directly in a folder, or anywhere below it. */
  filesIn(folder: string, deep = false): FileId[] {
    const { graph } = this;
    const prefix = folder === "" ? "" : `${folder}/`;
    const files: FileId[] = [];
    this.trace.add(Key.listing(folder));
    for (let file = graph.firstFileFrom(prefix); graph.paths[file]?.startsWith(prefix); file++)
      if (deep || folderOf(graph.paths[file]!) === folder) files.push(file);
    return files;
  }

  /** The files, of a family or of any, that declare a key of `declaredKeys`. */
  declaring(key: string, family?: string, _scope?: Scope): FileId[] {
    this.trace.add(Key.name(key));
    if (!this.#declaring) {
      const { at, key: keys } = this.graph.tables.declared;
      this.#declaring = new Map();
      for (let file = 0; file < this.graph.fileCount; file++)
        for (let row = at[file]!; row < at[file + 1]!; row++)
          if (!this.#declaring.get(keys[row]!)?.push(file)) this.#declaring.set(keys[row]!, [file]);
    }
    return this.#declaring.get(hashText(key))?.filter((file) => !family || this.familyOf(file) === family) ?? [];
  }

  /** Every manifest of a kind. Any change to one links all files again, so reading them is not traced. */
  manifests<Kind extends Manifest["kind"]>(
    kind: Kind,
  ): { path: string; folder: string; manifest: Manifest & { kind: Kind } }[] {
    const { graph } = this;
    return graph.filesOfLanguage(kind).flatMap((file) => {
      const path = graph.paths[file]!;
      const manifest = graph.manifest(file);
      return manifest?.kind === kind
        ? [{ path, folder: folderOf(path), manifest: manifest as Manifest & { kind: Kind } }]
        : [];
    });
  }
}
