const ARRAY_TYPES = [Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array] as const;
export type NumberArray = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array;
export type Columns = Readonly<Record<string, NumberArray>>;

const aligned = (length: number): number => (length + 3) & ~3;

const PADDING = new Uint8Array(3);

/** Lays out typed arrays after a JSON header, so that reading them back copies and parses nothing. */
export function packColumns(meta: unknown, columns: Columns): Uint8Array {
  const pieces = packedPieces(meta, columns);
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes;
}

/** The same bytes in pieces, of which the large ones are views of the arrays. */
export function packedPieces(meta: unknown, columns: Columns): Uint8Array[] {
  const arrays = Object.entries(columns);
  const layout = arrays.map(([name, array]) => [
    name,
    ARRAY_TYPES.findIndex((type) => array instanceof type),
    array.length,
  ]);
  const header = new TextEncoder().encode(JSON.stringify([meta, layout]));
  const pieces: Uint8Array[] = [];
  for (const { buffer, byteOffset, byteLength } of [Uint32Array.of(header.length), header, ...Object.values(columns)]) {
    pieces.push(new Uint8Array(buffer, byteOffset, byteLength));
    if (aligned(byteLength) > byteLength) pieces.push(PADDING.subarray(0, aligned(byteLength) - byteLength));
  }
  return pieces;
}

/** The arrays are views of `bytes`, which must start on a 4-byte boundary. Throws if the layout does not fit. */
export function unpackColumns<Meta, Stored>(bytes: Uint8Array): { meta: Meta; columns: Stored } {
  const length = new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(0, true);
  const [meta, layout] = JSON.parse(new TextDecoder().decode(bytes.subarray(4, 4 + length))) as [
    Meta,
    [string, number, number][],
  ];
  const columns: Record<string, NumberArray> = {};
  let at = 4 + aligned(length);
  for (const [name, type, count] of layout) {
    const array = new ARRAY_TYPES[type]!(bytes.buffer as ArrayBuffer, bytes.byteOffset + at, count);
    columns[name] = array;
    at += aligned(array.byteLength);
  }
  if (at !== bytes.length) throw new RangeError("packed columns do not match their length");
  return { meta, columns: columns as Stored };
}
