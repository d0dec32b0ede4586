import { anyKind, scopeRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const IS_LOCAL = { regex: "^local\\b" };
const FUNCTION_ON_TABLE = {
  kind: "assignment_statement",
  all: [
    { has: { kind: "variable_list", regex: "^\\w+\\.\\w+$" } },
    { has: { kind: "expression_list", has: { kind: "function_definition" } } },
  ],
};
const signature = { name: "name", params: "parameters" };
const DECLARATION = { ...anyKind("variable_declaration", "function_declaration"), ...IS_LOCAL };

export const notation: Notation = {
  lexicon: {
    lineComments: ["--", "#!"],
    strings: [{ open: '"' }, { open: "'" }],
    patterns: [
      { starts: "-", pattern: String.raw`--\[(=*)\[(?<text>[^]*?)(?:\]\1\]|$)`, is: "comment" },
      { starts: "[", pattern: String.raw`\[(=*)\[(?<text>[^]*?)(?:\]\1\]|$)`, is: "string" },
    ],
    layout: {
      lineBreaks: "free",
      spaces: "free",
      trailingCommas: "}",
      eitherQuote: true,
      directives: "luacheck:|@diagnostic",
    },
    keywords: words(
      "and break do else elseif end false for function goto if in local nil not or repeat return then true until while",
    ),
    operators: ["~="],
    blockEnd: "end",
  },
  syntax: {
    forms: ["call", "index", "bare-tuple"],
    memberOperators: [".", ":"],
    self: ["self"],
    sequentialScopes: true,
    parameters: "untyped",
    labels: "equals",
    moduleCalls: ["require"],
  },
  rules: [
    { id: "local-function", fact: "function", kinds: ["function_declaration"], parts: signature, where: IS_LOCAL },
    {
      id: "function",
      fact: "function",
      kinds: ["function_declaration"],
      parts: signature,
      where: { not: IS_LOCAL },
      exported: true,
    },
    {
      id: "assigned-function",
      fact: "function",
      kinds: ["assignment_statement"],
      parts: { name: "@variable_list", params: "@expression_list>value>parameters" },
      where: FUNCTION_ON_TABLE,
      exported: true,
    },
    {
      id: "lambda",
      fact: "function",
      kinds: ["function_definition"],
      parts: { params: "parameters" },
      where: { not: { inside: { inside: FUNCTION_ON_TABLE } } },
    },
    {
      id: "table-function",
      fact: "variable",
      kinds: ["field"],
      parts: { name: "name", value: "value" },
      where: { has: { kind: "function_definition" } },
      property: true,
    },
    {
      id: "local",
      fact: "variable",
      kinds: ["variable_declaration"],
      parts: {
        pattern: "@assignment_statement>@variable_list|@variable_list",
        value: "@assignment_statement>@expression_list?",
      },
    },
    {
      id: "global",
      fact: "variable",
      kinds: ["assignment_statement"],
      parts: { name: "@variable_list>@identifier", value: "@expression_list" },
      where: { inside: { kind: "chunk" } },
      scope: "function",
      exported: true,
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["for_statement"],
      parts: { pattern: "clause>@variable_list|clause>name" },
      scope: "node",
      from: "unknown",
    },
    scopeRule("block", ["block"], {
      has: DECLARATION,
      not: { inside: anyKind("function_declaration", "function_definition", "repeat_statement") },
    }),
    // The test after `until` still sees them.
    scopeRule("repeat", ["repeat_statement"], { has: { kind: "block", has: DECLARATION } }),
    {
      id: "module-value",
      fact: "export",
      kinds: ["return_statement"],
      parts: { value: "@expression_list" },
      where: { inside: { kind: "chunk" } },
      name: "=",
    },
    { id: "arguments", fact: "arguments", kinds: ["arguments"], where: { not: { regex: "^\\(" } } },
  ],
};
