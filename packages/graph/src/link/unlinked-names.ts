import { type Expr, hashText, Op } from "@fovea/model";
import { emptyRows, type GrowingRows } from "../store/tables.ts";
import { UNLINKED_KINDS, type UnlinkedKind } from "../store/vocabulary.ts";
import type { Unit } from "./unit.ts";
import type { Value } from "./values.ts";

/** Records the names in a file that have neither an edge nor a doubt, so that an answer can prove what they are. */
export class UnlinkedNames {
  readonly rows: GrowingRows<"unlinked"> = emptyRows("unlinked");
  readonly #unit: Unit;

  constructor(unit: Unit) {
    this.#unit = unit;
    const { expressions: x, symbols, facts } = unit;
    for (const { value, line } of facts.exports)
      if (x.op(value) === Op.symbol) this.#add(symbols[x.first(value)]!.name, "export", line);
  }

  /** A variable, a parameter or a key. Other rows are passed over. */
  noteBinding(row: Expr, op: Op): void {
    const { expressions: x, symbols, facts } = this.#unit;
    if (op === Op.named) this.#add(x.text(row), "key", x.line(row));
    else if (op === Op.local || op === Op.typeParameter)
      this.#add(x.text(row), "local", x.line(row), symbols[x.owner(row)]?.endLine ?? facts.lines);
  }

  /** A name that leads to a value which is no definition of the repository's. */
  noteOutside(row: Expr, name: string, value: Value | undefined): void {
    const line = this.#unit.expressions.line(row);
    // A method that every value has, such as `clone`, is the repository's own wherever its type defines it.
    const isOverridable = value?.is === "builtin" && !["container", "primitive"].includes(value.receiver.is);
    if (isOverridable) this.#add(name, "library-value", line);
    else if (value?.is === "primitive" || value?.is === "builtin") this.#add(name, "built-in", line);
    else if (value?.is === "external") this.#add(name, this.#isNamedByLibrary(row) ? "library" : "library-value", line);
  }

  /** A member of `super` that none of the repository's bases has. */
  noteInherited(row: Expr, name: string): void {
    this.#add(name, "built-in", this.#unit.expressions.line(row));
  }

  /** `getenv` or `os.getenv`. What a library's object holds, or its function returns, may be the repository's own. */
  #isNamedByLibrary(row: Expr): boolean {
    const { expressions: x, facts } = this.#unit;
    if (x.op(row) !== Op.member) return true;
    const receiver = x.first(row);
    return x.op(receiver) === Op.import && facts.imports[x.first(receiver)]!.name === "";
  }

  #add(name: string, kind: UnlinkedKind, line: number, lastLine: number = line): void {
    if (name === "") return;
    const { rows } = this;
    rows.name.push(hashText(name));
    rows.kind.push(UNLINKED_KINDS.indexOf(kind));
    rows.line.push(line);
    rows.lastLine.push(lastLine);
  }
}
