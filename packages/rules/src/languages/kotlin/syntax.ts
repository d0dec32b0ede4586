import { CLOSING, OPEN_ENDED } from "../layout.ts";
import { childAfter, innerCommas, lastStatementOf, optional } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const header = {
  name: "@type_identifier",
  generics: "@type_parameters?",
  params: "@primary_constructor?",
  bases: "@delegation_specifier?",
  body: "@class_body|@enum_class_body?",
};
const hasWord = (word: string) => ({ has: { regex: `^${word}$` } });
const resultAndBody = [
  optional(childAfter(":", "$TYPE")),
  optional({ has: { kind: "function_body", pattern: "$BODY" } }),
];
const declaredType = optional({ has: { kind: "variable_declaration", ...childAfter(":", "$TYPE") } });

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    nestedComments: true,
    strings: [
      { open: '"""', multiline: true, raw: true, interpolation: "${" },
      { open: '"', interpolation: "${" },
      { open: "'" },
      { open: "`" },
    ],
    // `return@label`
    patterns: [{ starts: "@", pattern: "(?<=\\w)@\\w+", is: "space" }],
    layout: {
      lineBreaks: {
        freeWithin: "([",
        freeAfter: [...OPEN_ENDED, "->", "?:"],
        freeBefore: [...CLOSING, ...words(". ?. ?: && ||")],
        optionalSemicolons: true,
      },
      spaces: "free",
      trailingCommas: ")]",
    },
    keywords:
      words(`break catch class continue do else false finally for fun if import in interface is null object package
      return throw true try typealias val var when while`),
    operators: ["?:"],
  },
  syntax: {
    forms: [
      "call",
      "tight-index",
      "angle-arguments",
      "trailing-lambda",
      "non-null",
      "typed-operators",
      "branch-values",
      "receiver-lambda",
      "smart-cast",
    ],
    spreads: ["*"],
    memberOperators: [".", "?.", "::"],
    self: ["this"],
    super: ["super"],
    sequentialScopes: true,
    parameters: "colon",
    implicitParameter: "it",
    modifierWords: [
      ["private", "private"],
      ["sealed", "sealed"],
    ],
    modifiers: words("val var public private protected internal override suspend crossinline noinline constructor"),
    fieldModifiers: ["val", "var"],
    setter: { words: ["set"] },
    assertions: words("require check assertTrue"),
    generics: "<",
    typeJoiners: [],
    casts: ["as"],
    abstracts: ["abstract"],
    arms: { arrow: "->", or: ",", typeTest: "is" },
    unwrittenMembers: words("by expect external"),
  },
  rules: [
    { id: "package", fact: "namespace", kinds: ["package_header"], parts: { name: "@identifier" }, oneLine: true },
    { id: "import", fact: "import-path", kinds: ["import_header"], parts: { source: "@identifier" }, oneLine: true },
    {
      id: "class",
      fact: "class",
      kinds: ["class_declaration", "object_declaration"],
      parts: header,
      where: { not: { any: [hasWord("interface"), hasWord("enum")] } },
    },
    { id: "interface", fact: "interface", kinds: ["class_declaration"], parts: header, where: hasWord("interface") },
    { id: "enum", fact: "type", kinds: ["class_declaration"], parts: header, where: hasWord("enum") },
    { id: "enum-entry", fact: "variable", kinds: ["enum_entry"], parts: { name: "@simple_identifier" } },
    {
      id: "alias",
      fact: "type",
      kinds: ["type_alias"],
      parts: { name: "@type_identifier", generics: "@type_parameters?" },
      where: childAfter("=", "$TYPE"),
    },
    { id: "companion", fact: "extension", kinds: ["companion_object"], parts: { name: "@type_identifier?" } },
    {
      id: "object-literal",
      fact: "class",
      kinds: ["object_literal"],
      parts: { bases: "@delegation_specifier?", body: "@class_body" },
      extent: "body",
    },
    {
      id: "function",
      fact: "function",
      kinds: ["function_declaration"],
      parts: {
        generics: "@type_parameters?",
        receiver: "receiver?",
        name: "@simple_identifier",
        params: "@function_value_parameters",
      },
      where: { all: resultAndBody },
    },
    {
      id: "constructor",
      fact: "function",
      kinds: ["secondary_constructor"],
      parts: { params: "@function_value_parameters" },
      name: "constructor",
    },
    {
      id: "anonymous-function",
      fact: "function",
      kinds: ["anonymous_function"],
      parts: { params: "@function_value_parameters" },
      where: { all: resultAndBody },
    },
    {
      id: "lambda",
      fact: "function",
      kinds: ["lambda_literal"],
      parts: { params: "@lambda_parameters?" },
      where: lastStatementOf("statements"),
    },
    {
      id: "property",
      fact: "variable",
      kinds: ["property_declaration"],
      parts: { generics: "@type_parameters?", receiver: "receiver?", name: "@variable_declaration>@simple_identifier" },
      where: {
        all: [
          declaredType,
          optional({
            any: [childAfter("=", "$VALUE"), { has: { kind: "property_delegate", ...childAfter("by", "$VALUE") } }],
          }),
        ],
      },
    },
    {
      id: "destructuring",
      fact: "variable",
      kinds: ["property_declaration"],
      parts: { pattern: "@multi_variable_declaration" },
      where: optional(childAfter("=", "$VALUE")),
      local: true,
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["for_statement"],
      parts: { pattern: "@variable_declaration>@simple_identifier|@multi_variable_declaration" },
      where: childAfter("in", "$VALUE"),
      scope: "node",
      from: "element",
    },
    {
      id: "catch",
      fact: "variable",
      kinds: ["catch_block"],
      parts: { pattern: "@simple_identifier" },
      where: childAfter(":", "$TYPE"),
      scope: "node",
    },
    {
      id: "subject",
      fact: "variable",
      kinds: ["when_expression"],
      parts: { pattern: "@when_subject>@variable_declaration>@simple_identifier" },
      where: { has: { kind: "when_subject", ...childAfter("=", "$VALUE") } },
      scope: "node",
    },
    { id: "accessor", fact: "accessor", kinds: ["getter", "setter"], where: { regex: "^[gs]et\\b" } },
    {
      id: "infix-call",
      fact: "infix-call",
      kinds: ["infix_expression"],
      where: { has: { kind: "simple_identifier", pattern: "$NAME", nthChild: 2 } },
    },
    innerCommas(["type_arguments", "object_literal"], ["value_arguments"]),
    { id: "when", fact: "cases", kinds: ["when_expression"], where: { has: { kind: "when_subject" } } },
    { id: "annotation", fact: "decorator", kinds: ["annotation"] },
  ],
  // The grammar takes `data object` for a call.
  disguises: [{ pattern: String.raw`\bdata(?= object\b)`, filler: " " }],
};
