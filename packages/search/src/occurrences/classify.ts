import {
  type Edge,
  evidenceAbout,
  familyOf,
  type Graph,
  groupBy,
  type NameEvidence,
  type NodeId,
  type UnlinkedKind,
} from "@fovea/graph";
import { termCount, termsOf, type Zone } from "@fovea/model";
import { packOf } from "@fovea/rules";
import { type Meaning, type Occurrence, OCCURRENCE_CLASSES, type TextLine } from "./occurrence.ts";
import { plainZones } from "./plain-files.ts";
import { columnsOf } from "./words.ts";

/** The symbol that lines are judged against. It need not be in the graph any more. */
export interface Subject {
  readonly name: string;
  /** The definitions that count as it, such as a method with its overrides. None for a removed name. */
  readonly nodes: readonly NodeId[];
  /** The file that defines it, or did, and that file's family of languages. Without them, any code may mean it. */
  readonly home?: { readonly path: string; readonly family: string } | undefined;
}

/** Room for a member operator and the spaces after it. */
const LOOK_BEHIND = 16;
const DEFINITION: Meaning = { is: "definition" };
const TEXT: Meaning = { is: "text" };
const COMMENT: Meaning = { is: "comment" };

/**
 * Gives each line that holds the name as a word one class. `other` and `comment` are given only on proof: whatever the
 * graph cannot explain is `possible` or `text`. The lines of a file must be in order. Needs the graph's `search` part.
 */
export function classifyLines(graph: Graph, subject: Subject, lines: readonly TextLine[]): Occurrence[] {
  const evidenceIn = evidenceAbout(graph, subject.name);
  return [...groupBy(lines, ({ path }) => path).values()].flatMap((held): Occurrence[] => {
    const { file, path } = held[0]!;
    const zoneOfLine = plainZones(path);
    if (file < 0) return held.map((line) => ({ ...line, ...(zoneOfLine(line.text) === "text" ? TEXT : COMMENT) }));
    const judge = new FileJudge(graph, subject, file, evidenceIn(file), zoneOfLine);
    return held.map((line) => ({ ...line, ...judge.meaningOf(line) }));
  });
}

class FileJudge {
  readonly #graph: Graph;
  readonly #subject: Subject;
  readonly #file: number;
  readonly #evidence: NameEvidence;
  readonly #zoneOfLine: (text: string) => Zone;
  /** Undefined for a document. */
  readonly #memberOperators: readonly string[] | undefined;
  readonly #edges: ReadonlyMap<number, Edge[]>;
  readonly #doubts: ReadonlyMap<number, NameEvidence["doubts"]>;
  readonly #unlinked: ReadonlyMap<number, NameEvidence["unlinked"]>;
  /** A header can take several lines. The graph has its first, and these wait for the one that holds the name. */
  readonly #headers: { readonly line: number; readonly lastLine: number; readonly meaning: Meaning }[];
  /** A closing tag means what its opening tag did. */
  #lastTag: Meaning | undefined;
  #lastLocalLine = 0;
  #nextLocal = 0;
  readonly #locals: NameEvidence["unlinked"];

