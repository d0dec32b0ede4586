import {
  type AnchorKind,
  type AnchorRole,
  type Condition,
  FILE_ROLES,
  type FileFault,
  type FileRole,
  hashText,
  type Header,
  type Manifest,
  Modifier,
  spellingKey,
} from "@fovea/model";
import { groupRows } from "./group-rows.ts";
import { type FileId, type NodeId, NONE } from "./ids.ts";
import { blockOf, rowsWith, type Tables } from "./tables.ts";
import {
  type DoubtReason,
  DOUBTS,
  EDGE_KINDS,
  type EdgeKind,
  EVIDENCE,
  type Evidence,
  Flag,
  NODE_KINDS,
  type NodeKind,
} from "./vocabulary.ts";

export interface Edge {
  readonly from: NodeId;
  readonly to: NodeId;
  readonly kind: EdgeKind;
  readonly evidence: Evidence;
  /** The file and line where it is written. */
  readonly file: FileId;
  readonly line: number;
  /** Or `NOT_A_CALL`, or `UNCOUNTED`. */
  readonly argumentCount: number;
}

/** A use of a name that leads to no definition. */
export interface Doubt {
  readonly from: NodeId;
  readonly reason: DoubtReason;
  readonly file: FileId;
  readonly line: number;
  readonly argumentCount: number;
}

/** One place where a route or protocol id is served, called or declared. */
export interface AnchorSite {
  readonly id: string;
  readonly kind: AnchorKind;
  readonly role: AnchorRole;
  readonly file: FileId;
  readonly line: number;
  /** The symbol, or file, that it is written in. */
  readonly node: NodeId;
  readonly handler?: NodeId;
  /** The first and last line of a handler that is written in place, and so has no node. */
  readonly inline?: readonly [number, number];
  /** Why it is only a guess. */
  readonly doubt?: string;
  /** The rule that found it. */
  readonly rule: string;
  /** Found by a rule that was inferred, not declared. */
  readonly discovered?: boolean;
}

/** What is known of each file, in the order of their sorted paths. */
export interface FileList {
  readonly paths: readonly string[];
  /** As their paths give them. */
  readonly languages: readonly string[];
  /** For the files whose text showed them to be in another. */
  readonly decided: Readonly<Record<number, string>>;
  /** What each file's facts are stored under. Equal keys mean equal facts. */
  readonly keys: readonly string[];
  /** Positions in `FILE_ROLES`. */
  readonly roles: readonly number[];
  readonly faults: Readonly<Record<number, FileFault>>;
}

export interface GraphData {
  /** Changes whenever any file does. */
  readonly generation: string;
  readonly files: FileList;
  readonly tables: Tables;
  readonly anchors: readonly AnchorSite[];
  /** Interfaces that so many types satisfy that no edges say so. `hierarchyOf` knows those types all the same. */
  readonly crowded?: readonly NodeId[];
  /** The rpc services and custom rules that the `notes` were taken with. */
  readonly notesContext?: string;
}

/** A node's text is these, joined by a NUL. A file's name is its namespace, and its signature its manifest. */
const [NAME, QUALIFIED, SIGNATURE, DOC, CONDITION] = [0, 1, 2, 3, 4];
/** An index of one end of the edges costs as much as this many scans of it. */
const SCANS_BEFORE_INDEX = 50;

/** A linked repository. It reads its tables in place, so opening one costs next to nothing. */
export class Graph {
  readonly data: GraphData;
  readonly tables: Tables;
  readonly paths: readonly string[];
  readonly #decoder = new TextDecoder();
  readonly #indexes: Partial<Record<"from" | "to", { starts: Uint32Array; rows: Uint32Array }>> = {};
  readonly #derived = new Map<string, unknown>();
  readonly #scans = { from: 0, to: 0 };

  constructor(data: GraphData) {
    this.data = data;
    this.tables = data.tables;
    this.paths = data.files.paths;
  }

  get generation(): string {
    return this.data.generation;
  }
  get fileCount(): number {
    return this.paths.length;
  }
  get nodeCount(): number {
    return this.tables.nodes.kind.length;
  }
  get edgeCount(): number {
    return this.tables.edges.kind.length;
  }

