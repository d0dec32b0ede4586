import { anyKind, childAfter, optional, type SyntaxRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const RECORDS = ["struct_declaration", "union_declaration", "opaque_declaration"];
const ENUMS = ["enum_declaration", "error_set_declaration"];
const IMPORT = { kind: "builtin_function", regex: "^@import\\b" };
const IMPORT_SOURCE = { ...IMPORT, has: { kind: "arguments", has: { kind: "string", pattern: "$SOURCE" } } };
const THIS = { kind: "builtin_function", regex: "^@This\\b" };
const AT_TOP = { inside: { kind: "source_file" } };
const IN_BLOCK = { inside: { kind: "block" } };
/** The grammar has this node for an assignment too. */
const DECLARES = { has: { regex: "^(const|var)$" } };
const HOLDS_NO_VALUE = {
  has: {
    any: [
      anyKind(...RECORDS, ...ENUMS),
      IMPORT,
      THIS,
      { kind: "field_expression", has: { field: "object", ...IMPORT } },
    ],
  },
};

const declaration = { kinds: ["variable_declaration"] } as const;
const variable = { ...declaration, fact: "variable", parts: { name: "@identifier", type: "type?" } } as const;
const isVariable = [DECLARES, { not: HOLDS_NO_VALUE }, optional(childAfter("=", "$VALUE"))];

/** The name at a position in `|a, b|`, and what it is taken from. */
const captured = (position: number, value?: object): SyntaxRule["where"] & object => ({
  all: [
    ...(value ? [{ has: { ...value, pattern: "$VALUE" } }] : []),
    { has: { kind: "payload", has: { nthChild: position, pattern: "$PATTERN" } } },
  ],
});
const capture = { fact: "variable", scope: "node" } as const;
const LOOPS = ["for_statement", "for_expression"];

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    strings: [{ open: '"' }, { open: "'" }],
    patterns: [{ starts: "\\", pattern: String.raw`\\\\(?<text>.*)`, is: "string" }],
    nameCharacters: "@",
    layout: { lineBreaks: "free", spaces: "free", trailingCommas: ")}" },
    keywords: words(`align allowzero and asm break callconv catch comptime const continue defer else enum errdefer error
      export extern false fn for if inline noalias noinline null opaque or orelse packed pub return struct switch test
      threadlocal true try undefined union unreachable var volatile while`),
    operators: [".?.", ".*.", ".?", ".*"],
  },
  syntax: {
    forms: ["call", "index", "slice-type"],
    memberOperators: [".", ".?.", ".*."],
    selfType: ["@This"],
    parameters: "colon",
    modifiers: words("pub export extern inline comptime noalias const volatile"),
    functionTypes: ["fn"],
    moduleCalls: ["@import"],
    typeJoiners: [],
  },
  rules: [
    {
      id: "function",
      fact: "function",
      kinds: ["function_declaration"],
      parts: { name: "name", params: "@parameters", type: "type>ok|type", body: "body?" },
    },
    {
      id: "test",
      fact: "module",
      kinds: ["test_declaration"],
      where: { all: [{ has: { regex: "^test$", pattern: "$$NAME" } }, { has: { kind: "block", pattern: "$BODY" } }] },
    },
    {
      id: "struct",
      fact: "class",
      ...declaration,
      parts: { name: "@identifier" },
      where: { has: anyKind(...RECORDS) },
    },
    { id: "enum", fact: "type", ...declaration, parts: { name: "@identifier" }, where: { has: anyKind(...ENUMS) } },
    {
      id: "unnamed-struct",
      fact: "class",
      kinds: RECORDS,
      where: { not: { inside: { kind: "variable_declaration" } } },
    },
    { id: "import", fact: "import", ...declaration, parts: { alias: "@identifier" }, where: { has: IMPORT_SOURCE } },
    {
      id: "import-name",
      fact: "import",
      ...declaration,
      parts: { alias: "@identifier" },
      where: {
        has: {
          kind: "field_expression",
          all: [{ has: { field: "object", ...IMPORT_SOURCE } }, { has: { field: "member", pattern: "$NAME" } }],
        },
      },
    },
    {
      id: "own-file",
      fact: "import",
      ...declaration,
      parts: { alias: "@identifier", source: "@builtin_function>@builtin_identifier" },
      where: { has: THIS, ...AT_TOP },
    },
    {
      id: "own-type",
      fact: "type",
      ...declaration,
      parts: { name: "@identifier", type: "@builtin_function" },
      where: { has: THIS, not: AT_TOP },
    },
    {
      id: "field",
      fact: "variable",
      kinds: ["container_field"],
      parts: { name: "name", type: "type?" },
      where: { not: AT_TOP },
      property: true,
    },
    {
      id: "file-field",
      fact: "variable",
      kinds: ["container_field"],
      parts: { name: "name", type: "type" },
      where: AT_TOP,
      property: true,
      exported: true,
    },
    { id: "constant", ...variable, where: { all: isVariable, not: IN_BLOCK } },
    { id: "local", ...variable, where: { all: isVariable, ...IN_BLOCK }, local: true },
    { id: "element", ...capture, kinds: LOOPS, where: captured(1, { nthChild: 1 }), from: "element" },
    { id: "second-element", ...capture, kinds: LOOPS, where: captured(2), from: "unknown" },
    {
      id: "optional",
      ...capture,
      kinds: ["if_statement", "if_expression", "while_statement", "while_expression"],
      where: captured(1, { field: "condition" }),
    },
    {
      id: "caught",
      ...capture,
      kinds: ["catch_expression", "else_clause", "switch_case", "errdefer_statement"],
      where: captured(1),
      from: "unknown",
    },
  ],
};
