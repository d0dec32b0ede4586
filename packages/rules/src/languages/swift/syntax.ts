import { CLOSING, OPEN_ENDED } from "../layout.ts";
import { anyKind, childAfter, holding, optional, scopeRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const declaring = (keywords: string) => ({ has: { field: "declaration_kind", regex: `^(${keywords})$` } });
const inheritance = { bases: "@inheritance_specifier?", body: "body" };
const header = { name: "name", generics: "@type_parameters?", ...inheritance };
const resultAndBody = {
  all: [optional(childAfter("->", "$TYPE")), optional({ has: { kind: "function_body", pattern: "$BODY" } })],
};

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    nestedComments: true,
    strings: [
      { open: '"""', multiline: true, interpolation: "\\(" },
      { open: '"', interpolation: "\\(" },
      { open: '#"', close: '"#', multiline: true, raw: true },
    ],
    patterns: [{ starts: "#", pattern: "#(?:if|elseif|else|endif)\\b.*", is: "space" }],
    nameCharacters: "$",
    layout: {
      lineBreaks: { freeAfter: OPEN_ENDED, freeBefore: [...CLOSING, "."], optionalSemicolons: true },
      spaces: "balanced",
      trailingCommas: "]",
      directives: "swift-tools-version|swiftlint:|sourcery:",
    },
    keywords:
      words(`await break case catch class continue default defer do else enum extension false for func guard if import
      in init is let nil protocol repeat return struct switch throw throws true try typealias var where while`),
  },
  syntax: {
    forms: [
      "call",
      "tight-index",
      "angle-arguments",
      "trailing-lambda",
      "numbered-field",
      "qualified-self",
      "non-null",
      "bracket-collection",
    ],
    memberOperators: [".", "?."],
    self: ["self"],
    selfType: ["Self"],
    super: ["super"],
    sequentialScopes: true,
    parameters: "colon",
    implicitParameter: "$0",
    labels: "anywhere",
    modifierWords: [["private", "private"]],
    modifiers: words("inout some any"),
    generics: "<",
    typeJoiners: ["&"],
    casts: ["as"],
  },
  rules: [
    { id: "import", fact: "import", kinds: ["import_declaration"], parts: { source: "@identifier" } },
    { id: "class", fact: "class", kinds: ["class_declaration"], parts: header, where: declaring("class|struct|actor") },
    { id: "enum", fact: "type", kinds: ["class_declaration"], parts: header, where: declaring("enum") },
    { id: "case", fact: "variable", kinds: ["enum_entry"], parts: { name: "name" } },
    { id: "protocol", fact: "interface", kinds: ["protocol_declaration"], parts: header },
    {
      id: "extension",
      fact: "extension",
      kinds: ["class_declaration"],
      parts: { type: "name", ...inheritance },
      where: declaring("extension"),
    },
    {
      id: "alias",
      fact: "type",
      kinds: ["typealias_declaration"],
      parts: { name: "name" },
      where: childAfter("=", "$TYPE"),
    },
    {
      id: "function",
      fact: "function",
      kinds: ["function_declaration", "protocol_function_declaration"],
      parts: { name: "name", generics: "@type_parameters?" },
      where: resultAndBody,
    },
    { id: "initialiser", fact: "function", kinds: ["init_declaration"], parts: { body: "body?" }, name: "init" },
    {
      id: "closure",
      fact: "function",
      kinds: ["lambda_literal"],
      parts: { params: "type>@lambda_function_type_parameters?" },
    },
    {
      id: "property",
      fact: "variable",
      kinds: ["property_declaration", "protocol_property_declaration"],
      parts: { name: "name>bound_identifier", type: "@type_annotation?", value: "value?" },
    },
    {
      id: "binding",
      fact: "variable",
      kinds: ["simple_identifier"],
      where: {
        any: [
          {
            follows: { kind: "value_binding_pattern" },
            inside: anyKind("if_statement", "guard_statement", "while_statement"),
          },
          { inside: { kind: "pattern", field: "bound_identifier", inside: { kind: "switch_pattern", stopBy: "end" } } },
        ],
      },
      local: true,
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["for_statement"],
      parts: { pattern: "item", value: "collection" },
      scope: "node",
      from: "element",
    },
    {
      id: "catch",
      fact: "variable",
      kinds: ["catch_block"],
      parts: { pattern: "error>bound_identifier" },
      scope: "node",
    },
    // What a `guard` binds lives on after it.
    scopeRule("condition", ["if_statement", "while_statement"], { has: { kind: "value_binding_pattern" } }, ["else"]),
    scopeRule("arm", ["switch_entry"], holding("value_binding_pattern")),
    { id: "regex", fact: "opaque", kinds: ["regex_literal"] },
    { id: "attribute", fact: "decorator", kinds: ["attribute"] },
  ],
};
