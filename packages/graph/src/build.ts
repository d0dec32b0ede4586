import { FILE_ROLES, type FileFacts, type FileFault } from "@fovea/model";
import { roleOfPath } from "@fovea/rules";
import { groupBy } from "./group.ts";
import { derivedRows } from "./link/derived.ts";
import { linkFile } from "./link/link-file.ts";
import { implicitImplementations } from "./link/method-sets.ts";
import { Program } from "./link/program.ts";
import { changedKeys } from "./link/surface.ts";
import { withComponentName } from "./link/templates/components.ts";
import type { Unit } from "./link/unit.ts";
import { createResolver } from "./modules/index.ts";
import { OpenFacts } from "./open-facts.ts";
import { fileRows } from "./store/file-rows.ts";
import { type AnchorSite, type FileList, Graph, type GraphData } from "./store/graph.ts";
import { type FileId, NONE } from "./store/ids.ts";
import { TableWriter } from "./store/table-writer.ts";
import type { Rows, Table, TableName, Tables } from "./store/tables.ts";

export interface SourceFile {
  readonly path: string;
  readonly language: string;
  /** Equal keys mean equal facts. */
  readonly key: string;
}

/** Finds the names that frameworks link by. It takes notes on each file as it is linked, and joins them at the end. */
export interface AnchorReader {
  noteTakerFor(program: Program): NoteTaker;
  join(graph: Graph): AnchorSite[];
}

export interface NoteTaker {
  /** All that notes depend on besides what the program's trace records. */
  readonly context: string;
  read(unit: Unit): Rows<"notes">;
}

export interface BuildRequest {
  /** Sorted by path. */
  readonly files: readonly SourceFile[];
  readonly generation: string;
  /** Asked only for the files that linking needs. Without the keys of `previous`, all files are linked again. */
  readonly factsOf: (key: string) => FileFacts | undefined;
  /** An earlier graph with all its parts. Whatever the change cannot affect is copied from it. */
  readonly previous?: Graph | undefined;
  readonly anchorReader: AnchorReader;
}

/** Links files into a graph. It yields after each file, so that a caller can let other work run. */
export function* buildGraph({
  files,
  generation,
  factsOf,
  previous,
  anchorReader,
}: BuildRequest): Generator<void, Graph> {
  const facts = new OpenFacts(files, factsOf);
  const { open } = facts;
  const oldFiles = files.map(({ path }, file) => previous?.fileAt(path, file) ?? NONE);
  /** For each file, its unchanged block in the earlier graph, or `NONE`. */
  const kept = oldFiles.map((old, file) => (previous?.data.files.keys[old] === files[file]!.key ? old : NONE));

  const openInTurn = (file: FileId): FileFacts => {
    facts.shed();
    return open(file);
  };
  const { own, data } = yield* writeOwnTables(files, generation, kept, openInTurn, previous);
  const skeleton = new Graph(data);

  let program = new Program(skeleton, open, createResolver);
  let noteTaker = anchorReader.noteTakerFor(program);
  const touched =
    previous?.data.notesContext === noteTaker.context ? touchedKeys(previous, skeleton, kept, open, factsOf) : "all";
  const moved = previous && touched !== "all" ? nodeMoves(previous, skeleton, oldFiles, kept) : new Int32Array();
  const stillLinked = kept.map((old) =>
    old >= 0 && touched !== "all" && !readsAny(previous!, old, touched) ? old : NONE,
  );
  const links = writersOf(["edges", "doubts", "unlinked", "notes", "reads"], previous);
  yield* writeBlocks(links, stillLinked, (file) => {
    if (facts.shed()) {
      program = new Program(skeleton, open, createResolver);
      noteTaker = anchorReader.noteTakerFor(program);
    }
    const { edges, doubts, unlinked } = linkFile(program, program.unit(file));
    return { edges, doubts, unlinked, notes: noteTaker.read(program.unit(file)), reads: { key: program.finish() } };
  });
  const linked = tablesOf(links);
  for (let file = 0; file < files.length; file++) {
    if (stillLinked[file]! < 0) continue;
    renumber([linked.edges.from, linked.edges.to], linked.edges.at, file, moved);
    renumber([linked.doubts.from], linked.doubts.at, file, moved);
  }

  const graph = new Graph({ ...data, tables: { ...data.tables, ...linked } });
  const anchors = anchorReader.join(graph);
  const { edges: ties, crowded } = implicitImplementations(graph);
  const last = derivedRows(anchors, ties, graph.nodeCount, (node) => graph.line(node));
  return new Graph({
    ...graph.data,
    anchors,
    ...(crowded.length > 0 && { crowded }),
    notesContext: noteTaker.context,
    tables: {
      ...graph.tables,
      nodes: own.nodes.table(last.nodes),
      text: own.text.table(last.text),
      edges: links.edges.table(last.edges),
    },
  });
}

type Writers<Names extends TableName> = { readonly [Name in Names]: TableWriter<Name> };

const writersOf = <Names extends TableName>(names: readonly Names[], previous: Graph | undefined): Writers<Names> =>
  Object.fromEntries(
    names.map((name) => [name, new TableWriter(name, previous?.tables[name] as Table<Names> | undefined)]),
  ) as Writers<Names>;

const OWN_TABLES = ["nodes", "text", "literals", "words", "zones", "masks", "declared"] as const;