  constructor(
    graph: Graph,
    subject: Subject,
    file: number,
    evidence: NameEvidence,
    zoneOfLine: (text: string) => Zone,
  ) {
    this.#graph = graph;
    this.#subject = subject;
    this.#file = file;
    this.#evidence = evidence;
    this.#zoneOfLine = zoneOfLine;
    this.#memberOperators = packOf(graph.language(file))?.syntax.memberOperators;
    const isHeader = ({ kind, from, to }: Edge): boolean =>
      (kind === "inherits" || kind === "implements") && graph.name(from) !== graph.name(to);
    const isWritten = (edge: Edge): boolean => !["inherits", "implements", "contains"].includes(edge.kind);
    this.#edges = groupBy(evidence.edges.filter(isWritten), ({ line }) => line);
    this.#doubts = groupBy(evidence.doubts, ({ line }) => line);
    this.#unlinked = groupBy(evidence.unlinked, ({ line }) => line);
    this.#locals = evidence.unlinked.filter(({ kind }) => kind === "local").sort((a, b) => a.line - b.line);
    this.#headers = [
      ...evidence.definitions.map((node) => ({
        line: graph.line(node),
        lastLine: graph.endLine(node),
        meaning: this.#isMeant(node) ? DEFINITION : ({ is: "other", owner: node } as const),
      })),
      ...evidence.edges.filter(isHeader).map((edge) => ({
        line: edge.line,
        lastLine: Math.max(edge.line, graph.endLine(edge.from)),
        meaning: this.#ofEdge(edge),
      })),
    ].sort((a, b) => b.line - a.line);
  }

  meaningOf({ line, text }: TextLine): Meaning {
    const linked = (this.#edges.get(line) ?? []).map((edge) => this.#ofEdge(edge));
    const places = columnsOf(text, this.#subject.name).map((column) => ({
      column,
      zone: this.#memberOperators ? this.#evidence.zones.zoneAt(line, column) : this.#zoneOfLine(text),
    }));
    const code = places.filter(({ zone }) => zone === "code");
    // A document has no code, and a language may define a name by a string or a symbol.
    const mayDefine = code.length > 0 || (places.some(({ zone }) => zone === "text") && !this.#isDecorated(text));
    if (mayDefine) linked.push(...this.#takeHeaders(line));
    const meanings = linked.filter(({ is }) => is !== "other");

    const doubt = this.#doubts.get(line)?.[0];
    if (doubt) meanings.push(this.#possible(doubt.reason));
    // The name is behind a mask.
    if (places.length === 0) meanings.push(TEXT);
    for (const { column, zone } of places) {
      if (zone === "comment") meanings.push(COMMENT);
      else if (zone === "text") meanings.push(this.#ofText(linked, code.length > 0));
      else meanings.push(this.#ofCode(line, text.slice(Math.max(0, column - LOOK_BEHIND), column), linked));
    }
    const meaning = meanings.reduce((first, next) => (weightOf(next) < weightOf(first) ? next : first));
    if (code.some(({ column }) => text[column - 1] === "<")) this.#lastTag = meaning;
    return meaning;
  }

  #exportedMeaning(): Meaning | undefined {
    const graph = this.#graph;
    const node = this.#evidence.definitions.find((one) => graph.kind(graph.parent(one)) === "file");
    if (node === undefined) return undefined;
    return this.#isMeant(node) ? { is: "use", of: node, isImport: true } : { is: "other", owner: node };
  }

  #isDecorated(text: string): boolean {
    return this.#memberOperators !== undefined && /^\s*(?:@|#?\[)/.test(text);
  }

  #takeHeaders(line: number): Meaning[] {
    const reached: Meaning[] = [];
    while ((this.#headers.at(-1)?.line ?? Infinity) <= line) {
      const { lastLine, meaning } = this.#headers.pop()!;
      if (line <= lastLine) reached.push(meaning);
    }
    return reached;
  }

  /** A string is explained only as a module's path, or as the one place that an edge of this line can come from. */
  #ofText(linked: readonly Meaning[], hasCode: boolean): Meaning {
    const others = linked.filter((meaning) => meaning.is === "other");
    return others.find(({ owner }) => owner === "module" || !hasCode) ?? TEXT;
  }

  #ofCode(line: number, before: string, linked: readonly Meaning[]): Meaning {
    const has = (kind: UnlinkedKind): boolean => !!this.#unlinked.get(line)?.some((name) => name.kind === kind);
    const isOnReceiver = this.#isAfterMemberOperator(before.trimEnd());
    if (isOnReceiver && has("library-value")) return this.#possible("library-value");
    const namesake = linked.find((meaning) => meaning.is === "other" && meaning.owner !== "module");
    if (namesake) return namesake;
    if (has("built-in")) return { is: "other", owner: "library" };
    // An import that a build's settings redirect looks like a library's.
    if (has("library"))
      return this.#namesHome() ? this.#possible("import-unresolved") : { is: "other", owner: "library" };
    const exported = has("export") ? this.#exportedMeaning() : undefined;
    if (exported) return exported;
    if (before.endsWith("</") && this.#lastTag) return this.#lastTag;
    if (!isOnReceiver && has("key")) return this.#possible("key");
    if (!isOnReceiver && this.#isLocalAt(line)) return { is: "other", owner: "local" };
    return (
      linked.find(({ is }) => is === "other") ?? this.#ofOverload(line, isOnReceiver) ?? this.#possible("not-linked")
    );
  }

  /** The further signatures of a function are part of its one definition. */
  #ofOverload(line: number, isOnReceiver: boolean): Meaning | undefined {
    const graph = this.#graph;
    const node = this.#evidence.definitions.find(
      (one) => graph.has(one, "overloaded") && graph.line(one) <= line && line <= graph.endLine(one),
    );
    if (node === undefined || isOnReceiver) return undefined;
    return this.#isMeant(node) ? DEFINITION : { is: "other", owner: node };
  }

  #isAfterMemberOperator(before: string): boolean {
    return !before.endsWith("...") && this.#memberOperators!.some((operator) => before.endsWith(operator));
  }

  /** The reader has bound every bare name. One with no edge and no doubt, where a local of that name lives, is it. */
  #isLocalAt(line: number): boolean {
    for (; (this.#locals[this.#nextLocal]?.line ?? Infinity) <= line; this.#nextLocal++)
      this.#lastLocalLine = Math.max(this.#lastLocalLine, this.#locals[this.#nextLocal]!.lastLine);
    return line <= this.#lastLocalLine;
  }

  /** Whether the file has the word that an import of the subject's module would have. */
  #namesHome(): boolean {
    const { name, home } = this.#subject;
    const segments = home?.path.replace(/\.[^/]*$/, "").split("/") ?? [];
    const module = segments.findLast((segment) => segment !== name && !/^(?:index|mod|lib|__init__)$/.test(segment));
    return module !== undefined && holdsTerm(this.#graph, this.#file, module);
  }

  #ofEdge({ to, kind }: Edge): Meaning {
    if (this.#graph.kind(to) === "file") return { is: "other", owner: "module" };
    if (!this.#isMeant(to)) return { is: "other", owner: to };
    return kind === "may-call"
      ? { is: "possible", why: "overload" }
      : { is: "use", of: to, isImport: kind === "imports" };
  }

  /** A constructor that has its type's name is part of that type. */
  #isMeant(node: NodeId): boolean {
    const { nodes } = this.#subject;
    return nodes.includes(node) || (this.#graph.kind(node) === "method" && nodes.includes(this.#graph.parent(node)));
  }

  /** The graph does not link across families of languages, though an API or a binding may. */
  #possible(why: (Meaning & { is: "possible" })["why"]): Meaning {
    const family = this.#subject.home?.family;
    return family === undefined || family === familyOf(this.#graph, this.#file) ? { is: "possible", why } : TEXT;
  }
}

const weightOf = ({ is }: Meaning): number => OCCURRENCE_CLASSES.indexOf(is);

/** Whether a file has a name, in some spelling. */
export function holdsTerm({ tables: { words } }: Graph, file: number, name: string): boolean {
  const whole = termsOf(name).at(-1);
  return !!whole && termCount(words.entry, whole.term, words.at[file], words.at[file + 1]) > 0;
}
