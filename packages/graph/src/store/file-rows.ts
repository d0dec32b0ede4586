import {
  type Callable,
  conditionAt,
  Expressions,
  type FileFacts,
  hashText,
  type Header,
  LITERAL_KINDS,
  nameKey,
  Op,
  spellingKey,
  type SymbolFact,
  VARIADIC,
} from "@fovea/model";
import { packOf, templateOf } from "@fovea/rules";
import { selectorsOf } from "../link/templates/selectors.ts";
import { signatureShape } from "./shapes.ts";
import { emptyRows, type GrowingRows, type Rows } from "./tables.ts";
import { Flag, NODE_KINDS, type NodeKind } from "./vocabulary.ts";

export interface NodeRow {
  readonly kind: NodeKind;
  readonly name: string;
  readonly qualified?: string;
  readonly signature?: string;
  readonly doc?: string;
  readonly condition?: string;
  readonly line?: number;
  readonly endLine?: number;
  readonly parent?: number;
  readonly flags?: number;
  readonly digest?: number;
  readonly modifiers?: number | undefined;
  readonly header?: Header | undefined;
  readonly shape?: number;
  readonly required?: number;
  readonly accepted?: number;
}

/** Collects one block of nodes, with their text. */
export class NodeBlock {
  readonly nodes: GrowingRows<"nodes"> = emptyRows("nodes");
  readonly #texts: string[] = [];
  #bytes = 0;

