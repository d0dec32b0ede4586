import { SYMBOL_KINDS } from "@fovea/model";

export const NODE_KINDS = [...SYMBOL_KINDS, "file", "anchor"] as const;
export type NodeKind = (typeof NODE_KINDS)[number];

export const Flag = {
  exported: 1,
  local: 2,
  abstract: 4,
  optional: 8,
  overloaded: 16,
  assigned: 32,
  getter: 64,
  test: 128,
} as const;
export type Flag = keyof typeof Flag;

export const EDGE_KINDS = [
  "calls",
  /** From a construction, which `calls` the type, to the method that it runs. */
  "constructs",
  /** A guess, shown with a `?`. */
  "may-call",
  /** Names a type, reads or writes a variable or field, or passes a function as a value. */
  "uses",
  "imports",
  "inherits",
  /** From a type to its interface, and from a method to the one that it implements or overrides. */
  "implements",
  /** From a type to a member written outside it. */
  "contains",
  /** From a route or rpc to its handler. */
  "handled-by",
  /** From client code to the route or rpc that it asks. */
  "requests",
  /** From a contract, or the code that registers a handler, to its anchor. */
  "declares",
  /** From a field to a function that is put in it, which a call through the field may run. */
  "may-hold",
] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

/** How an edge is known. */
export const EVIDENCE = [
  "scope",
  "import",
  "package",
  "receiver-type",
  "expected-type",
  "alias",
  "declaration",
  "method-set",
  "overload",
  "rule",
  "discovered",
  /** A client that only probably asks for the route; its anchor site says why. */
  "guess",
  /** A name that a framework looks up, such as a template's or a callback's. */
  "convention",
  /** A query of a generated client names a model or field, to read it or to write it. */
  "query",
  "mutation",
] as const;
export type Evidence = (typeof EVIDENCE)[number];

/**
 * Why a use of a name leads to no definition. What is `undeclared` is a name of a framework's, and is kept under its `nameKey`.
 * It is only perhaps so where some names of its space are computed.
 */
export const DOUBTS = [
  "type-unknown",
  "import-unresolved",
  "no-such-member",
  "not-exported",
  "unbound",
  "undeclared",
  "perhaps-undeclared",
] as const;
export type DoubtReason = (typeof DOUBTS)[number];

/** Stands for the argument count of a use that is no call, and of a call whose arguments cannot be counted. */
export const NOT_A_CALL = 255;
export const UNCOUNTED = 254;

/**
 * What a name is that has neither an edge nor a doubt. `library` is named through an import from outside, `built-in` is a
 * member of the language's own types, and `library-value` a member of something that a library made. An `export` is
 * the file's own definition, in a list of what the file offers.
 */
export const UNLINKED_KINDS = ["local", "key", "library", "built-in", "library-value", "export"] as const;
export type UnlinkedKind = (typeof UNLINKED_KINDS)[number];
