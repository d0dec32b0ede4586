import type { StringForm } from "../lexicon.ts";
import { innerCommas } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const strings: StringForm[] = words("- r b u f rb br rf fr R F").flatMap((prefix) =>
  ['"""', "'''", '"', "'"].map((quote) => ({
    open: prefix.replace("-", "") + quote,
    close: quote,
    multiline: quote.length === 3,
    ...(/f/i.test(prefix) && { interpolation: "{" }),
  })),
);

const fromModule = { kind: "import_from_statement", has: { field: "module_name", pattern: "$SOURCE" } };

export const notation: Notation = {
  lexicon: {
    lineComments: ["#"],
    strings,
    layout: {
      lineBreaks: { freeWithin: "([{", optionalSemicolons: true },
      spaces: "free",
      trailingCommas: ")]}",
      tuples: true,
      eitherQuote: true,
      directives: String.raw`coding[:=]|>>>|^# *(?:///|noqa|(?:type|pragma|pylint|pyright|mypy|ruff|cython):)`,
    },
    keywords: words(`False None True and as assert async await break class continue def del elif else except finally for
      from global if import in is lambda nonlocal not or pass raise return try while with yield`),
    indentation: true,
    docstrings: true,
  },
  syntax: {
    forms: ["call", "index", "bare-tuple", "infix-if", "quoted-type"],
    memberOperators: ["."],
    super: ["super"],
    explicitSelf: true,
    sequentialScopes: true,
    classReceivers: ["cls", "classmethod"],
    parameters: "colon",
    labels: "nowhere",
    spreads: ["*", "**"],
    typeTests: ["isinstance"],
    generics: "[",
    getters: ["property", "cached_property", "setter", "computed_field"],
    statics: ["staticmethod"],
    abstracts: ["abstractmethod"],
  },
  rules: [
    {
      id: "function",
      fact: "function",
      kinds: ["function_definition"],
      parts: { name: "name", generics: "type_parameters?", params: "parameters", type: "return_type?", body: "body" },
    },
    { id: "lambda", fact: "function", kinds: ["lambda"], parts: { params: "parameters?", body: "body" } },
    {
      id: "class",
      fact: "class",
      kinds: ["class_definition"],
      parts: { name: "name", generics: "type_parameters?", bases: "superclasses?", body: "body" },
    },
    { id: "alias", fact: "type", kinds: ["type_alias_statement"], parts: { name: "left", type: "right" } },
    {
      id: "attribute",
      fact: "assignment",
      kinds: ["assignment"],
      parts: { pattern: "left", type: "type?", value: "right?" },
      where: { has: { field: "left", kind: "attribute" } },
    },
    {
      id: "variable",
      fact: "variable",
      kinds: ["assignment"],
      parts: { pattern: "left", type: "type?", value: "right?" },
      where: { not: { has: { field: "left", any: [{ kind: "attribute" }, { kind: "subscript" }] } } },
      scope: "function",
    },
    {
      id: "walrus",
      fact: "variable",
      kinds: ["named_expression"],
      parts: { pattern: "name", value: "value" },
      scope: "function",
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["for_statement"],
      parts: { pattern: "left", value: "right" },
      scope: "function",
      from: "element",
    },
    {
      id: "comprehension",
      fact: "variable",
      kinds: ["for_in_clause"],
      parts: { pattern: "left", value: "right" },
      scope: "bracket",
      from: "element",
    },
    {
      id: "with-or-except",
      fact: "variable",
      kinds: ["as_pattern"],
      parts: { pattern: "alias" },
      scope: "function",
      from: "entered",
    },
    innerCommas(["lambda_parameters", "pattern_list"], ["argument_list", "generator_expression", "parameters"]),
    { id: "decorator", fact: "decorator", kinds: ["decorator"] },
    { id: "class-pattern", fact: "types", kinds: ["class_pattern"], parts: { type: "@dotted_name" } },
    {
      id: "import-named",
      fact: "import",
      kinds: ["dotted_name"],
      where: { pattern: "$NAME", inside: fromModule, follows: { regex: "^import$", stopBy: "end" } },
    },
    {
      id: "import-renamed",
      fact: "import",
      kinds: ["aliased_import"],
      parts: { name: "name", alias: "alias" },
      where: { inside: fromModule },
    },
    { id: "import-all", fact: "import", kinds: ["wildcard_import"], where: { inside: fromModule }, name: "*" },
    {
      id: "import-module",
      fact: "import",
      kinds: ["dotted_name"],
      where: { pattern: "$SOURCE", inside: { kind: "import_statement" } },
      binds: "first",
    },
    {
      id: "import-module-renamed",
      fact: "import",
      kinds: ["aliased_import"],
      parts: { source: "name", alias: "alias" },
      where: { inside: { kind: "import_statement" } },
    },
  ],
};
