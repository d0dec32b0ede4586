import { type Expr, hashText, Op, Use } from "@fovea/model";
import { emptyRows, type GrowingRows } from "../store/tables.ts";
import {
  type DoubtReason,
  DOUBTS,
  EDGE_KINDS,
  type EdgeKind,
  EVIDENCE,
  type Evidence,
  NOT_A_CALL,
} from "../store/vocabulary.ts";
import { doubtAbout } from "./doubts.ts";
import type { Program } from "./program.ts";
import type { Unit } from "./unit.ts";
import { UnlinkedNames } from "./unlinked-names.ts";
import type { Found, Ref, Value } from "./values.ts";

/** Collects the edges that are written in one file, and the uses in it that lead nowhere. */
export class LinkWriter {
  readonly edges: GrowingRows<"edges"> = emptyRows("edges");
  readonly doubts: GrowingRows<"doubts"> = emptyRows("doubts");
  readonly names: UnlinkedNames;
  readonly fileNode: number;
  /** Names in code that a framework's convention has explained. */
  readonly explained: Set<Expr> = new Set();
  readonly #program: Program;
  readonly #unit: Unit;
  /** For each target, the last edge to it, to drop repeats on one line. */
  readonly #last = new Map<number, number>();

  constructor(program: Program, unit: Unit) {
    this.#program = program;
    this.#unit = unit;
    this.fileNode = program.graph.fileNode(unit.file);
    this.names = new UnlinkedNames(unit);
  }

  module(module: Value, specifier: string, line: number): void {
    const { graph, twins } = this.#program;
    if (module.is === "unknown") this.doubt(this.fileNode, specifier, "import-unresolved", line, NOT_A_CALL);
    else if (module.is === "module" && module.unit)
      for (const { file } of twins.filesAt(this.#unit, line, module.unit))
        this.add(this.fileNode, graph.fileNode(file), "imports", "import", line);
  }

  miss(row: Expr, found: Found, count: number): void {
    const unit = this.#unit;
    const x = unit.expressions;
    const op = x.op(row);
    if (op !== Op.member && op !== Op.import && op !== Op.free && !(op === Op.symbol && unit.semantics.typing)) return;
    if (this.explained.has(row)) return;
    const { value } = found;
    const name = op === Op.import ? unit.facts.imports[x.first(row)]!.name || x.text(row) : x.text(row);
    const reason = doubtAbout(this.#program, unit, row, name, found);
    // The bases are known, and what they lack is a library's or the language's own.
    if (
      op === Op.member &&
      x.op(x.first(row)) === Op.super &&
      (value?.is === "external" || (reason === "no-such-member" && unit.semantics.constructors?.includes(name)))
    )
      return this.names.noteInherited(row, name);
    // A template's name for a library's tag, or for its own component, is none that a definition could have.
    if (op === Op.free && name.startsWith("<")) return;
    if (reason) this.doubt(this.from(row), name, reason, x.line(row), count);
    else if (value?.is === "module" && x.use(row) === Use.import) this.module(value, name, x.line(row));
    else this.names.noteOutside(row, name, value);
  }

  from(row: Expr): number {
    return this.fileNode + 1 + this.#unit.expressions.owner(row);
  }

  node(ref: Ref): number {
    this.#program.consult(ref);
    return this.#program.node(ref);
  }

  add(
    from: number,
    to: number,
    kind: EdgeKind,
    evidence: Evidence = "scope",
    line: number,
    count: number = NOT_A_CALL,
  ): void {
    const { edges } = this;
    const kindCode = EDGE_KINDS.indexOf(kind);
    const last = this.#last.get(to);
    const isRepeat =
      last !== undefined &&
      edges.line[last] === line &&
      edges.from[last] === from &&
      edges.kind[last] === kindCode &&
      edges.argumentCount[last] === count;
    if (isRepeat || (from === to && kind !== "calls")) return;
    this.#last.set(to, edges.to.length);
    edges.from.push(from);
    edges.to.push(to);
    edges.kind.push(kindCode);
    edges.evidence.push(EVIDENCE.indexOf(evidence));
    edges.line.push(line);
    edges.argumentCount.push(count);
  }

  doubt(from: number, name: string, reason: DoubtReason, line: number, count: number): void {
    const { doubts } = this;
    doubts.from.push(from);
    doubts.name.push(hashText(name));
    doubts.reason.push(DOUBTS.indexOf(reason));
    doubts.line.push(line);
    doubts.argumentCount.push(count);
  }
}
