import { comparedArgument, innerCommas, scopeRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const generics = "type_parameters?";
const declarator = { type: "type", name: "declarator>name", value: "declarator>value?" };
const TESTS_TYPE = { regex: "\\binstanceof\\b" };

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    strings: [{ open: '"""', multiline: true }, { open: '"' }, { open: "'" }],
    nameCharacters: "$",
    layout: {
      lineBreaks: "free",
      spaces: "free",
      trailingCommas: "}",
      directives: String.raw`\\u+000[aAdD]|@deprecated|^//(?:DEPS|JAVA) |CHECKSTYLE|NOPMD`,
    },
    keywords:
      words(`abstract assert break case catch class continue default do else enum extends false final finally for
      if implements import instanceof interface native new null package private protected public return static switch
      synchronized throw throws transient true try var void volatile while`),
  },
  syntax: {
    forms: [
      "call",
      "index",
      "angle-arguments",
      "array-suffix",
      "qualified-self",
      "new-member",
      "constructor-reference",
      "inner-new",
      "array-creation",
      "prefix-cast",
      "brace-list",
      "declarator-list",
      "typed-operators",
      "branch-values",
    ],
    memberOperators: [".", "::"],
    self: ["this"],
    super: ["super"],
    sequentialScopes: true,
    parameters: "type-first",
    modifierWords: [["private", "private"]],
    modifiers: words("public private protected static final abstract default sealed"),
    generics: "<",
    abstracts: ["abstract"],
  },
  rules: [
    {
      id: "package",
      fact: "namespace",
      kinds: ["package_declaration"],
      parts: { name: "@scoped_identifier|@identifier" },
    },
    {
      id: "import",
      fact: "import-path",
      kinds: ["import_declaration"],
      parts: { source: "@scoped_identifier|@identifier" },
    },
    {
      id: "class",
      fact: "class",
      kinds: ["class_declaration"],
      parts: { name: "name", generics, bases: "superclass?", interfaces: "interfaces?", body: "body" },
    },
    {
      id: "record",
      fact: "class",
      kinds: ["record_declaration"],
      parts: { name: "name", generics, params: "parameters", interfaces: "interfaces?", body: "body" },
      property: true,
    },
    {
      id: "interface",
      fact: "interface",
      kinds: ["interface_declaration", "annotation_type_declaration"],
      parts: { name: "name", generics, bases: "@extends_interfaces?", body: "body" },
    },
    {
      id: "enum",
      fact: "type",
      kinds: ["enum_declaration"],
      parts: { name: "name", interfaces: "interfaces?", body: "body" },
    },
    { id: "enum-constant", fact: "variable", kinds: ["enum_constant"], parts: { name: "name" } },
    {
      id: "enum-constant-body",
      fact: "class",
      kinds: ["enum_constant"],
      parts: { body: "body" },
      extent: "body",
      property: true,
    },
    {
      id: "anonymous-class",
      fact: "class",
      kinds: ["object_creation_expression"],
      parts: { bases: "type", body: "@class_body" },
      extent: "body",
    },
    {
      id: "method",
      fact: "function",
      kinds: ["method_declaration", "annotation_type_element_declaration"],
      parts: { generics, type: "type", name: "name", body: "body?" },
    },
    {
      id: "constructor",
      fact: "function",
      kinds: ["constructor_declaration"],
      parts: { generics, name: "name", body: "body" },
    },
    { id: "lambda", fact: "function", kinds: ["lambda_expression"], parts: { params: "parameters", body: "body" } },
    { id: "field", fact: "variable", kinds: ["field_declaration", "constant_declaration"], parts: declarator },
    { id: "local", fact: "variable", kinds: ["local_variable_declaration"], parts: declarator, local: true },
    {
      id: "loop",
      fact: "variable",
      kinds: ["enhanced_for_statement"],
      parts: { type: "type", pattern: "name", value: "value" },
      scope: "node",
      from: "element",
    },
    {
      id: "resource",
      fact: "variable",
      kinds: ["resource"],
      parts: { type: "type", name: "name", value: "value" },
      local: true,
    },
    {
      id: "catch",
      fact: "variable",
      kinds: ["catch_clause"],
      parts: { type: "@catch_formal_parameter>@catch_type", pattern: "@catch_formal_parameter>name" },
      scope: "node",
    },
    {
      id: "instanceof",
      fact: "variable",
      kinds: ["instanceof_expression"],
      parts: { type: "right", name: "name" },
      local: true,
    },
    {
      id: "type-pattern",
      fact: "variable",
      kinds: ["type_pattern", "record_pattern_component"],
      parts: { type: "@type_identifier|@generic_type|@scoped_type_identifier?", name: "@identifier" },
      local: true,
    },
    scopeRule("counting-loop", ["for_statement"], { has: { kind: "local_variable_declaration" } }),
    { id: "resources", fact: "scope", kinds: ["try_with_resources_statement"], until: ["catch", "finally"] },
    // After `if (!(a instanceof B b)) return;` the variable lives on.
    scopeRule(
      "condition",
      ["if_statement", "while_statement"],
      {
        has: {
          field: "condition",
          ...TESTS_TYPE,
          not: { has: { kind: "unary_expression", stopBy: "end", ...TESTS_TYPE } },
        },
      },
      ["else"],
    ),
    scopeRule("tested-value", ["expression_statement", "return_statement", "variable_declarator"], TESTS_TYPE),
    scopeRule("arm", ["switch_rule", "switch_block_statement_group"], {
      has: { kind: "switch_label", has: { kind: "pattern" } },
    }),
    innerCommas(["type_arguments"], ["argument_list"]),
    comparedArgument("argument_list"),
    { id: "annotation", fact: "decorator", kinds: ["annotation", "marker_annotation"] },
  ],
};
