import type { NumberArray } from "@fovea/model";

/**
 * The graph is a set of tables, each a few typed arrays. A table's rows are grouped in one block for each file, and a
 * last block for what belongs to no file, so that an edit replaces blocks and copies the rest.
 */
export const LAYOUT = {
  /** A file's block starts with its own node, and its symbols follow in order. */
  nodes: {
    kind: Uint8Array,
    flags: Uint8Array,
    /** Position in the block; 0 is the file. */
    parent: Uint32Array,
    line: Uint32Array,
    endLine: Uint32Array,
    required: Uint8Array,
    accepted: Uint8Array,
    name: Int32Array,
    spelling: Int32Array,
    digest: Int32Array,
    /** Hash of a method's parameter and result types, to match it with an interface's. */
    shape: Int32Array,
    /** Where its text ends in the block of `text`. */
    textEnd: Uint32Array,
  },
  text: { byte: Uint8Array },
  edges: {
    from: Uint32Array,
    to: Uint32Array,
    kind: Uint8Array,
    evidence: Uint8Array,
    line: Uint32Array,
    argumentCount: Uint8Array,
  },
  doubts: { from: Uint32Array, name: Int32Array, reason: Uint8Array, line: Uint32Array, argumentCount: Uint8Array },
  literals: { hash: Int32Array, kind: Uint8Array, line: Uint32Array },
  words: { entry: Uint32Array },
  /** Hashes of the names that other files can reach without an import. */
  declared: { key: Int32Array },
  /** Hashes of all that a file's links depend on; see `link/trace.ts`. */
  reads: { key: Int32Array },
  /** What a file says about routes and protocols; see `anchors/notes.ts`. */
  notes: { byte: Uint8Array },
} as const;

export type TableName = keyof typeof LAYOUT;
type ArrayOf<Type> = Type extends { prototype: infer Array } ? Array : never;
export type Table<Name extends TableName> = {
  readonly [Column in keyof (typeof LAYOUT)[Name]]: ArrayOf<(typeof LAYOUT)[Name][Column]>;
} & {
  /** The first row of each block, and the total. */
  readonly at: Uint32Array;
};
export type Tables = { readonly [Name in TableName]: Table<Name> };

/** One block's rows, by column. */
export type Rows<Name extends TableName> = { readonly [Column in keyof (typeof LAYOUT)[Name]]: ArrayLike<number> };
export type GrowingRows<Name extends TableName> = { readonly [Column in keyof (typeof LAYOUT)[Name]]: number[] };

export function emptyRows<Name extends TableName>(name: Name): GrowingRows<Name> {
  const rows: Record<string, number[]> = {};
  for (const column in LAYOUT[name]) rows[column] = [];
  return rows as GrowingRows<Name>;
}

type Loose = Record<string, NumberArray>;

/** Builds a table from blocks, each either new rows or the number of a block of `previous`. It has room for `spare` more rows. */
export function assemble<Name extends TableName>(
  name: Name,
  blocks: readonly (Rows<Name> | number)[],
  previous: Table<Name> | undefined,
  spare = 0,
): Table<Name> {
  const layout = Object.entries(LAYOUT[name]) as [string, new (length: number) => NumberArray][];
  const at = new Uint32Array(blocks.length + 1);
  /** New blocks, and runs of old ones that are copied as one. */
  const pieces: { readonly rows: Loose; readonly to: number; readonly start: number; end: number }[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    const isOld = typeof block === "number";
    const rows = (isOld ? previous : block) as Loose;
    const start = isOld ? previous!.at[block]! : 0;
    const end = isOld ? previous!.at[block + 1]! : rows[layout[0]![0]]!.length;
    const last = pieces.at(-1);
    if (isOld && last?.rows === rows && last.end === start) last.end = end;
    else if (end > start) pieces.push({ rows, to: at[index]!, start, end });
    at[index + 1] = at[index]! + end - start;
  }
  const table: Loose = { at };
  for (const [column, Type] of layout) {
    const values = (table[column] = new Type(at[blocks.length]! + spare).subarray(0, at[blocks.length]));
    for (const { rows, to, start, end } of pieces)
      values.set(rows === previous ? rows[column]!.subarray(start, end) : rows[column]!, to);
  }
  return table as Table<Name>;
}

/** The table with these rows as its last block, which was empty. Spare room saves copying all the others. */
export function withLastBlock<Name extends TableName>(name: Name, table: Table<Name>, rows: Rows<Name>): Table<Name> {
  const columns = Object.entries(LAYOUT[name]) as [string, new (buffer: ArrayBufferLike) => NumberArray][];
  const rooms = columns.map(([column, Type]) => new Type((table as Loose)[column]!.buffer));
  const start = table.at.at(-1)!;
  const end = start + (rows as Loose)[columns[0]![0]]!.length;
  if (end > rooms[0]!.length)
    return assemble(name, [...Array.from(table.at.subarray(2), (_, block) => block), rows], table);
  const filled = columns.map(([column], index) => {
    rooms[index]!.set((rows as Loose)[column]!, start);
    return [column, rooms[index]!.subarray(0, end)];
  });
  return { at: table.at.with(-1, end), ...Object.fromEntries(filled) } as Table<Name>;
}

/** The block that holds a row. */
export function blockOf(at: Uint32Array, row: number): number {
  let low = 0;
  let high = at.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if (at[middle]! <= row) low = middle;
    else high = middle;
  }
  return low;
}

/** The rows of a column that hold a value. A scan of a typed array is quicker than building an index for one answer. */
export function rowsWith<Value>(column: { indexOf(value: Value, from?: number): number }, value: Value): number[] {
  const rows: number[] = [];
  for (let row = column.indexOf(value); row >= 0; row = column.indexOf(value, row + 1)) rows.push(row);
  return rows;
}
