import { OPEN_ENDED } from "../layout.ts";
import { anyKind, scopeRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const signature = { params: "parameters", type: "result?", body: "body?" };
const typeIs = (kind: string) => ({ has: { field: "type", kind } });
const INITIALISED = { has: { field: "initializer", kind: "short_var_declaration" } };
const DECLARATION = anyKind("short_var_declaration", "var_declaration", "const_declaration", "type_declaration");

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    strings: [{ open: '"' }, { open: "'" }, { open: "`", multiline: true, raw: true }],
    layout: {
      lineBreaks: { freeAfter: [...OPEN_ENDED, "+", ":="], optionalSemicolons: true },
      spaces: "free",
      trailingCommas: ")]}",
      directives: String.raw`^//(?:[a-z\d]+:\S|export |extern |line |nolint|sys)|^// *\+\w|^// *(?:Unordered o|O)utput:|^/\*line `,
      commentsAreCodeBefore: 'import "C"',
    },
    keywords: words(`break case chan const continue default defer else fallthrough false for func go goto if import
      interface map nil package range return select struct switch true type var`),
    operators: ["<-"],
  },
  syntax: {
    forms: [
      "call",
      "index",
      "composite-literal",
      "type-call",
      "type-assertion",
      "bare-tuple",
      "slice-type",
      "map-type",
      "struct-type",
      "result-list",
    ],
    memberOperators: ["."],
    sequentialScopes: true,
    parameters: "name-first",
    jumps: ["break", "continue", "goto"],
    modifiers: ["type", "var", "const"],
    synonymTypes: ["uint8", "int32", "interface"],
    generics: "[",
    functionTypes: ["func"],
    typeCalls: ["make", "new"],
  },
  // The grammar wants a type in `new(…)`, which may hold a value. A plain call takes all but the types written out.
  disguises: [
    {
      pattern: String.raw`\bnew(?=\((?!\**(?:(?:\[|map\[|chan\b|<-)[^{()]{0,200}(?:\)|(?:struct|interface|func)\b)|(?:struct|interface|func)\b)))`,
      filler: "n",
    },
  ],
  rules: [
    { id: "package", fact: "namespace", kinds: ["package_clause"], parts: { name: "@package_identifier" } },
    {
      id: "function",
      fact: "function",
      kinds: ["function_declaration"],
      parts: { name: "name", generics: "type_parameters?", ...signature },
    },
    {
      id: "method",
      fact: "function",
      kinds: ["method_declaration"],
      parts: { receiver: "receiver", name: "name", ...signature },
      property: true,
    },
    {
      id: "interface-method",
      fact: "function",
      kinds: ["method_elem"],
      parts: { name: "name", params: "parameters", type: "result?" },
      property: true,
      abstract: true,
    },
    { id: "literal", fact: "function", kinds: ["func_literal"], parts: signature },
    {
      id: "struct",
      fact: "class",
      kinds: ["type_spec"],
      parts: { name: "name", generics: "type_parameters?", body: "type>@field_declaration_list" },
    },
    {
      id: "interface",
      fact: "interface",
      kinds: ["type_spec"],
      parts: { name: "name", generics: "type_parameters?" },
      where: typeIs("interface_type"),
    },
    {
      id: "named-type",
      fact: "type",
      kinds: ["type_spec", "type_alias"],
      parts: { name: "name", generics: "type_parameters?", type: "type" },
      where: { not: { any: [typeIs("struct_type"), typeIs("interface_type")] } },
    },
    {
      id: "field",
      fact: "variable",
      kinds: ["field_declaration"],
      parts: { name: "name", type: "type" },
      property: true,
    },
    {
      id: "embedded-field",
      fact: "base",
      kinds: ["field_declaration"],
      parts: { type: "type" },
      where: { not: { has: { kind: "field_identifier" } } },
      property: true,
    },
    { id: "embedded-interface", fact: "base", kinds: ["type_elem"], where: { inside: { kind: "interface_type" } } },
    {
      id: "variable",
      fact: "variable",
      kinds: ["var_spec", "const_spec"],
      parts: { name: "name", type: "type?", value: "value?" },
    },
    scopeRule("header", ["if_statement", "expression_switch_statement", "type_switch_statement", "for_statement"], {
      any: [INITIALISED, { has: { kind: "for_clause", ...INITIALISED } }],
    }),
    scopeRule("case", ["expression_case", "type_case", "communication_case", "default_case"], {
      any: [{ has: { kind: "receive_statement" } }, { has: { kind: "statement_list", has: DECLARATION } }],
    }),
    {
      id: "short-variable",
      fact: "variable",
      kinds: ["short_var_declaration", "receive_statement"],
      parts: { pattern: "left", value: "right" },
    },
    {
      id: "range",
      fact: "variable",
      kinds: ["for_statement"],
      parts: { pattern: "@range_clause>left", value: "@range_clause>right" },
      scope: "node",
      from: "entry",
    },
    {
      id: "type-switch",
      fact: "variable",
      kinds: ["type_switch_statement"],
      parts: { pattern: "alias" },
      scope: "node",
      typeCases: true,
    },
    { id: "import", fact: "import", kinds: ["import_spec"], parts: { alias: "name?", source: "path" }, binds: "last" },
  ],
};
