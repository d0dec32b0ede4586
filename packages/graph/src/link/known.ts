import type { Condition } from "@fovea/model";
import type { Found, Meaning, TypeValue, Value } from "./values.ts";

interface KnownMember {
  readonly type: TypeValue;
  readonly meaning: Meaning;
  readonly family: string;
  readonly found: Found;
}

/** What inference has worked out of one unit. */
export class Known {
  readonly values: ByRow<Value>;
  readonly types: ByRow<Value>;
  readonly found: ByRow<Found>;
  /** By an import's place among all imports and meanings. */
  readonly imports = new ByRow<Found>(0);
  /** Members of the unit's types, by name. */
  readonly members = new Map<string, KnownMember[]>();
  /** What the unit has in scope from outside any type, by meaning and name. */
  readonly functions = new Map<string, readonly Found[]>();
  /** The types above each of the unit's that takes no arguments, by its symbol. */
  readonly ancestries = new ByRow<readonly Value[]>(0);

  /** The builds that the whole file is in. */
  condition: Condition | undefined = undefined;

  /** Nearly every row of the file being linked is asked for, and few of any other; so `rows` is 0 for those. */
  constructor(rows: number) {
    this.values = new ByRow(rows);
    this.types = new ByRow(rows);
    this.found = new ByRow(rows);
  }
}

/** An array for the first rows, and a map for the rest. */
class ByRow<Item> {
  readonly #first: (Item | undefined)[];
  #rest: Map<number, Item> | undefined;

  constructor(rows: number) {
    // oxlint-disable-next-line unicorn/no-new-array -- `Array.from` is many times slower.
    this.#first = new Array<Item | undefined>(rows + 1).fill(undefined);
  }

  get(row: number): Item | undefined {
    return row < this.#first.length ? this.#first[row] : this.#rest?.get(row);
  }

  set(row: number, item: Item): void {
    if (row < this.#first.length) this.#first[row] = item;
    else (this.#rest ??= new Map()).set(row, item);
  }
}
