import { type Expr, CALL_SIGNATURE, emptyFacts, type FileFacts, Op } from "@fovea/model";
import { ANGULAR_NAMES, CONVENTIONS, mayBeTemplate, packOf } from "@fovea/rules";
import { skeletonOf, type SourceFile } from "../build.ts";
import { groupBy } from "../group.ts";
import { linkFile } from "../link/link-file.ts";
import { stemOf } from "../link/paths.ts";
import { componentOf, withComponentName } from "../link/templates/components.ts";
import { selectorsOf } from "../link/templates/selectors.ts";
import { Unit } from "../link/unit.ts";
import { createResolver } from "../modules/index.ts";
import { Graph } from "../store/graph.ts";
import type { FileId } from "../store/ids.ts";
import { TableWriter } from "../store/table-writer.ts";
import { emptyRows } from "../store/tables.ts";
import { type Aliases, Relevance } from "./relevance.ts";
import { declarationTest, lineFinder } from "./text-tests.ts";
import { type Lookup, WatchedGraph, WatchedProgram } from "./watching.ts";

/** With more aliases than this, a definition is passed around so freely that little can be left unread. */
const MAX_ALIASES = 24;
const MAX_ROUNDS = 16;
/** An import can name such a file without its stem. */
const FOLDER_STEMS = ["index", "main", "init"];

const NAMED: ReadonlySet<Op> = new Set([Op.symbol, Op.free, Op.member]);

const isCode = (language: string): boolean => packOf(language) !== undefined || mayBeTemplate(language);

/** Whether a framework can lead to a file's definition of a name from a line that does not hold it. */
function isReachedByConvention({ facts, symbols, expressions: x, family, path }: Unit, name: string): boolean {
  const declared = (facts.names ?? []).filter(({ does }) => does === "declares");
  if (declared.some(({ symbol }) => symbols[symbol]?.name === name)) return true;
  const isNamed = (holder: Expr): boolean =>
    x.op(holder) === Op.import
      ? facts.imports[x.first(holder)]!.name === name
      : NAMED.has(x.op(holder)) && x.text(holder) === name;
  if (declared.some(({ holder }) => holder && isNamed(holder))) return true;
  const tests = CONVENTIONS.flatMap(
    ({ languages, isReachedUnnamed }) => (languages.includes(family) && isReachedUnnamed) || [],
  );
  return symbols.some((symbol) => symbol.name === name && tests.some((test) => test(symbol, path)));
}

/** What the caller must fetch before the link can go on. A file that cannot be read is passed over. */
export type Need =
  | { readonly is: "texts"; readonly files: readonly FileId[]; take(file: FileId, text: string): void }
  | {
      readonly is: "facts";
      readonly files: readonly FileId[];
      take(file: FileId, key: string, facts: FileFacts): void;
    };

export interface AroundRequest {
  /** Every file of the whole graph, sorted by path. */
  readonly files: readonly Omit<SourceFile, "key">[];
  readonly names: readonly string[];
  /** Files whose definitions the graph must have as well. */
  readonly shown?: readonly FileId[];
  /** It gives up rather than ask for the facts of more files than this. */
  readonly mostFiles: number;
}

/**
 * A graph that has the definitions of some names and all their uses, as the whole graph would, from as few files as
 * can show them. It has no anchors, and few other edges. Gives nothing where it cannot be sure of the same uses.
 */
export const linkAround = (request: AroundRequest): Generator<Need, Graph | undefined> => new Around(request).link();

class Around {
  readonly #request: AroundRequest;
  readonly #aliases: Aliases;
  readonly #learnt = new Map<FileId, { readonly key: string; readonly unit: Unit }>();
  readonly #asked = new Set<FileId>();
  /** The lines that hold an alias, for the files that have any. */
  readonly #held = new Map<FileId, Set<number>>();
  readonly #searched = new Set<string>();
  #skeleton: WatchedGraph | undefined;
  #isNamedElsewhere = false;