  add(row: NodeRow): void {
    const { nodes } = this;
    const name = row.name;
    const isFile = row.kind === "file";
    const text = [name, row.qualified === name ? "" : row.qualified, row.signature, row.doc, row.condition].join("\0");
    this.#texts.push(text);
    this.#bytes += /^[\0-\x7f]*$/.test(text) ? text.length : new TextEncoder().encode(text).length;
    nodes.kind.push(NODE_KINDS.indexOf(row.kind));
    nodes.flags.push(row.flags ?? 0);
    nodes.parent.push(row.parent ?? 0);
    nodes.line.push(row.line ?? 0);
    nodes.endLine.push(row.endLine ?? 0);
    nodes.required.push(Math.min(row.required ?? 0, VARIADIC));
    nodes.accepted.push(Math.min(row.accepted ?? VARIADIC, VARIADIC));
    nodes.name.push(isFile ? 0 : hashText(name));
    nodes.spelling.push(isFile ? 0 : hashText(spellingKey(name)));
    nodes.digest.push(row.digest ?? 0);
    nodes.modifiers.push(row.modifiers ?? 0);
    nodes.header.push(row.header?.whole ?? 0);
    nodes.headerWords.push(row.header?.words ?? 0);
    nodes.parameters.push(row.header?.parameters ?? 0);
    nodes.result.push(row.header?.result ?? 0);
    nodes.shape.push(row.shape ?? 0);
    nodes.textEnd.push(this.#bytes);
  }

  get text(): Rows<"text"> {
    return { byte: new TextEncoder().encode(this.#texts.join("")) };
  }
}

export function qualifiedNames(symbols: readonly SymbolFact[]): string[] {
  const names: string[] = [];
  for (const { name, parent, ownerName } of symbols) {
    const outer = ownerName ?? (parent < 0 ? "" : names[parent]!);
    // Deep nesting would make names grow with the square of the depth.
    names.push(outer ? `${outer.length > 200 ? symbols[parent]?.name : outer}.${name}` : name);
  }
  return names;
}

/** The keys under which `Program.declaring` finds a file: top-level names, `Type.member`, `Type.` for a base, a framework's names, and selectors. */
export function declaredKeys(facts: FileFacts): string[] {
  const { symbols, conformances, names } = facts;
  const hasExtensions = packOf(facts.language)?.semantics.extensions === "parameter";
  const keys = conformances.map(({ typeName }) => `${typeName}.`);
  for (const { does, space, name } of names ?? []) if (does === "declares") keys.push(nameKey(space, name));
  for (const { name } of selectorsOf(facts)) keys.push(name);
  const template = templateOf(facts.language);
  // No other code can name what a template defines without importing it.
  if (template && !template.isComponent) return keys;
  for (const { name, kind, parent, ownerName, local } of symbols) {
    if (kind === "name") continue;
    const outer = parent < 0 ? undefined : symbols[parent];
    if (ownerName !== undefined) keys.push(hasExtensions ? extensionKey(name) : `${ownerName}.${name}`);
    else if (outer?.kind === "interface" && symbols[outer.parent]?.kind === "module")
      keys.push(`${outer.name}.${name}`);
    else if (!local && (!outer || outer.kind === "module")) keys.push(name);
  }
  return keys;
}

/** The key of the extension methods of a name, whatever they extend. */
export const extensionKey = (name: string): string => `.${name}`;

type FileRows = {
  readonly [Name in "nodes" | "text" | "literals" | "words" | "zones" | "masks" | "declared"]: Rows<Name>;
};

/** The rows that depend on one file alone. */
export function fileRows(facts: FileFacts): FileRows {
  const block = new NodeBlock();
  const expressions = new Expressions(facts.expressions);
  const qualified = qualifiedNames(facts.symbols);
  const pack = packOf(facts.language);
  const hasShapes = pack?.semantics.structuralInterfaces;
  const isTestModule = ({ kind, name }: SymbolFact): boolean =>
    kind === "module" && !!pack?.tooling.testModules?.test(name);
  const { namespace, doc, lines, digest, manifest } = facts;
  block.add({
    kind: "file",
    name: namespace,
    signature: manifest ? JSON.stringify(manifest) : "",
    doc,
    line: 1,
    endLine: Math.max(lines, 1),
    digest,
  });
  for (let index = 0; index < facts.symbols.length; index++) {
    const symbol = facts.symbols[index]!;
    const first = callableOf(expressions, symbol);
    block.add({
      kind: symbol.kind,
      name: symbol.name,
      qualified: qualified[index]!,
      signature: symbol.signature,
      modifiers: symbol.modifiers,
      header: symbol.header,
      doc: symbol.doc,
      condition: conditionAt(facts.conditions, symbol.line),
      line: symbol.line,
      endLine: symbol.endLine,
      digest: symbol.digest,
      parent: symbol.parent + 1,
      flags: flagsOf(symbol) | (isTestModule(symbol) ? Flag.test : block.nodes.flags[symbol.parent + 1]! & Flag.test),
      required: first?.required ?? 0,
      accepted: first?.accepted ?? VARIADIC,
      shape: first && hasShapes ? signatureShape(expressions, first) : 0,
    });
  }
  return {
    nodes: block.nodes,
    text: block.text,
    literals: {
      hash: facts.literals.map(({ text, kind }) => hashText(kind === "sql" ? spellingKey(text) : text)),
      kind: facts.literals.map(({ kind }) => LITERAL_KINDS.indexOf(kind)),
      line: facts.literals.map(({ line }) => line),
    },
    words: { entry: facts.words },
    zones: { byte: facts.zones },
    masks: { place: facts.masks ?? [] },
    declared: { key: [...new Set(declaredKeys(facts).map((key) => hashText(key)))] },
  };
}

/** A function's first signature, with the fewest and most arguments that any of its signatures takes. */
function callableOf(x: Expressions, { value = 0, overloads }: SymbolFact): Callable | undefined {
  if (!overloads) return x.op(value) === Op.function ? x.callable(value) : undefined;
  const all = [value, ...overloads].filter((expr) => x.op(expr) === Op.function).map((expr) => x.callable(expr));
  const required = Math.min(...all.map((one) => one.required));
  return all[0] && { ...all[0], required, accepted: Math.max(...all.map((one) => one.accepted)) };
}

const flagsOf = (symbol: SymbolFact): number =>
  (symbol.exported ? Flag.exported : 0) |
  (symbol.local ? Flag.local : 0) |
  (symbol.abstract ? Flag.abstract : 0) |
  (symbol.optional ? Flag.optional : 0) |
  (symbol.overloads ? Flag.overloaded : 0) |
  (symbol.assigned ? Flag.assigned : 0) |
  (symbol.getter ? Flag.getter : 0);
