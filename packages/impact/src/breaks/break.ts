import { type Graph, hierarchyOf, type NodeId } from "@fovea/graph";
import { type Expr, Expressions, type FileFacts, Op, type SymbolFact } from "@fovea/model";
import { type BreakRules, breakRulesOf, packOf, type Semantics } from "@fovea/rules";
import type { Pairing } from "../pairing.ts";
import type { SymbolChange } from "../symbol-changes.ts";

/** `old` is a node of the old graph. Every other node is one of the new. */
export type BreakCause =
  /** A symbol or a file is gone, or is `now` under another name or in another place. */
  | { readonly is: "gone"; readonly old: NodeId; readonly now?: NodeId }
  /** It is where it was, but the name no longer leads to it: an export, an import or a receiver's type changed. */
  | { readonly is: "out-of-reach"; readonly now: NodeId }
  /** The function takes other arguments. */
  | { readonly is: "arguments"; readonly now: NodeId }
  /** A new call does not fit a function that takes the arguments that it always took. */
  | { readonly is: "miscalled"; readonly now: NodeId }
  /** New code names a module or a definition that neither side has. */
  | {
      readonly is: "unknown";
      readonly name: string;
      readonly lacks: "module" | "export" | "member" | "name" | "declaration" | "layout";
      /** The file that would define it. */
      readonly home?: string;
    }
  /** The type that the break is `within` lacks a member of `contract`, or has it with another signature. */
  | { readonly is: "lacks" | "differs"; readonly member: NodeId; readonly contract: NodeId }
  /** A variable's object has lost this key. */
  | { readonly is: "key"; readonly name: string; readonly now: NodeId }
  /** A `match` has no arm for this new case. */
  | { readonly is: "case"; readonly now: NodeId }
  /** A route or rpc is no longer offered. */
  | { readonly is: "anchor"; readonly id: string };

/** Why a break is less than certain. */
export type BreakDoubt =
  | "type-unknown"
  | "syntax-error"
  | "defined-elsewhere"
  | "dynamic"
  | "unchecked-language"
  | "not-built-here"
  | "call-unclear"
  | "base-unknown"
  | "use-unproven"
  | "request-unclear"
  | "registration-unclear";

/** A line of the new graph that no longer fits. */
export interface Break {
  readonly file: number;
  readonly line: number;
  /** The symbol, or file, that the line is in. */
  readonly within: NodeId;
  readonly cause: BreakCause;
  /** Absent when it is certain. */
  readonly doubt?: BreakDoubt | undefined;
}

export interface Sides extends Pairing {
  readonly before: Graph;
  readonly after: Graph;
  readonly symbols: readonly SymbolChange[];
  readonly facts: (graph: Graph, file: number) => FileFacts | undefined;
}

/** What makes a break certain in a file's language. None for a language in which no break is. */
export const rulesAt = (graph: Graph, file: number): BreakRules | undefined => breakRulesOf(graph.language(file));

export const semanticsAt = (graph: Graph, file: number): Semantics | undefined =>
  packOf(graph.language(file))?.semantics;

/** What casts doubt on any break in `file` whose cause lies in the file `source` of the new graph. */
export function generalDoubt(after: Graph, file: number, source: number): BreakDoubt | undefined {
  if (after.data.files.faults[source]) return "syntax-error";
  const rules = rulesAt(after, file);
  if (!rules) return "unchecked-language";
  const isApart = ["example", "docs", "vendored"].includes(after.role(file)) && !rules.buildsAllFolders;
  return isApart && file !== source ? "not-built-here" : undefined;
}

export function factOf({ facts }: Sides, graph: Graph, node: NodeId): SymbolFact | undefined {
  const file = graph.fileOf(node);
  return facts(graph, file)?.symbols[node - graph.fileNode(file) - 1];
}

export const isSameContent = ({ before, after, fileBefore }: Sides, file: number): boolean =>
  before.data.files.keys[fileBefore[file]!] === after.data.files.keys[file];

/** Whether an expression ends in a name, which `Expressions.text` gives. */
export const isNamed = (x: Expressions, expr: Expr): boolean =>
  ([Op.member, Op.symbol, Op.import, Op.free] as Op[]).includes(x.op(expr));

export const stillExists = ({ before, after, nodeNow }: Sides, old: NodeId): boolean =>
  nodeNow[old]! >= 0 && after.name(nodeNow[old]!) === before.name(old);

/** Whether a type holds it. An extension is written outside the type that it extends, and is no member. */
export function isMemberOfType(graph: Graph, node: NodeId): boolean {
  if (graph.kind(node) !== "method" && graph.kind(node) !== "field") return false;
  const owner = graph.owner(node);
  if (!["class", "interface", "type"].includes(graph.kind(owner))) return false;
  return (
    !semanticsAt(graph, graph.fileOf(node))?.extensions ||
    graph.qualifiedName(node) === `${graph.qualifiedName(graph.parent(node))}.${graph.name(node)}`
  );
}

/** Whether all of a type's bases are the repository's own, or among these. */
export function hasOnlyBases(sides: Sides, type: NodeId, names: readonly string[]): boolean {
  const { after } = sides;
  return [type, ...hierarchyOf(after, type, "up")].every((layer) => {
    const facts = sides.facts(after, after.fileOf(layer));
    if (!facts) return false;
    const x = new Expressions(facts.expressions);
    const known = hierarchyOf(after, layer, "up").map((base) => after.name(base));
    return (factOf(sides, after, layer)?.bases ?? []).every((base) => {
      const named = x.op(base) === Op.generic || x.op(base) === Op.index ? x.first(base) : base;
      return isNamed(x, named) && (names.includes(x.text(named)) || known.includes(x.text(named)));
    });
  });
}
