import { anyKind, childAfter, innerCommas, optional, scopeRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const header = {
  name: "name",
  generics: "@type_parameter_list?",
  params: "@parameter_list?",
  bases: "@base_list?",
  body: "body?",
};
const path = { source: "@qualified_name|@identifier" };
const GLOBAL = { regex: "^global\\b" };
const ALIASED = { has: { regex: "^=$" } };
const declarator = (via: string) => ({
  parts: { type: `${via}type`, name: `${via}@variable_declarator>name` },
  value: { has: { kind: "variable_declarator", ...childAfter("=", "$VALUE") } },
});
const [field, local] = [declarator("@variable_declaration>"), declarator("")];
const DECLARATION = anyKind(
  "variable_declaration",
  "declaration_pattern",
  "declaration_expression",
  "catch_declaration",
);

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    strings: [
      { open: '"""', multiline: true, raw: true },
      { open: '@"', close: '"', multiline: true, raw: true },
      ...['$@"', '@$"'].map((open) => ({ open, close: '"', multiline: true, raw: true, interpolation: "{" })),
      { open: '$"""', close: '"""', multiline: true, raw: true, interpolation: "{" },
      { open: '$"', close: '"', interpolation: "{" },
      { open: '"' },
      { open: "'" },
    ],
    patterns: [
      {
        starts: "#",
        pattern: "# *(?:if|elif|else|endif|region|endregion|pragma|nullable|define|warning|error)\\b.*",
        is: "space",
      },
      { starts: "g", pattern: "global::(?<text>\\w+)", is: "rooted" },
    ],
    keywords:
      words(`abstract await break case catch class const continue default delegate do else enum event false finally
      for foreach if in interface internal is lock namespace new null out override private protected public readonly ref
      return sealed static struct switch throw true try typeof using var virtual void while`),
  },
  syntax: {
    forms: [
      "call",
      "index",
      "angle-arguments",
      "array-suffix",
      "non-null",
      "prefix-cast",
      "brace-list",
      "array-creation",
      "object-initialiser",
      "declarator-list",
      "target-typed-new",
      "parameter-attribute",
    ],
    memberOperators: [".", "?."],
    self: ["this"],
    super: ["base"],
    sequentialScopes: true,
    parameters: "type-first",
    modifiers: words("this ref out in scoped readonly"),
    generics: "<",
    typeJoiners: [],
    casts: ["as"],
    abstracts: ["abstract"],
  },
  rules: [
    {
      id: "namespace",
      fact: "namespace",
      kinds: ["namespace_declaration", "file_scoped_namespace_declaration"],
      parts: { name: "name", body: "body?" },
    },
    {
      id: "using",
      fact: "import-path",
      kinds: ["using_directive"],
      parts: path,
      where: { not: { any: [GLOBAL, ALIASED] } },
      name: "*",
    },
    {
      id: "global-using",
      fact: "import-path",
      kinds: ["using_directive"],
      parts: path,
      where: { ...GLOBAL, not: ALIASED },
      name: "*",
      exported: true,
    },
    {
      id: "using-alias",
      fact: "import-path",
      kinds: ["using_directive"],
      parts: { alias: "name" },
      where: childAfter("=", "$SOURCE"),
    },
    { id: "class", fact: "class", kinds: ["class_declaration", "struct_declaration"], parts: header },
    { id: "record", fact: "class", kinds: ["record_declaration"], parts: header, property: true },
    { id: "interface", fact: "interface", kinds: ["interface_declaration"], parts: header },
    {
      id: "enum",
      fact: "type",
      kinds: ["enum_declaration", "delegate_declaration"],
      parts: { name: "name", body: "body?" },
    },
    { id: "enum-member", fact: "variable", kinds: ["enum_member_declaration"], parts: { name: "name" } },
    {
      id: "method",
      fact: "function",
      kinds: ["method_declaration", "local_function_statement", "constructor_declaration"],
      parts: { type: "returns|type?", name: "name", generics: "type_parameters?", body: "body?" },
    },
    {
      id: "lambda",
      fact: "function",
      kinds: ["lambda_expression", "anonymous_method_expression"],
      parts: { params: "parameters?", body: "body|@block" },
    },
    {
      id: "property",
      fact: "variable",
      kinds: ["property_declaration", "event_declaration"],
      parts: { type: "type", name: "name" },
    },
    {
      id: "field",
      fact: "variable",
      kinds: ["field_declaration", "event_field_declaration"],
      parts: field.parts,
      where: optional({ has: { kind: "variable_declaration", ...field.value } }),
    },
    {
      id: "local",
      fact: "variable",
      kinds: ["variable_declaration"],
      parts: local.parts,
      where: {
        not: { inside: { any: [{ kind: "field_declaration" }, { kind: "event_field_declaration" }] } },
        ...optional(local.value),
      },
      local: true,
    },
    {
      id: "deconstruction",
      fact: "variable",
      kinds: ["variable_declarator"],
      parts: { pattern: "@tuple_pattern" },
      where: childAfter("=", "$VALUE"),
      local: true,
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["foreach_statement"],
      parts: { type: "type?", pattern: "left", value: "right" },
      scope: "node",
      from: "element",
    },
    {
      id: "declaration",
      fact: "variable",
      kinds: ["declaration_pattern", "declaration_expression", "catch_declaration"],
      parts: { type: "type", name: "name" },
      local: true,
    },
    {
      id: "range-variable",
      fact: "variable",
      kinds: ["from_clause", "let_clause", "join_clause"],
      parts: { name: "name|@identifier" },
      local: true,
    },
    { id: "query", fact: "scope", kinds: ["query_expression"] },
    // What the condition of an `if` declares lives on after it.
    scopeRule(
      "header",
      [
        "for_statement",
        "foreach_statement",
        "while_statement",
        "do_statement",
        "using_statement",
        "fixed_statement",
        "catch_clause",
        "switch_expression_arm",
      ],
      { has: { not: { kind: "block" }, any: [DECLARATION, { has: { ...DECLARATION, stopBy: "end" } }] } },
    ),
    // A section's own variables belong to the whole switch, and those of its patterns do not.
    scopeRule("section", ["switch_section"], { has: { ...anyKind("declaration_pattern", "recursive_pattern") } }),
    innerCommas(["type_argument_list", "order_by_clause"], ["argument_list"]),
    { id: "attributes", fact: "decorator", kinds: ["attribute_list"] },
  ],
};
