import { type Edge, familyOf, type FileId, type Graph, hierarchyOf, type NodeId } from "@fovea/graph";
import { spellingKey } from "@fovea/model";
import type { Queries } from "@fovea/rules";
import { type Uncertainty, wordsOfName } from "@fovea/search";
import { type Code, everywhere, type Span } from "../code.ts";
import { isMigration } from "../migrations/series.ts";
import { bodiesOf, isShared, type Model, spanOf, textOf } from "../models.ts";
import { pluralOf, singularOf, snakeCase } from "../naming.ts";
import type { Reading, Sources } from "../sources.ts";
import type { Statement } from "./access.ts";
import { chainStart, wordPattern } from "./sql.ts";

const isLinkedQuery = ({ evidence }: Edge): boolean => evidence === "query" || evidence === "mutation";
const usesOf = (graph: Graph, node: NodeId): Edge[] =>
  graph
    .edgesTo(node)
    .filter(({ kind, file }) => kind !== "imports" && kind !== "contains" && !isMigration(graph, file));

/** The statements that reach a table through its model. */
export function* statementsOnModel(sources: Sources, model: Model): Reading<Statement[]> {
  const { graph } = sources;
  const { queries } = model.orm;
  if (queries) return yield* new QueryFinder(sources, model, queries).find();
  // Another model's relation to it is read along with that model.
  const relations = graph.edgesTo(model.node).filter(({ from }) => graph.kind(from) === "field");
  const edges = [
    ...usesOf(graph, model.node).filter(isLinkedQuery),
    ...relations.flatMap(({ from }) => graph.edgesTo(from)).filter(({ evidence }) => evidence === "query"),
  ];
  const span = { start: 0, end: 0 };
  return edges.map(({ file, line, evidence }) => ({
    file,
    line,
    span,
    writes: evidence === "mutation",
    language: "linked",
  }));
}

/** Tells whether a variable holds a row of a model. */
export class Rows {
  readonly #sources: Sources;
  readonly #model: Model;
  /** The last words of a name that holds one, as keys. */
  readonly #endings: ReadonlySet<string>;

  constructor(sources: Sources, model: Model) {
    const { graph } = sources;
    this.#sources = sources;
    this.#model = model;
    const words = wordsOfName(singularOf(graph.name(model.node)));
    // `profile` is a `UserProfile`, unless there is a `Profile`.
    const endings = words
      .map((_, at) => words.slice(at).join(""))
      .filter((ending, at) => at === 0 || !graph.spelledLike(ending).some((node) => graph.kind(node) === "class"));
    this.#endings = new Set(endings);
  }