  /** A file's id, or `NONE`. A right guess in `likely` spares the search. */
  fileAt(path: string, likely?: number): FileId {
    const file = likely !== undefined && this.paths[likely] === path ? likely : this.firstFileFrom(path);
    return this.paths[file] === path ? file : NONE;
  }
  /** The first file whose path sorts at or after this text. */
  firstFileFrom(path: string): FileId {
    let low = 0;
    let high = this.paths.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.paths[middle]! < path) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  language(file: FileId): string {
    return this.data.files.decided[file] ?? this.listedLanguage(file);
  }
  /** The language that its facts are stored under, and its secrets masked by. */
  listedLanguage(file: FileId): string {
    return this.data.files.languages[file] ?? "";
  }
  filesOfLanguage(language: string): FileId[] {
    return rowsWith(this.data.files.languages, language);
  }
  role(file: FileId): FileRole {
    return FILE_ROLES[this.data.files.roles[file] ?? 0]!;
  }
  /** Its file's role, except in a module of tests inside production code. */
  roleOf(node: NodeId): FileRole {
    return this.has(node, "test") ? "test" : this.role(this.fileOf(node));
  }
  fileNode(file: FileId): NodeId {
    return this.tables.nodes.at[file]!;
  }
  /** The symbols of a file, in source order. The file after the last holds the anchors. */
  symbolsOf(file: FileId): NodeId[] {
    const first = this.fileNode(file) + Number(file < this.fileCount);
    return Array.from({ length: this.fileNode(file + 1) - first }, (_, index) => first + index);
  }
  namespace(file: FileId): string {
    return this.#text(this.fileNode(file), NAME);
  }
  manifest(file: FileId): Manifest | undefined {
    const json = this.#text(this.fileNode(file), SIGNATURE);
    return json ? (JSON.parse(json) as Manifest) : undefined;
  }

  /** For an anchor, `fileCount`. */
  fileOf(node: NodeId): FileId {
    return blockOf(this.tables.nodes.at, node);
  }
  /** For an anchor, "". */
  pathOf(node: NodeId): string {
    return this.paths[this.fileOf(node)] ?? "";
  }
  kind(node: NodeId): NodeKind {
    return NODE_KINDS[this.tables.nodes.kind[node]!]!;
  }
  has(node: NodeId, flag: Flag): boolean {
    return (this.tables.nodes.flags[node]! & Flag[flag]) !== 0;
  }
  is(node: NodeId, modifier: Modifier): boolean {
    return (this.tables.nodes.modifiers[node]! & Modifier[modifier]) !== 0;
  }
  header(node: NodeId): Header {
    const { header, headerWords, parameters, result } = this.tables.nodes;
    return { whole: header[node]!, words: headerWords[node]!, parameters: parameters[node]!, result: result[node]! };
  }
  name(node: NodeId): string {
    return this.kind(node) === "file" ? this.pathOf(node) : this.#text(node, NAME);
  }
  /** With the names around it, joined by dots. A file's is its path. */
  qualifiedName(node: NodeId): string {
    return this.#text(node, QUALIFIED) || this.name(node);
  }
  signature(node: NodeId): string {
    return this.kind(node) === "file" ? "" : this.#text(node, SIGNATURE);
  }
  doc(node: NodeId): string {
    return this.#text(node, DOC);
  }
  /** The builds that the text around it says it is for. Its path may say more. */
  writtenCondition(node: NodeId): Condition {
    return this.#text(node, CONDITION);
  }
  line(node: NodeId): number {
    return this.tables.nodes.line[node]!;
  }
  endLine(node: NodeId): number {
    return this.tables.nodes.endLine[node]!;
  }
  /** Equal while the definition's text, apart from comments and formatting, stays the same. */
  digest(node: NodeId): number {
    return this.tables.nodes.digest[node]!;
  }
  /** Whether a call with this many arguments could be meant for the node. */
  accepts(node: NodeId, argumentCount: number): boolean {
    const { required, accepted } = this.tables.nodes;
    return argumentCount >= required[node]! && argumentCount <= accepted[node]!;
  }
  /** The symbol around it, or else its file. */
  parent(node: NodeId): NodeId {
    return this.fileNode(this.fileOf(node)) + this.tables.nodes.parent[node]!;
  }
  /** The type that a member belongs to, also when it is written outside it. */
  owner(node: NodeId): NodeId {
    return this.edgesTo(node).find(({ kind }) => kind === "contains")?.from ?? this.parent(node);
  }
  /** Its direct members, also those written outside it. */
  members(node: NodeId): NodeId[] {
    const file = this.fileOf(node);
    const position = node - this.fileNode(file);
    const inside = this.symbolsOf(file).filter(
      (other) => other !== node && this.tables.nodes.parent[other] === position,
    );
    return [...inside, ...this.edgesFrom(node).flatMap(({ kind, to }) => (kind === "contains" ? [to] : []))];
  }
  /** The innermost symbol around a line, or the file. */
  nodeAt(file: FileId, line: number): NodeId {
    const { line: starts, endLine: ends } = this.tables.nodes;
    let best = this.fileNode(file);
    for (let node = best + 1, size = Infinity; node < this.fileNode(file + 1); node++) {
      const holds = starts[node]! <= line && line <= ends[node]! && !this.has(node, "assigned");
      if (holds && ends[node]! - starts[node]! < size) [best, size] = [node, ends[node]! - starts[node]!];
    }
    return best;
  }