  constructor(request: AroundRequest) {
    this.#request = request;
    const packs = [...new Set(request.files.map(({ language }) => language))].flatMap((id) => packOf(id) ?? []);
    this.#aliases = { packs, names: new Set(request.names), modules: new Set(), areIn: () => false };
  }

  *link(): Generator<Need, Graph | undefined> {
    if (!(yield* this.#learnHolders()) || !this.#isSure()) return undefined;
    const linesIn = lineFinder([...this.#aliases.names]);
    this.#aliases.areIn = (text) => linesIn(text).length > 0;
    if (!(yield* this.#learn(this.#request.shown ?? []))) return undefined;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const { graph, opened, lookups } = this.#linkOnce();
      const wanted = [...opened, ...(yield* this.#mayDeclare(lookups))].filter((file) => !this.#asked.has(file));
      if (wanted.length === 0) return graph;
      if (!(yield* this.#learn(wanted))) return undefined;
    }
    return undefined;
  }

  /** Learns the files that hold a name, then those that hold a name which it is handed on under, and so on. */
  *#learnHolders(): Generator<Need, boolean> {
    const { files } = this.#request;
    const { names, modules } = this.#aliases;
    for (;;) {
      const fresh = [...names, ...modules].filter((word) => !this.#searched.has(word));
      if (fresh.length === 0 && !this.#addAliases()) return true;
      if (names.size + modules.size > MAX_ALIASES + this.#request.names.length) return false;
      if (fresh.length === 0) continue;
      const isFirst = this.#searched.size === 0;
      for (const word of fresh) this.#searched.add(word);
      const linesIn = lineFinder(fresh);
      // A file may be a definition by its name alone, as a component is.
      const holders = [...files.keys()].filter((file) => linesIn(stemOf(files[file]!.path)).length > 0);
      for (const file of holders) this.#hold(file, []);
      const take = (file: FileId, text: string): void => {
        const lines = linesIn(text);
        if (lines.length === 0) return;
        this.#hold(file, lines);
        holders.push(file);
      };
      yield { is: "texts", files: [...files.keys()].filter((file) => isFirst || this.#mayLink(file)), take };
      if (!(yield* this.#learn(holders))) return false;
    }
  }

  #hold(file: FileId, lines: readonly number[]): void {
    this.#held.set(file, new Set([...(this.#held.get(file) ?? []), ...lines]));
  }

  /** Code, or the settings that say where imports lead. */
  #mayLink(file: FileId): boolean {
    const { language } = this.#request.files[file]!;
    return isCode(language) || ["package.json", "tsconfig"].includes(language);
  }

  /** Whether there were any to add. */
  #addAliases(): boolean {
    const { names, modules } = this.#aliases;
    const before = names.size + modules.size;
    for (const [file, lines] of this.#held) {
      const unit = this.#learnt.get(file)?.unit;
      if (unit) new Relevance(unit, this.#aliases, lines).addAliases();
      const manifest = JSON.stringify(unit?.facts.manifest ?? "");
      this.#isNamedElsewhere ||= [...modules].some((stem) => manifest.includes(`/${stem}`));
    }
    return names.size + modules.size > before;
  }

  /** False if a use need not hold any of the names, or if it takes all types to say which uses count. */
  #isSure(): boolean {
    // A framework may offer a default export under the name of its file.
    if (this.#request.names.includes("default")) return false;
    if (this.#isNamedElsewhere || FOLDER_STEMS.some((stem) => this.#aliases.modules.has(stem))) return false;
    const units = Array.from(this.#learnt.values(), ({ unit }) => unit);
    if (units.some((unit) => this.#request.names.some((name) => isReachedByConvention(unit, name)))) return false;
    return units.every((unit) =>
      this.#request.names.every((name) =>
        unit.named(name).every((index) => {
          const { kind, abstract, parent } = unit.symbols[index]!;
          // A template reaches a component by its path or its selector, and a pipe's method through its class.
          const reached = name === ANGULAR_NAMES.pipeMethod ? parent : index;
          if (componentOf(unit)?.symbol === index || selectorsOf(unit.facts).some(({ symbol }) => symbol === reached))
            return false;
          if (kind !== "method") return true;
          const { constructors = [], callOperator, protocols = {}, structuralInterfaces } = unit.semantics;
          const unnamed = [...constructors, callOperator, CALL_SIGNATURE, ...Object.values(protocols)];
          return !unnamed.includes(name) && !(structuralInterfaces && abstract);
        }),
      ),
    );
  }

  *#learn(wanted: readonly FileId[]): Generator<Need, boolean> {
    const files = [...new Set(wanted)].filter((file) => !this.#asked.has(file));
    for (const file of files) this.#asked.add(file);
    if (this.#asked.size > this.#request.mostFiles) return false;
    const take = (file: FileId, key: string, facts: FileFacts): void =>
      void this.#learnt.set(file, { key, unit: this.#unitOf(file, facts) });
    if (files.length > 0) yield { is: "facts", files, take };
    return true;
  }

  #unitOf(file: FileId, facts: FileFacts): Unit {
    const { path } = this.#request.files[file]!;
    return new Unit(file, path, withComponentName(facts, path));
  }

  /** The files that were not learnt, and whose text could answer a lookup that is new. */
  *#mayDeclare(lookups: ReadonlyMap<string, Lookup>): Generator<Need, FileId[]> {
    const { files } = this.#request;
    const fresh = [...lookups].filter(([id]) => !this.#searched.has(id));
    for (const [id] of fresh) this.#searched.add(id);
    const byFamily = groupBy(
      fresh.map(([, lookup]) => lookup),
      ({ family }) => family,
    );
    const tests = new Map([...byFamily].map(([family, some]) => [family, declarationTest(some)]));
    const testOf = (file: FileId): ReturnType<typeof declarationTest> | undefined =>
      tests.get(packOf(files[file]!.language)?.family ?? "");
    const unread = [...files.keys()].filter((file) => !this.#asked.has(file) && testOf(file));
    const found: FileId[] = [];
    const take = (file: FileId, text: string): void => {
      if (testOf(file)!(files[file]!.path, text)) found.push(file);
    };
    if (unread.length > 0) yield { is: "texts", files: unread, take };
    return found;
  }

  /** Links what is relevant. A file that is not learnt yet stands in as an empty one, and is noted if it is opened. */
  #linkOnce(): { graph: Graph; opened: ReadonlySet<FileId>; lookups: ReadonlyMap<string, Lookup> } {
    const files = this.#request.files.map((file, at) => ({ ...file, key: this.#learnt.get(at)?.key ?? "" }));
    const factsOf = (file: FileId): FileFacts =>
      this.#learnt.get(file)?.unit.facts ?? emptyFacts(files[file]!.language);
    const skeleton = (this.#skeleton = new WatchedGraph(skeletonOf(files, factsOf, this.#skeleton)));
    const open = (file: FileId): FileFacts => {
      skeleton.asked.add(file);
      return factsOf(file);
    };
    const program = new WatchedProgram(skeleton, open, createResolver);
    const [edges, doubts, unlinked] = [
      new TableWriter("edges"),
      new TableWriter("doubts"),
      new TableWriter("unlinked"),
    ];
    const nothing = { edges: emptyRows("edges"), doubts: emptyRows("doubts"), unlinked: emptyRows("unlinked") };
    for (const file of files.keys()) {
      const lines = this.#held.get(file);
      const unit = lines && program.unit(file);
      const rows = unit ? linkFile(program, unit, new Relevance(unit, this.#aliases, lines)) : nothing;
      if (unit) program.finish();
      edges.add(rows.edges);
      doubts.add(rows.doubts);
      unlinked.add(rows.unlinked);
    }
    const tables = { ...skeleton.tables, edges: edges.table(), doubts: doubts.table(), unlinked: unlinked.table() };
    return { graph: new Graph({ ...skeleton.data, tables }), opened: skeleton.asked, lookups: program.lookups };
  }
}
