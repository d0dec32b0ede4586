import { type Columns, type NumberArray, packedPieces, unpackColumns } from "@fovea/model";
import { Graph, type GraphData } from "./graph.ts";
import type { TableName, Tables } from "./tables.ts";

/** A graph is stored in parts, so that an answer loads only the tables it reads. */
export const GRAPH_PARTS = {
  core: ["nodes", "text", "edges", "doubts", "literals", "masks"],
  search: ["words", "unlinked", "zones"],
  linking: ["declared", "reads", "notes"],
} as const satisfies Record<string, readonly TableName[]>;
export type GraphPart = keyof typeof GRAPH_PARTS;

type Meta = Omit<GraphData, "tables">;

export function encodeGraphPart({ data: { tables, ...meta } }: Graph, part: GraphPart): Uint8Array[] {
  const columns = GRAPH_PARTS[part].flatMap((table) =>
    Object.entries(tables[table]).map(([column, values]) => [`${table}.${column}`, values]),
  );
  return packedPieces(part === "core" ? meta : { generation: meta.generation }, Object.fromEntries(columns) as Columns);
}

/** Opens a core part, or adds another part to an open graph. Undefined if the bytes are damaged or of another generation. */
export function decodeGraphPart(bytes: Uint8Array, onto?: Graph): Graph | undefined {
  try {
    const { meta, columns } = unpackColumns<Meta, Columns>(bytes);
    if (onto && meta.generation !== onto.generation) return undefined;
    const tables: Record<string, Record<string, NumberArray>> = {};
    for (const [key, values] of Object.entries(columns)) {
      const [table = "", column = ""] = key.split(".");
      (tables[table] ??= {})[column] = values;
    }
    return new Graph({ ...(onto?.data ?? meta), tables: { ...onto?.tables, ...tables } as Tables });
  } catch {
    return undefined;
  }
}

export const hasGraphPart = ({ tables }: Graph, part: GraphPart): boolean =>
  GRAPH_PARTS[part].every((table) => table in tables);