  named(name: string): NodeId[] {
    return rowsWith(this.tables.nodes.name, hashText(name)).filter((node) => this.name(node) === name);
  }
  /** The nodes with this name under any spelling: `gift_note`, `GiftNote`, `giftNote`. */
  spelledLike(name: string): NodeId[] {
    const key = spellingKey(name);
    return rowsWith(this.tables.nodes.spelling, hashText(key)).filter((node) => spellingKey(this.name(node)) === key);
  }

  edge(row: number): Edge {
    const { at, from, to, kind, evidence, line, argumentCount } = this.tables.edges;
    const block = blockOf(at, row);
    // An edge that was derived from the whole graph is written at its end that is in a file.
    const file =
      block < this.fileCount
        ? block
        : Math.min(this.fileOf(from[row]!), this.kind(from[row]!) === "anchor" ? this.fileOf(to[row]!) : Infinity);
    return {
      from: from[row]!,
      to: to[row]!,
      kind: EDGE_KINDS[kind[row]!]!,
      evidence: EVIDENCE[evidence[row]!]!,
      file,
      line: line[row]!,
      argumentCount: argumentCount[row]!,
    };
  }
  edgesFrom(node: NodeId): Edge[] {
    return this.#edges("from", node);
  }
  edgesTo(node: NodeId): Edge[] {
    return this.#edges("to", node);
  }
  /** The edges written in a file. */
  edgesIn(file: FileId): Edge[] {
    const { at } = this.tables.edges;
    return Array.from({ length: at[file + 1]! - at[file]! }, (_, index) => this.edge(at[file]! + index));
  }

  /** The uses of a name that lead to no definition. */
  doubtsAbout(name: string): Doubt[] {
    const { at, from, name: names, reason, line, argumentCount } = this.tables.doubts;
    return rowsWith(names, hashText(name)).map((row) => ({
      from: from[row]!,
      reason: DOUBTS[reason[row]!]!,
      file: blockOf(at, row),
      line: line[row]!,
      argumentCount: argumentCount[row]!,
    }));
  }

  /** Something that is costly to work out from this graph, and is kept for as long as the graph is. */
  derived<Value>(key: string, make: () => Value): Value {
    if (!this.#derived.has(key)) this.#derived.set(key, make());
    return this.#derived.get(key) as Value;
  }

  #edges(end: "from" | "to", node: NodeId): Edge[] {
    const column = this.tables.edges[end];
    if (++this.#scans[end] < SCANS_BEFORE_INDEX) return rowsWith(column, node).map((row) => this.edge(row));
    const { starts, rows } = (this.#indexes[end] ??= groupRows(column, this.nodeCount));
    return Array.from(rows.subarray(starts[node], starts[node + 1]), (row) => this.edge(row));
  }

  #text(node: NodeId, slot: number): string {
    const { nodes, text } = this.tables;
    const file = this.fileOf(node);
    const start = text.at[file]! + (node === nodes.at[file] ? 0 : nodes.textEnd[node - 1]!);
    return (
      this.#decoder.decode(text.byte.subarray(start, text.at[file]! + nodes.textEnd[node]!)).split("\0")[slot] ?? ""
    );
  }
}
