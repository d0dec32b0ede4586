import { findSymbols, type NodeId, type SymbolMatches } from "@fovea/graph";
import * as Effect from "effect/Effect";
import type { Finding, FocusRequest, Interpreter } from "../finding.ts";
import { isInSchemaFile, mayBeOfSchema } from "./signs.ts";

/** `orders`, `orders.note` or `public.orders.note`, perhaps after the word `table` or `column`. */
const NAME =
  /^(?:(?<word>table|column) )?(?<name>(?:[\p{L}_][\p{L}\d_]*(?:\.|::|#)){0,3}[\p{L}_][\p{L}\d_]*)(?: (?<after>table|column))?$/u;

/** What a query may say of a table or a column. */
export interface SchemaQuery {
  readonly name: string;
  /** It asks for nothing else. */
  readonly isExplicit: boolean;
  /** The symbols that have the name as it is written, and the likeliest of them that are not in SQL. */
  readonly matches: SymbolMatches | undefined;
  readonly symbols: readonly NodeId[];
}

export function schemaQueryOf(request: Pick<FocusRequest, "query" | "filters" | "snapshot">): SchemaQuery | undefined {
  const { query, filters } = request;
  const { graph } = request.snapshot;
  const { word, name, after } = NAME.exec(query)?.groups ?? {};
  if (name === undefined || filters.path || (filters.language ?? "sql") !== "sql") return undefined;
  if (filters.kind && filters.kind !== "table" && filters.kind !== "field") return undefined;
  const isExplicit = (word ?? after) !== undefined || filters.kind === "table";
  const found = findSymbols(graph, name, filters.kind === "field" ? filters : {});
  const matches = found?.how === "exact" ? found : undefined;
  const isOther = matches && !mayBeOfSchema(graph, name, matches);
  const symbols = (matches?.best ?? []).filter((node) => graph.language(graph.fileOf(node)) !== "sql");
  return isOther && !isExplicit ? undefined : { name, isExplicit, matches, symbols };
}

/** Loaded only for a name that may need it. */
export const loadSchemas: Effect.Effect<typeof import("./answer.ts")> = Effect.promise(() => import("./answer.ts"));

/** A table, a column, or a symbol that has one. */
export const asSchema: Interpreter = Effect.fnUntraced(function* (request: FocusRequest) {
  const asked = schemaQueryOf(request);
  if (!asked) return undefined;
  const { graph, earlyFor } = request.snapshot;
  if (!earlyFor) return yield* (yield* loadSchemas).schemaFinding(request, asked);
  // An early graph lacks the other migrations. With no match, the answer waits for the whole one.
  const mustWait = asked.isExplicit || earlyFor.some((name) => isInSchemaFile(graph, name));
  return mustWait ? ({ as: "miss", sheet: [], matches: [] } satisfies Finding) : undefined;
});
