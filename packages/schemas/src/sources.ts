import { type FileId, filesHolding, type Graph } from "@fovea/graph";
import { Code } from "./code.ts";

/** Work that needs the text of files. It yields those that it wants, and is given their lines with secrets masked. */
export type Reading<Result> = Generator<readonly FileId[], Result, ReadonlyMap<FileId, readonly string[]>>;

/** Bounds the time of one answer. */
const MAX_FILES = 3000;

/** The files that one answer has read. */
export class Sources {
  readonly graph: Graph;
  /** The files that were wanted past the limit. */
  readonly passedOver = new Set<FileId>();
  readonly lines = new Map<FileId, readonly string[]>();
  readonly #code = new Map<FileId, Code>();
  readonly #holding = new Map<string, ReadonlySet<FileId>>();
  readonly #known = new Map<string, unknown>();

  constructor(graph: Graph) {
    this.graph = graph;
  }

  *read(wanted: Iterable<FileId>): Reading<Code[]> {
    const files = [...new Set(wanted)];
    const unread = files.filter((file) => !this.lines.has(file));
    for (const file of unread.splice(Math.max(0, MAX_FILES - this.lines.size))) this.passedOver.add(file);
    if (unread.length > 0) for (const [file, lines] of yield unread) this.lines.set(file, lines);
    return files.map((file) => this.code(file));
  }

  /** A file that was not read is empty. */
  code(file: FileId): Code {
    if (!this.#code.has(file))
      this.#code.set(file, new Code(file, this.graph.language(file), this.lines.get(file)?.join("\n") ?? ""));
    return this.#code.get(file)!;
  }

  /** The files that may hold a name in some spelling. */
  holding(name: string): ReadonlySet<FileId> {
    if (!this.#holding.has(name)) this.#holding.set(name, new Set(filesHolding(this.graph, name)));
    return this.#holding.get(name)!;
  }

  *once<Result>(key: string, work: () => Reading<Result>): Reading<Result> {
    if (!this.#known.has(key)) this.#known.set(key, yield* work());
    return this.#known.get(key) as Result;
  }
}
