import { anyKind, childAfter } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const signature = { params: "parameters", type: "return_type?", body: "body?" };
const header = { name: "name", bases: "@base_clause?", interfaces: "@class_interface_clause?", body: "body" };
const assigning = (...kinds: string[]) => ({ has: { field: "left", ...anyKind(...kinds) } });

export const notation: Notation = {
  lexicon: {
    lineComments: ["//"],
    blockComments: [["/*", "*/"]],
    strings: [
      { open: '"', multiline: true },
      { open: "'", multiline: true },
    ],
    patterns: [
      { starts: "#", pattern: "#(?!\\[).*", is: "comment" },
      { starts: "<", pattern: "<\\?(?:php|=)", is: "space" },
      { starts: "?", pattern: "\\?>[^]*?(?=<\\?|$)", is: "space" },
      { starts: "<", pattern: String.raw`<<< *['"]?(\w+)['"]?\n(?<text>[^]*?)(?:(?<=\n)[ \t]*\1\b|$)`, is: "string" },
      { starts: "\\", pattern: String.raw`(?<!\w)\\(?<text>\w+)`, is: "rooted" },
    ],
    nameCharacters: "$",
    layout: {
      lineBreaks: "free",
      spaces: "free",
      trailingCommas: ")]",
      eitherQuote: true,
      codeStart: "<?",
      directives: String.raw`\?>|@(?:[A-Z]|test\b|dataProvider|depends|before|after|phpstan-|psalm-)|phpcs:`,
    },
    keywords: words(`abstract as break case catch class const continue default do echo else elseif extends false final
      finally fn for foreach function if implements instanceof interface match namespace new null private protected public
      readonly return switch throw trait true try use void while yield`),
    operators: ["?->", "?:"],
  },
  syntax: {
    forms: ["call", "index", "declarator-list"],
    memberOperators: ["->", "?->", "::", "\\"],
    self: ["$this"],
    selfType: ["self", "static"],
    super: ["parent"],
    fieldSigil: "$",
    sequentialScopes: true,
    parameters: "type-first",
    modifierWords: [["private", "private"]],
    modifiers: words("public private protected readonly"),
    fieldModifiers: words("public private protected readonly"),
    typeTests: ["instanceof"],
    abstracts: ["abstract"],
  },
  rules: [
    { id: "namespace", fact: "namespace", kinds: ["namespace_definition"], parts: { name: "name", body: "body?" } },
    {
      id: "use",
      fact: "import-path",
      kinds: ["namespace_use_declaration"],
      parts: { source: "@namespace_name|@namespace_use_clause" },
    },
    {
      id: "require",
      fact: "import",
      kinds: ["require_expression", "require_once_expression", "include_expression", "include_once_expression"],
      where: { has: { ...anyKind("string", "encapsed_string"), regex: "\\.php.$", pattern: "$SOURCE", stopBy: "end" } },
    },
    { id: "class", fact: "class", kinds: ["class_declaration", "trait_declaration"], parts: header },
    { id: "interface", fact: "interface", kinds: ["interface_declaration"], parts: header },
    { id: "enum", fact: "type", kinds: ["enum_declaration"], parts: header },
    {
      id: "anonymous-class",
      fact: "class",
      kinds: ["anonymous_class"],
      parts: { bases: "@base_clause>@name|@class_interface_clause>@name?", body: "body" },
      extent: "body",
    },
    { id: "trait-use", fact: "base", kinds: ["use_declaration"], parts: { type: "@name|@qualified_name" }, list: true },
    {
      id: "function",
      fact: "function",
      kinds: ["function_definition", "method_declaration"],
      parts: { name: "name", ...signature },
    },
    { id: "closure", fact: "function", kinds: ["anonymous_function", "arrow_function"], parts: signature },
    {
      id: "property",
      fact: "variable",
      kinds: ["property_declaration"],
      parts: { type: "type?", name: "@property_element>name" },
    },
    { id: "constant", fact: "variable", kinds: ["const_element", "enum_case"], parts: { name: "@name" } },
    {
      id: "local",
      fact: "variable",
      kinds: ["assignment_expression"],
      parts: { pattern: "left", value: "right" },
      where: assigning("variable_name", "list_literal"),
      scope: "function",
      local: true,
    },
    {
      id: "assignment",
      fact: "assignment",
      kinds: ["assignment_expression"],
      parts: { pattern: "left", value: "right" },
      where: { has: { field: "left", regex: "^\\$this->\\w+$" } },
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["foreach_statement"],
      where: { any: [{ has: { kind: "pair", ...childAfter("=>", "$PATTERN") } }, childAfter("as", "$PATTERN")] },
      scope: "function",
      from: "element",
    },
    { id: "catch", fact: "variable", kinds: ["catch_clause"], parts: { type: "type", pattern: "name" }, scope: "node" },
    { id: "attributes", fact: "decorator", kinds: ["attribute_group"] },
  ],
};
