import type { NumberArray } from "@fovea/model";
import { LAYOUT, type Rows, type Table, type TableName } from "./tables.ts";

type Columns = Record<string, NumberArray>;
const LEAST_ROOM = 1024;

/** Builds a table block by block, so that no file's rows outlive their turn. */
export class TableWriter<Name extends TableName> {
  readonly #layout: [column: string, Type: new (length: number) => NumberArray][];
  readonly #previous: Table<Name> | undefined;
  readonly #at = [0];
  #columns: NumberArray[];
  #length = 0;
  /** The latest rows of `previous` that were taken, which wait to be copied as one run. */
  #runStart = 0;
  #runEnd = 0;

  constructor(name: Name, previous?: Table<Name>) {
    this.#layout = Object.entries(LAYOUT[name]);
    this.#previous = previous;
    // Room that is never written costs no memory.
    const room = Math.ceil(1.25 * (previous?.at.at(-1) ?? 0)) + LEAST_ROOM;
    this.#columns = this.#layout.map(([, Type]) => new Type(room));
  }

  add(rows: Rows<Name>): void {
    this.#copyRun();
    this.#append(this.#layout.map(([column]) => (rows as Columns)[column]!));
    this.#at.push(this.#length);
  }

  /** Takes over a block of the previous table. */
  keep(block: number): void {
    const { at } = this.#previous!;
    if (at[block] !== this.#runEnd) {
      this.#copyRun();
      this.#runStart = at[block]!;
    }
    this.#runEnd = at[block + 1]!;
    this.#at.push(this.#length + this.#runEnd - this.#runStart);
  }

  /** The files' blocks, and then the last block if there is one. Without it, the table can be taken again with it. */
  table(last?: Rows<Name>): Table<Name> {
    if (last) this.add(last);
    else this.#copyRun();
    const columns = this.#layout.map(([column], index) => [column, this.#columns[index]!.subarray(0, this.#length)]);
    const at = new Uint32Array(last ? this.#at : [...this.#at, this.#length]);
    return { at, ...Object.fromEntries(columns) } as Table<Name>;
  }

  #copyRun(): void {
    if (this.#runEnd === this.#runStart) return;
    const previous = this.#previous as Columns;
    this.#append(this.#layout.map(([column]) => previous[column]!.subarray(this.#runStart, this.#runEnd)));
    this.#runStart = this.#runEnd;
  }

  #append(columns: readonly ArrayLike<number>[]): void {
    const start = this.#length;
    this.#length += columns[0]!.length;
    if (this.#length === start) return;
    if (this.#length > this.#columns[0]!.length)
      this.#columns = this.#layout.map(([, Type], index) => {
        const larger = new Type(2 * this.#length);
        larger.set(this.#columns[index]!.subarray(0, start));
        return larger;
      });
    this.#columns.forEach((column, index) => column.set(columns[index]!, start));
  }
}
