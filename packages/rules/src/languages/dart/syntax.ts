import type { StringForm } from "../lexicon.ts";
import { anyKind, innerCommas, optional, scopeRule } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const strings: StringForm[] = ['"""', "'''", '"', "'"].flatMap((quote) => [
  { open: quote, multiline: quote.length === 3, interpolation: "${" },
  { open: `r${quote}`, close: quote, multiline: quote.length === 3, raw: true },
]);

const field = (name: string, capture: string) => ({ has: { field: name, pattern: capture } });
const uri = { has: { kind: "uri", pattern: "$SOURCE", stopBy: "end" } };
/** A signature is a child of its declaration, or a grandchild. */
const withSignature = (signature: object) => ({
  all: [
    { any: [{ has: signature }, { has: { kind: "method_signature", has: signature } }] },
    optional({ has: { kind: "function_body", pattern: "$BODY" } }),
  ],
});
const FUNCTIONS = [
  "function_declaration",
  "getter_declaration",
  "local_function_declaration",
  "method_declaration",
  "declaration",
];
const CONSTRUCTORS = anyKind(
  "constructor_signature",
  "constant_constructor_signature",
  "factory_constructor_signature",
  "redirecting_factory_constructor_signature",
);
const NAMED = { regex: "^[\\w ]+\\." };
const declared = [
  optional({ has: { kind: "type", pattern: "$TYPE" } }),
  {
    has: {
      ...anyKind("initialized_identifier", "static_final_declaration"),
      stopBy: "end",
      all: [field("name", "$NAME"), optional(field("value", "$VALUE"))],
    },
  },
];

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    nestedComments: true,
    strings,
    nameCharacters: "$",
    layout: {
      lineBreaks: "free",
      spaces: "free",
      trailingCommas: ")]}",
      tuples: true,
      eitherQuote: true,
      directives: String.raw`@dart\s*=|ignore(?:_for_file)?:`,
    },
    keywords:
      words(`abstract assert async await break case catch class const continue default do else enum extends factory
      false final finally for if implements in is late new null return static switch throw true try var void while with yield`),
  },
  syntax: {
    forms: ["call", "index", "angle-arguments", "non-null", "cascade", "declarator-list", "optional-group"],
    memberOperators: [".", "?.", ".."],
    self: ["this"],
    super: ["super"],
    sequentialScopes: true,
    parameters: "type-first",
    modifiers: words("required final covariant static const"),
    generics: "<",
    typeJoiners: [],
    casts: ["as"],
    typeTests: ["is"],
    getters: ["get", "set"],
  },
  rules: [
    {
      id: "import",
      fact: "import",
      kinds: ["import_specification"],
      where: { ...uri, not: { has: { kind: "identifier" } } },
      name: "*",
    },
    {
      id: "import-as",
      fact: "import",
      kinds: ["import_specification"],
      where: { all: [uri, field("alias", "$ALIAS")] },
    },
    {
      id: "export",
      fact: "import",
      kinds: ["library_export", "part_directive"],
      where: uri,
      name: "*",
      exported: true,
    },
    { id: "part-of", fact: "import", kinds: ["part_of_directive"], where: uri, name: "*", prefix: "part-of:" },
    {
      id: "class",
      fact: "class",
      kinds: ["class_declaration", "mixin_declaration"],
      parts: {
        name: "name",
        generics: "@type_parameters?",
        bases: "@superclass|@type?",
        interfaces: "@interfaces?",
        body: "@class_body",
      },
    },
    {
      id: "extension",
      fact: "extension",
      kinds: ["extension_declaration"],
      parts: { name: "name?", type: "class", body: "body" },
    },
    { id: "enum", fact: "type", kinds: ["enum_declaration"], parts: { name: "name", body: "body" } },
    { id: "enum-entry", fact: "variable", kinds: ["enum_entry"], parts: { name: "name" } },
    { id: "alias", fact: "type", kinds: ["type_alias"], parts: { name: "@type_identifier" } },
    {
      id: "function",
      fact: "function",
      kinds: FUNCTIONS,
      where: withSignature({
        ...anyKind("function_signature", "getter_signature", "setter_signature"),
        all: [
          optional(field("return_type", "$TYPE")),
          field("name", "$NAME"),
          optional({ has: { kind: "type_parameters", pattern: "$GENERICS" } }),
        ],
      }),
    },
    {
      id: "constructor",
      fact: "function",
      kinds: FUNCTIONS,
      where: withSignature({ ...CONSTRUCTORS, not: NAMED, has: { kind: "identifier", pattern: "$NAME" } }),
    },
    {
      id: "named-constructor",
      fact: "function",
      kinds: FUNCTIONS,
      where: withSignature({
        ...CONSTRUCTORS,
        all: [
          NAMED,
          { has: { kind: "identifier", pattern: "$TYPE" } },
          { has: { pattern: "$NAME", follows: { regex: "^\\.$" } } },
        ],
      }),
    },
    { id: "lambda", fact: "function", kinds: ["function_expression"], parts: { params: "parameters", body: "body" } },
    {
      id: "field",
      fact: "variable",
      kinds: ["declaration", "top_level_variable_declaration"],
      where: { all: declared },
    },
    {
      id: "local",
      fact: "variable",
      kinds: ["initialized_variable_declaration"],
      parts: { type: "@type?", name: "name", value: "value?" },
      local: true,
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["for_statement", "for_element"],
      parts: { pattern: "name", value: "value" },
      scope: "node",
      from: "element",
    },
    { id: "catch", fact: "variable", kinds: ["catch_clause"], parts: { name: "exception" }, local: true },
    scopeRule("try", ["try_statement"], { has: { kind: "catch_clause" } }, ["finally"]),
    scopeRule("loop-or-case", ["for_statement", "for_element", "switch_statement_case", "switch_statement_default"], {
      has: { kind: "local_variable_declaration" },
    }),
    innerCommas(["type_arguments"], ["arguments"]),
    { id: "annotation", fact: "decorator", kinds: ["annotation"] },
  ],
};
