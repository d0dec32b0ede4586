import { anyKind, scopeRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const generics = "@type_parameters?";
const header = { name: "name", generics, params: "@class_parameters?", bases: "@extends_clause?", body: "body?" };
const AS_ARGUMENT = { inside: { kind: "call_expression", field: "arguments" } };

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    nestedComments: true,
    strings: [
      { open: '"""', multiline: true, raw: true },
      { open: 's"""', close: '"""', multiline: true, raw: true, interpolation: "${" },
      { open: 's"', close: '"', interpolation: "${" },
      { open: '"' },
      { open: "`" },
      { open: "'", character: true },
    ],
    layout: {
      spaces: "balanced",
      alignsAfter: [],
      trailingCommas: ")]}",
      directives: "^//> ",
    },
    keywords:
      words(`_ abstract case catch class def do else enum extends false final finally for given if implicit import lazy
      match new null object override package private protected return sealed then throw trait true try type val var while
      with yield`),
    operators: ["<-", "<:"],
  },
  syntax: {
    forms: ["call", "tight-index", "trailing-lambda", "tagged-string", "qualified-self", "constant-pattern"],
    memberOperators: ["."],
    self: ["this"],
    super: ["super"],
    parameters: "colon",
    modifierWords: [["private", "private"]],
    modifiers: words("val var implicit using private protected override"),
    generics: "[",
  },
  rules: [
    { id: "package", fact: "namespace", kinds: ["package_clause"], parts: { name: "name" }, scope: "block" },
    { id: "import", fact: "import-path", kinds: ["import_declaration"], parts: { source: "path" } },
    { id: "class", fact: "class", kinds: ["class_definition", "object_definition"], parts: header, property: true },
    { id: "trait", fact: "interface", kinds: ["trait_definition"], parts: header },
    { id: "enum", fact: "type", kinds: ["enum_definition"], parts: header },
    { id: "enum-case", fact: "variable", kinds: ["simple_enum_case", "full_enum_case"], parts: { name: "name" } },
    { id: "alias", fact: "type", kinds: ["type_definition"], parts: { name: "name", type: "type" } },
    {
      id: "anonymous-class",
      fact: "class",
      kinds: ["instance_expression"],
      parts: { bases: "@type_identifier|@generic_type?", body: "@template_body" },
      extent: "body",
    },
    {
      id: "function",
      fact: "function",
      kinds: ["function_definition", "function_declaration"],
      parts: { name: "name", generics, params: "@parameters?", type: "return_type?", body: "body?" },
    },
    {
      id: "later-parameter",
      fact: "variable",
      kinds: ["parameter"],
      parts: { name: "name", type: "type" },
      where: { inside: { kind: "parameters", follows: { kind: "parameters" } } },
      scope: "function",
      local: true,
    },
    {
      id: "lambda",
      fact: "function",
      kinds: ["lambda_expression"],
      parts: { params: "parameters" },
      where: { not: { inside: { kind: "block", ...AS_ARGUMENT } } },
    },
    {
      id: "block-argument",
      fact: "function",
      kinds: ["block", "case_block"],
      parts: { params: "@lambda_expression>parameters?" },
      where: AS_ARGUMENT,
    },
    {
      id: "value",
      fact: "variable",
      kinds: ["val_definition", "var_definition", "val_declaration", "var_declaration"],
      parts: { pattern: "pattern|name", type: "type?", value: "value?" },
    },
    { id: "generator", fact: "variable", kinds: ["enumerator"], parts: { name: "@identifier" }, local: true },
    {
      id: "case",
      fact: "variable",
      kinds: ["case_clause"],
      parts: { pattern: "pattern" },
      scope: "node",
      from: "unknown",
    },
    { id: "comprehension", fact: "scope", kinds: ["for_expression"] },
    scopeRule("block", ["indented_block", "case_clause"], { has: anyKind("val_definition", "var_definition") }),
    { id: "annotation", fact: "decorator", kinds: ["annotation"] },
  ],
};
