import { anyKind, comparedArgument, innerCommas, scopeRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";
import { withItemsOutsideMacros, withMacrosAsCalls } from "./macros.ts";

const generics = "type_parameters?";
const signature = { name: "name", generics, params: "parameters", type: "return_type?" };
const BINDING = anyKind("let_condition", "let_chain");

/** By the position of the format string. */
const FORMAT_MACROS = [
  `format format_args print println eprint eprintln panic unreachable todo unimplemented anyhow eyre bail
    trace debug info warn error`,
  "write writeln assert debug_assert ensure",
  "assert_eq assert_ne debug_assert_eq debug_assert_ne",
];

export const notation: Notation = {
  repairs: [{ pattern: String.raw`(?<=\bstatic )ref (?=\w+ ?:)`, replacement: "" }],
  repair: withItemsOutsideMacros,
  disguise: withMacrosAsCalls,
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    nestedComments: true,
    strings: [
      ...["r", "br"].flatMap((prefix) =>
        ["", "#", "##", "###"].map((marks) => ({
          open: `${prefix}${marks}"`,
          close: `"${marks}`,
          multiline: true,
          raw: true,
        })),
      ),
      { open: '"', multiline: true },
      { open: 'b"', close: '"', multiline: true },
      { open: "'", character: true },
      { open: "b'", close: "'", character: true },
    ],
    layout: {
      lineBreaks: "free",
      spaces: "free",
      trailingCommas: ")]}",
      tuples: true,
      // The examples in doc comments are run as tests.
      directives: "```",
    },
    keywords: words(`async break const continue dyn else enum extern false fn for if impl in let loop match mod move mut
      pub ref return static struct trait true type unsafe use where while`),
  },
  syntax: {
    forms: [
      "call",
      "index",
      "angle-arguments",
      "macro-call",
      "numbered-field",
      "postfix-await",
      "try-operator",
      "struct-literal",
      "bracket-collection",
      "constant-pattern",
      "block-values",
    ],
    memberOperators: [".", "?.", "::"],
    pathOperator: "::",
    self: ["self"],
    selfType: ["Self"],
    sequentialScopes: true,
    parameters: "colon",
    modifierWords: words("macro_rules proc_macro proc_macro_attribute").map((word) => [word, "macro"]),
    macroImport: "macro_use",
    formatMacros: Object.fromEntries(FORMAT_MACROS.flatMap((names, at) => words(names).map((name) => [name, at]))),
    modifiers: words("pub mut ref dyn impl const"),
    generics: "<",
    functionTypes: words("fn Fn FnMut FnOnce"),
    casts: ["as"],
    typeJoiners: ["+"],
    arms: { arrow: "=>", or: "|" },
  },
  rules: [
    { id: "function", fact: "function", kinds: ["function_item"], parts: { ...signature, body: "body" } },
    { id: "required-method", fact: "function", kinds: ["function_signature_item"], parts: signature, abstract: true },
    {
      id: "closure",
      fact: "function",
      kinds: ["closure_expression"],
      parts: { params: "parameters", type: "return_type?", body: "body" },
    },
    { id: "macro", fact: "function", kinds: ["macro_definition"], parts: { name: "name" } },
    {
      id: "struct",
      fact: "class",
      kinds: ["struct_item", "union_item"],
      parts: { name: "name", generics, params: "@ordered_field_declaration_list?", body: "@field_declaration_list?" },
    },
    { id: "enum", fact: "type", kinds: ["enum_item"], parts: { name: "name", generics, body: "body" } },
    {
      id: "variant",
      fact: "variable",
      kinds: ["enum_variant"],
      parts: { name: "name", params: "@ordered_field_declaration_list?", body: "@field_declaration_list?" },
      property: true,
    },
    {
      id: "trait",
      fact: "interface",
      kinds: ["trait_item"],
      parts: { name: "name", generics, bases: "bounds?", body: "body" },
    },
    { id: "alias", fact: "type", kinds: ["type_item"], parts: { name: "name", generics, type: "type" } },
    { id: "associated-type", fact: "type", kinds: ["associated_type"], parts: { name: "name", bases: "bounds?" } },
    {
      id: "impl",
      fact: "extension",
      kinds: ["impl_item"],
      parts: { generics, bases: "trait?", type: "type", body: "body" },
    },
    { id: "module", fact: "module", kinds: ["mod_item"], parts: { name: "name", body: "body" } },
    {
      id: "module-file",
      fact: "import",
      kinds: ["mod_item"],
      parts: { source: "name" },
      where: { not: { has: { kind: "declaration_list" } } },
      prefix: "self::",
      binds: "last",
    },
    {
      id: "field",
      fact: "variable",
      kinds: ["field_declaration"],
      parts: { name: "name", type: "type" },
      property: true,
    },
    {
      id: "constant",
      fact: "variable",
      kinds: ["const_item", "static_item"],
      parts: { name: "name", type: "type", value: "value?" },
    },
    {
      id: "let",
      fact: "variable",
      kinds: ["let_declaration"],
      parts: { pattern: "pattern", type: "type?", value: "value?" },
    },
    {
      id: "if-let",
      fact: "variable",
      kinds: ["let_condition"],
      parts: { pattern: "pattern", value: "value" },
      scope: "header",
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["for_expression"],
      parts: { pattern: "pattern", value: "value" },
      scope: "node",
      from: "element",
    },
    {
      id: "match-arm",
      fact: "variable",
      kinds: ["match_arm"],
      // Without the guard, which sees what the pattern binds.
      where: {
        has: { field: "pattern", has: { nthChild: 1, pattern: "$PATTERN", not: { follows: { regex: "^if$" } } } },
      },
      scope: "node",
      from: "matched",
    },
    scopeRule("condition", ["if_expression", "while_expression"], { has: { field: "condition", ...BINDING } }, [
      "else",
    ]),
    scopeRule("guard", ["match_arm"], { has: { field: "pattern", has: BINDING } }),
    innerCommas(["type_arguments"], ["arguments"]),
    comparedArgument("arguments"),
    { id: "match", fact: "cases", kinds: ["match_expression"] },
    { id: "attribute", fact: "decorator", kinds: ["attribute_item"] },
    { id: "use", fact: "import-path", kinds: ["use_declaration"], parts: { source: "argument" }, binds: "last" },
    {
      id: "extern-crate",
      fact: "import",
      kinds: ["extern_crate_declaration"],
      parts: { source: "name", alias: "alias?" },
      binds: "last",
    },
  ],
};
