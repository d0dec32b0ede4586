import type { Graph, NodeId } from "@fovea/graph";
import { type Expr, type Expressions, type FileFacts, Op, type SymbolFact } from "@fovea/model";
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
      readonly lacks: "module" | "export" | "member" | "name" | "declaration";
    }
  /** The type that the break is `within` lacks a member of `contract`, or has it with another signature. */
  | { readonly is: "lacks" | "differs"; readonly member: NodeId; readonly contract: NodeId }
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