  /** The production code that may hold such a variable. */
  files(): FileId[] {
    const { graph } = this.#sources;
    const family = familyOf(graph, graph.fileOf(this.#model.node));
    const words = wordsOfName(graph.name(this.#model.node));
    return [
      ...new Set([
        ...this.#sources.holding(words.at(-1) ?? ""),
        ...usesOf(graph, this.#model.node).map(({ file }) => file),
      ]),
    ].filter(
      (file) => familyOf(graph, file) === family && graph.role(file) === "production" && !isMigration(graph, file),
    );
  }

  /** `sure` where the function declares it so, and `likely` where only its name says so. */
  holdsOne(code: Code, variable: string, offset: number): "sure" | "likely" | undefined {
    const { graph } = this.#sources;
    const name = graph.name(this.#model.node);
    const { start } = code.span(graph.line(graph.nodeAt(code.file, code.lines.at(offset))));
    const before = code.bare.slice(Math.max(start, offset - LOOK_BACK), offset);
    const declared = String.raw`\b${variable}\s*(?::\s*|=\s*(?:await\s+|new\s+)?(?:[\w.]+\(\s*)?)(?:\w+\.)?${name}\b(?![.:]+[A-Z])|\b${name}\s+\$?${variable}\b`;
    if (before.includes(name) && new RegExp(declared).test(before)) return "sure";
    const words = wordsOfName(singularOf(variable));
    const endings = words.map((_, at) => words.slice(at).join(""));
    // `api_key` is not a `Key` if there is an `ApiKey`.
    const own = endings.findIndex((ending) => this.#endings.has(ending));
    const isOther = (ending: string): boolean => graph.spelledLike(ending).some((node) => graph.kind(node) === "class");
    return own >= 0 && !endings.slice(0, own).some(isOther) ? "likely" : undefined;
  }
}

/** How far back a variable's declaration is looked for. */
const LOOK_BACK = 6000;

class QueryFinder {
  readonly #sources: Sources;
  readonly #graph: Graph;
  readonly #model: Model;
  readonly #queries: Queries;
  readonly #found: Statement[] = [];
  /** The queries that the model and its handles define, and whether each writes. */
  readonly #defined = new Map<string, boolean>();
  readonly #handles = new Set<NodeId>();

  constructor(sources: Sources, model: Model, queries: Queries) {
    this.#sources = sources;
    this.#graph = sources.graph;
    this.#model = model;
    this.#queries = queries;
  }

  *find(): Reading<Statement[]> {
    const [sources, { node }, { defined, saves, hasCollections }] = [this.#sources, this.#model, this.#queries];
    for (const found of defined ? textOf(sources, node).matchAll(everywhere(defined)) : [])
      this.#defined.set(found[1]!, false);
    yield* this.#readUses(node, (code, name, edge) => this.#readModelUse(code, name, edge));
    for (const handle of this.#handles) yield* this.#readHandle(handle);
    for (const body of bodiesOf(this.#graph, this.#model)) this.#readOwnBody(body);
    const rows = new Rows(sources, this.#model);
    for (const code of saves ? yield* sources.read(rows.files()) : []) {
      this.#readSaves(code, rows);
      if (hasCollections) this.#readCollections(code);
    }
    return this.#found;
  }

  *#readUses(node: NodeId, read: (code: Code, name: Span, edge: Edge) => void): Reading<void> {
    const graph = this.#graph;
    const name = graph.name(node).replace(/^\$/, "");
    const edges = usesOf(graph, node);
    yield* this.#sources.read(edges.map(({ file }) => file));
    for (const edge of edges) {
      const code = this.#sources.code(edge.file);
      // A base is linked at its heir's first line, which may be an annotation's.
      const { start, end } = code.span(
        edge.line,
        edge.kind === "uses" || edge.kind === "calls" ? edge.line : edge.line + HEADER_LINES,
      );
      for (const { index } of code.bare.slice(start, end).matchAll(wordPattern(name)))
        read(code, { start: start + index, end: start + index + name.length }, edge);
    }
    // `db.query.orders` names a constant without leading to it.
    for (const code of graph.kind(node) === "decl" ? yield* this.#sources.read(this.#sources.holding(name)) : [])
      for (const { index } of code.bare.matchAll(wordPattern(name)))
        if (code.bare[index - 1] === "." && this.#queries.readBy?.test(code.before(index)))
          this.#add(code, { start: index, end: index + name.length }, false);
  }

  #readModelUse(code: Code, name: Span, { from }: Edge): void {
    const { writtenBy, readBy, savedBy, handle } = this.#queries;
    const before = code.before(name.start);
    const graph = this.#graph;
    if (handle?.test(before)) {
      // `context.Set<Order>()` is a handle with no name.
      if (code.bare.startsWith(">()", name.end)) this.#readChain(code, { ...name, end: name.end + ">()".length });
      else if (["field", "class", "interface"].includes(graph.kind(from))) this.#handles.add(from);
    } else if (writtenBy?.test(before)) this.#add(code, name, true);
    else if (savedBy?.test(before)) this.#addForm(code, name, from);
    else if (readBy?.test(before)) this.#add(code, name, !!this.#queries.writes?.test(code.chainAt(name.end).chain));
    else if (!handle) this.#readChain(code, name);
  }

  /** The fields that it saves are named anywhere in the class around the line. */
  #addForm(code: Code, name: Span, within: NodeId): void {
    const type = this.#graph.kind(within) === "field" ? this.#graph.parent(within) : undefined;
    if (type === undefined) return;
    const span = spanOf(this.#sources, type);
    this.#found.push({ ...code.placeAt(name.start), span, writes: true, doubt: "form", language: "calls" });
  }

  /** A repository's type, or a field that holds one. */
  *#readHandle(handle: NodeId): Reading<void> {
    const graph = this.#graph;
    if (graph.kind(handle) === "field")
      return yield* this.#readUses(handle, (code, name) => this.#readChain(code, name));
    const { writingMethod } = this.#queries;
    for (const method of writingMethod ? graph.members(handle) : [])
      if (graph.kind(method) === "method") {
        const writes =
          writingMethod!.test(textOf(this.#sources, method)) || !!this.#queries.writes?.test(`.${graph.name(method)}(`);
        this.#defined.set(graph.name(method), writes);
      }
    for (const type of [handle, ...hierarchyOf(graph, handle, "down")])
      for (const { from } of graph.edgesTo(type)) if (graph.kind(from) === "field") this.#handles.add(from);
  }

  #readChain(code: Code, name: Span, doubt?: Uncertainty): void {
    const { writes, reads } = this.#queries;
    const { chain } = code.chainAt(name.end);
    const defined = this.#defined.get(/^\.(\w+)/.exec(chain)?.[1] ?? "");
    const isWrite = defined || !!writes?.test(chain);
    if (isWrite || defined === false || reads?.test(chain)) this.#add(code, name, isWrite, doubt);
  }

  #readOwnBody(node: NodeId): void {
    const graph = this.#graph;
    const code = this.#sources.code(graph.fileOf(node));
    const { start, end } = spanOf(this.#sources, node);
    for (const [kind, pattern] of Object.entries(this.#queries.own ?? {}))
      for (const { index } of code.bare.slice(start, end).matchAll(everywhere(pattern))) {
        const name = { start: start + index, end: start + index };
        const line = code.slice(code.span(code.lines.at(name.start)));
        // The scope of a relation is a query of the other table.
        if (/^\s*(?:has_\w+|belongs_to)\b/.test(line) || this.#typeAround(code, name.start) !== node) continue;
        const chain = code.chainAt(
          name.start + /^[\w$!]*/.exec(code.bare.slice(name.start, name.start + 80))![0].length,
        ).chain;
        this.#add(
          code,
          name,
          kind === "writes" || !!this.#queries.writes?.test(chain),
          isShared(graph, node) ? "type-unknown" : undefined,
        );
      }
  }

  #typeAround(code: Code, offset: number): NodeId {
    const graph = this.#graph;
    let node = graph.nodeAt(code.file, code.lines.at(offset));
    while (!["class", "module", "file"].includes(graph.kind(node))) node = graph.parent(node);
    return node;
  }

  #readSaves(code: Code, rows: Rows): void {
    for (const { groups, index } of code.bare.matchAll(everywhere(this.#queries.saves!))) {
      const verdict = rows.holdsOne(code, groups!["row"]!, index);
      if (verdict) this.#add(code, { start: index, end: index }, true, verdict === "sure" ? undefined : "type-unknown");
    }
  }

  /** `user.orders.create!(…)`. */
  #readCollections(code: Code): void {
    const plural = pluralOf(this.#graph.name(this.#model.node));
    const member = /(?<=\.|->)\w+(?=(?:\(\))?\s*(?:\.|->))/g;
    for (const { 0: name, index } of code.bare.matchAll(member)) {
      if (spellingKey(name) !== spellingKey(plural) || (name !== plural && snakeCase(name) !== plural)) continue;
      const end = index + name.length + (code.bare.startsWith("()", index + name.length) ? "()".length : 0);
      this.#readChain(code, { start: index, end }, "type-unknown");
    }
  }

  #add(code: Code, name: Span, writes: boolean, doubt?: Uncertainty): void {
    const start = chainStart(code, name.start);
    const end = Math.max(code.endOf(start), code.endOf(name.start));
    const { filter } = this.#queries;
    this.#found.push({ ...code.placeAt(name.start), span: { start, end }, writes, doubt, language: "calls", filter });
  }
}

const HEADER_LINES = 3;