/** Writes the tables that depend on each file alone. They make a graph with nodes and no edges. */
function* writeOwnTables(
  files: readonly SourceFile[],
  generation: string,
  kept: readonly number[],
  open: (file: FileId) => FileFacts,
  previous: Graph | undefined,
): Generator<void, { own: Writers<(typeof OWN_TABLES)[number]>; data: GraphData }> {
  const own = writersOf(OWN_TABLES, previous);
  const marks = new Map<FileId, Marks>();
  yield* writeBlocks(own, kept, (file) => {
    const facts = open(file);
    marks.set(file, { language: facts.language, fault: facts.fault, generated: facts.generated });
    return fileRows(facts);
  });
  const tables = tablesOf(own) as Tables;
  return { own, data: { generation, files: listFiles(files, kept, marks, previous), tables, anchors: [] } };
}

/** A graph of these facts with nodes and no edges. `previous` is an earlier one of the same paths. */
export function skeletonOf(
  files: readonly SourceFile[],
  open: (file: FileId) => FileFacts,
  previous?: Graph,
): GraphData {
  const kept = files.map(({ key }, file) => (previous?.data.files.keys[file] === key ? file : NONE));
  const steps = writeOwnTables(files, "", kept, open, previous);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value.data;
  }
}

/** Gives some tables a block for each file: the one that `kept` names in the earlier graph, or else new rows. */
function* writeBlocks<Names extends TableName>(
  writers: Writers<Names>,
  kept: readonly number[],
  rowsOf: (file: FileId) => { readonly [Name in Names]: Rows<Name> },
): Generator<void> {
  const names = Object.keys(writers) as Names[];
  for (let file = 0; file < kept.length; file++) {
    const rows = kept[file]! < 0 ? rowsOf(file) : undefined;
    for (const name of names)
      if (rows) writers[name].add(rows[name]);
      else writers[name].keep(kept[file]!);
    if (rows) yield;
  }
}

const tablesOf = <Names extends TableName>(writers: Writers<Names>): Pick<Tables, Names> =>
  Object.fromEntries((Object.keys(writers) as Names[]).map((name) => [name, writers[name].table()])) as unknown as Pick<
    Tables,
    Names
  >;

/** What the list of files takes from a file's facts. */
type Marks = Pick<FileFacts, "language" | "generated"> & { readonly fault: FileFault | undefined };

function listFiles(
  files: readonly SourceFile[],
  kept: readonly number[],
  marks: ReadonlyMap<FileId, Marks>,
  previous: Graph | undefined,
): FileList {
  const faults: Record<number, FileFault> = {};
  const decided: Record<number, string> = {};
  const roles = files.map(({ path, language: listed }, file) => {
    const old = kept[file]!;
    const language = old >= 0 ? previous!.language(old) : marks.get(file)!.language;
    if (language !== listed) decided[file] = language;
    const fault = old >= 0 ? previous!.data.files.faults[old] : marks.get(file)?.fault;
    if (fault) faults[file] = fault;
    return old >= 0
      ? previous!.data.files.roles[old]!
      : FILE_ROLES.indexOf(marks.get(file)?.generated ? "generated" : roleOfPath(path));
  });
  return {
    paths: files.map(({ path }) => path),
    languages: files.map(({ language }) => language),
    decided,
    keys: files.map(({ key }) => key),
    roles,
    faults,
  };
}

function touchedKeys(
  previous: Graph,
  graph: Graph,
  kept: readonly number[],
  open: (file: FileId) => FileFacts,
  factsOf: BuildRequest["factsOf"],
): Set<number> | "all" {
  const touched = new Set<number>();
  const unchanged = new Set(kept);
  const paths = new Set([
    ...previous.paths.filter((_, old) => !unchanged.has(old)),
    ...graph.paths.filter((_, file) => kept[file]! < 0),
  ]);
  for (const path of paths) {
    const [old, file] = [previous.fileAt(path), graph.fileAt(path)];
    const before = old < 0 ? undefined : factsOf(previous.data.files.keys[old]!);
    const keys =
      old >= 0 && !before
        ? "all"
        : changedKeys(path, before && withComponentName(before, path), file < 0 ? undefined : open(file));
    if (keys === "all") return keys;
    for (const key of keys) touched.add(key);
  }
  return touched;
}

function readsAny({ tables: { reads } }: Graph, file: FileId, touched: ReadonlySet<number>): boolean {
  for (let row = reads.at[file]!; row < reads.at[file + 1]!; row++) if (touched.has(reads.key[row]!)) return true;
  return false;
}

/** Each earlier node's number now. In a changed file, the nth symbol of a name stays the nth. */
function nodeMoves(previous: Graph, graph: Graph, oldFiles: readonly number[], kept: readonly number[]): Int32Array {
  const moved = new Int32Array(previous.nodeCount).fill(NONE);
  for (const [file, old] of oldFiles.entries()) {
    if (old < 0) continue;
    const [from, to] = [previous.fileNode(old), graph.fileNode(file)];
    moved[from] = to;
    if (kept[file]! >= 0) {
      for (let node = from + 1; node < previous.fileNode(old + 1); node++) moved[node] = node - from + to;
      continue;
    }
    const byName = groupBy(graph.symbolsOf(file).reverse(), (node) => graph.tables.nodes.name[node]!);
    for (const node of previous.symbolsOf(old))
      moved[node] = byName.get(previous.tables.nodes.name[node]!)?.pop() ?? NONE;
  }
  return moved;
}

function renumber(columns: readonly Uint32Array[], at: Uint32Array, block: number, moved: Int32Array): void {
  for (const column of columns)
    for (let row = at[block]!; row < at[block + 1]!; row++) column[row] = moved[column[row]!]!;
}
