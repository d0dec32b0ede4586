import { type Expr, type ExpressionTable, Op, OWNER_UNIT, ROW_WIDTH } from "@fovea/model";
import type { Mark } from "@fovea/rules";

/** Adds rows for the types that a convention gives its fields. The source does not name them, so they are no uses. */
export class AddedTypes {
  readonly #table: ExpressionTable;
  readonly #rows: number[] = [];
  readonly #strings: string[] = [];

  constructor(table: ExpressionTable) {
    this.#table = table;
  }

  add({ defines, symbol = -1, line }: Mark): Expr | undefined {
    const { rows, strings } = this.#table;
    let row: Expr | undefined;
    for (const name of defines?.type?.split(".") ?? []) {
      const text = strings.length + this.#strings.push(name) - 1;
      this.#rows.push((row ? Op.member : Op.free) + (symbol + 1) * OWNER_UNIT, row ?? 0, text, line);
      row = (rows.length + this.#rows.length) / ROW_WIDTH - 1;
    }
    return row;
  }

  table(): ExpressionTable {
    const { rows, lists, strings } = this.#table;
    if (this.#rows.length === 0) return this.#table;
    return { rows: Int32Array.from([...rows, ...this.#rows]), lists, strings: [...strings, ...this.#strings] };
  }
}
