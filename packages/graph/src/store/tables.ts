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
    modifiers: Uint16Array,
    /** The parts of its `Header`. */
    header: Int32Array,
    headerWords: Int32Array,
    parameters: Int32Array,
    result: Int32Array,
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
  /** A local's name means it up to `lastLine`. */
  unlinked: { name: Int32Array, kind: Uint8Array, line: Uint32Array, lastLine: Uint32Array },
  zones: { byte: Uint8Array },
  /** Where a file's secrets are. An empty block says that this is not known. */
  masks: { place: Uint32Array },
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
