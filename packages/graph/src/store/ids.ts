// Each is a position in one generation of a graph. A plain number can stand for either, but never one for the other.
export type NodeId = number & { readonly id?: "node" };
export type FileId = number & { readonly id?: "file" };

/** No node or file. Ids are kept in typed arrays, which cannot hold `undefined`. */
export const NONE = -1;
