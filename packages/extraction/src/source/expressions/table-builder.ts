import { type Expr, type ExpressionTable, Op, OWNER_UNIT, ROW_WIDTH, Use, USE_UNIT } from "@fovea/model";
import type { Token } from "../tokens/tokens.ts";

/** Collects a file's expressions. Each row remembers its token until lines and owners are known. */
export class TableBuilder {
  #rows: Int32Array;
  #end = 0;
  readonly #lists: number[] = [0];
  readonly #strings = new Map<string, number>([["", 0]]);
  #primitive: Expr = 0;

  constructor(tokenCount: number) {
    // About one token in three starts an expression.
    this.#rows = new Int32Array(((tokenCount >> 1) + 8) * ROW_WIDTH);
    this.add(Op.unknown, -1);
  }

  add(op: Op, token: Token, first = 0, second = 0, use: Use = Use.none): Expr {
    const at = this.#end;
    if (at === this.#rows.length) {
      const full = this.#rows;
      (this.#rows = new Int32Array(at * 2)).set(full);
    }
    const rows = this.#rows;
    rows[at] = op + use * USE_UNIT;
    rows[at + 1] = first;
    rows[at + 2] = second;
    rows[at + 3] = token;
    this.#end += ROW_WIDTH;
    return (at / ROW_WIDTH) | 0;
  }
  addNamed(op: Op, token: Token, first: number, text: string, use: Use = Use.none): Expr {
    let index = this.#strings.get(text);
    if (index === undefined) this.#strings.set(text, (index = this.#strings.size));
    return this.add(op, token, first, index, use);
  }
  addListed(op: Op, token: Token, first: number, items: readonly number[]): Expr {
    return this.add(op, token, first, this.list(items));
  }
  /** One row serves every number and boolean. */
  primitive(): Expr {
    return (this.#primitive ||= this.add(Op.primitive, -1));
  }
  list(items: readonly number[]): number {
    if (items.length === 0) return 0;
    const offset = this.#lists.push(items.length) - 1;
    for (let at = 0; at < items.length; at++) this.#lists.push(items[at]!);
    return offset;
  }

  get count(): number {
    return (this.#end / ROW_WIDTH) | 0;
  }
  token(expr: Expr): Token {
    return this.#rows[expr * ROW_WIDTH + 3]!;
  }
  op(expr: Expr): Op {
    return (this.#rows[expr * ROW_WIDTH]! & (USE_UNIT - 1)) as Op;
  }
  first(expr: Expr): number {
    return this.#rows[expr * ROW_WIDTH + 1]!;
  }
  second(expr: Expr): number {
    return this.#rows[expr * ROW_WIDTH + 2]!;
  }
  setFirst(expr: Expr, value: number): void {
    this.#rows[expr * ROW_WIDTH + 1] = value;
  }
  setSecond(expr: Expr, value: number): void {
    this.#rows[expr * ROW_WIDTH + 2] = value;
  }
  /** Notes that a name turned out to be called. */
  markCalled(expr: Expr): void {
    if (this.#rows[expr * ROW_WIDTH]! >= USE_UNIT) this.#rows[expr * ROW_WIDTH] = this.op(expr) + Use.call * USE_UNIT;
  }

  finish(lines: Int32Array, owners: Int32Array): ExpressionTable {
    const rows = this.#rows.slice(0, this.#end);
    for (let at = 0; at < rows.length; at += ROW_WIDTH) {
      const token = Math.min(rows[at + 3]!, lines.length - 1);
      rows[at + 3] = token < 0 ? 0 : lines[token]!;
      if (token >= 0) rows[at]! += (owners[token]! + 1) * OWNER_UNIT;
    }
    return { rows, lists: new Int32Array(this.#lists), strings: [...this.#strings.keys()] };
  }
}
