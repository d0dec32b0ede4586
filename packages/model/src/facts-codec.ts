import { packColumns, unpackColumns } from "./binary.ts";
import type { FileFacts, SymbolFact } from "./facts.ts";

type FactsHeader = Omit<FileFacts, "expressions" | "words" | "zones"> & { readonly strings: readonly string[] };
type FactsColumns = Pick<FileFacts["expressions"], "rows" | "lists"> & Pick<FileFacts, "words" | "zones">;
/** Has every key, so that a field which is added to a fact cannot be forgotten here. */
type Whole<Fact> = { readonly [Key in keyof Required<Fact>]: Fact[Key] };

export function encodeFacts({ expressions: { rows, lists, strings }, words, zones, ...rest }: FileFacts): Uint8Array {
  return packColumns({ ...rest, strings } satisfies FactsHeader, { rows, lists, words, zones });
}

/** Every file and symbol comes back with all its keys in one order, which makes the linker's reads of them fast. */
export function decodeFacts(bytes: Uint8Array): FileFacts {
  const { meta, columns } = unpackColumns<FactsHeader, FactsColumns>(bytes);
  const {
    language,
    lines,
    doc,
    namespace,
    digest,
    generated,
    fault,
    manifest,
    imports,
    exports,
    conformances,
    literals,
    anchors,
  } = meta;
  const symbols = Array.from(meta.symbols, wholeSymbol);
  const expressions = { rows: columns.rows, lists: columns.lists, strings: meta.strings };
  const { words, zones } = columns;
  return {
    language,
    lines,
    doc,
    namespace,
    digest,
    generated,
    fault,
    manifest,
    conditions: meta.conditions,
    names: meta.names,
    caseLists: meta.caseLists,
    symbols,
    imports,
    exports,
    conformances,
    literals,
    anchors,
    expressions,
    words,
    zones,
    masks: meta.masks,
  } satisfies Whole<FileFacts>;
}

/** A copy with every key. */
export const wholeSymbol = (symbol: SymbolFact): Whole<SymbolFact> => ({
  name: symbol.name,
  kind: symbol.kind,
  line: symbol.line,
  endLine: symbol.endLine,
  parent: symbol.parent,
  signature: symbol.signature,
  header: symbol.header,
  modifiers: symbol.modifiers,
  doc: symbol.doc,
  digest: symbol.digest,
  exported: symbol.exported,
  local: symbol.local,
  abstract: symbol.abstract,
  optional: symbol.optional,
  overloads: symbol.overloads,
  assigned: symbol.assigned,
  static: symbol.static,
  getter: symbol.getter,
  owner: symbol.owner,
  ownerName: symbol.ownerName,
  contract: symbol.contract,
  type: symbol.type,
  value: symbol.value,
  primaryConstructor: symbol.primaryConstructor,
  bases: symbol.bases,
  typeParameters: symbol.typeParameters,
  decorators: symbol.decorators,
});
