import { innerCommas, scopeRule, type SyntaxRule } from "../syntax-rule.ts";

const source = (kind: string) => ({ inside: { kind, stopBy: "end", has: { field: "source", pattern: "$SOURCE" } } });
const ON_PROTOTYPE = { has: { field: "left", regex: "^[\\w$]+\\.prototype\\.[\\w$]+$" } };
const IS_VAR = { inside: { kind: "variable_declaration" } };
const FUNCTION_VALUES = ["arrow_function", "function_expression", "generator_function"];

/** The rules that JavaScript and TypeScript share. ast-grep rejects a field or kind that a grammar lacks. */
export function scriptRules(typed: boolean): SyntaxRule[] {
  const generics = typed ? { generics: "type_parameters?" } : {};
  const returns = typed ? { type: "return_type?" } : {};
  const signature = { ...generics, params: "parameters", ...returns, body: "body" };
  const declarator = {
    fact: "variable",
    kinds: ["variable_declarator"],
    parts: { pattern: "name", ...(typed ? { type: "type?" } : {}), value: "value?" },
  } as const;
  return [
    {
      id: "function",
      fact: "function",
      kinds: ["function_declaration", "generator_function_declaration"],
      parts: { name: "name", ...signature },
      ownSelf: true,
    },
    {
      id: "method",
      fact: "function",
      kinds: ["method_definition"],
      parts: { name: "name", ...signature },
      property: true,
    },
    {
      id: "arrow",
      fact: "function",
      kinds: ["arrow_function"],
      parts: { ...generics, params: "parameters|parameter", ...returns, body: "body" },
    },
    {
      id: "function-value",
      fact: "function",
      kinds: ["function_expression", "generator_function"],
      parts: { alias: "name?", ...signature },
      where: { not: { inside: { kind: "assignment_expression", ...ON_PROTOTYPE } } },
      ownSelf: true,
    },
    {
      id: "class",
      fact: "class",
      kinds: ["class_declaration", "class", ...(typed ? ["abstract_class_declaration"] : [])],
      parts: { name: "name?", ...generics, bases: "@class_heritage?", body: "body" },
    },
    {
      id: "field",
      fact: "variable",
      kinds: [typed ? "public_field_definition" : "field_definition"],
      parts: typed ? { name: "name", type: "type?", value: "value?" } : { name: "property", value: "value?" },
    },
    { id: "variable", ...declarator, where: { not: IS_VAR } },
    { id: "var", ...declarator, where: IS_VAR, scope: "function" },
    {
      id: "property-function",
      fact: "variable",
      kinds: ["pair"],
      parts: { name: "key", value: "value" },
      where: { has: { field: "value", any: FUNCTION_VALUES.map((kind) => ({ kind })) } },
      property: true,
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["for_in_statement"],
      parts: { pattern: "left", value: "right" },
      scope: "node",
      from: "element",
    },
    scopeRule("counting-loop", ["for_statement"], { has: { kind: "lexical_declaration" } }),
    { id: "catch", fact: "variable", kinds: ["catch_clause"], parts: { pattern: "parameter" }, scope: "node" },
    {
      id: "commonjs-member",
      fact: "variable",
      kinds: ["assignment_expression"],
      parts: { name: "left>property", value: "right" },
      where: { has: { field: "left", regex: "^(module\\.)?exports\\.[\\w$]+$" } },
      property: true,
      exported: true,
    },
    {
      id: "commonjs-module",
      fact: "export",
      kinds: ["assignment_expression"],
      parts: { value: "right" },
      where: { has: { field: "left", regex: "^module\\.exports$" } },
      name: "=",
    },
    {
      id: "prototype-method",
      fact: "function",
      kinds: ["assignment_expression"],
      parts: { receiver: "left>object>object", name: "left>property", params: "right>parameters", body: "right>body" },
      where: ON_PROTOTYPE,
      property: true,
    },
    {
      id: "assignment",
      fact: "assignment",
      kinds: ["assignment_expression"],
      parts: { pattern: "left", value: "right" },
      where: { has: { field: "left", regex: "^(this\\.)?[\\w$#]+$" } },
    },
    { id: "decorator", fact: "decorator", kinds: ["decorator"] },
    {
      id: "import-named",
      fact: "import",
      kinds: ["import_specifier"],
      parts: { name: "name", alias: "alias?" },
      where: source("import_statement"),
    },
    {
      id: "import-default",
      fact: "import",
      kinds: ["import_statement"],
      parts: { alias: "@import_clause>@identifier", source: "source" },
      name: "default",
    },
    {
      id: "import-module",
      fact: "import",
      kinds: ["import_statement"],
      parts: { alias: "@import_clause>@namespace_import>@identifier?", source: "source" },
      where: { not: { has: { kind: "import_clause", not: { has: { kind: "namespace_import" } } } } },
    },
    {
      id: "export-named",
      fact: "export",
      kinds: ["export_specifier"],
      parts: { name: "name", alias: "alias?" },
      where: { any: [source("export_statement"), { kind: "export_specifier" }] },
    },
    {
      id: "export-all",
      fact: "export",
      kinds: ["export_statement"],
      parts: { alias: "@namespace_export>@identifier?", source: "source" },
      where: { not: { has: { kind: "export_clause" } } },
      name: "*",
    },
    {
      id: "export-default",
      fact: "export",
      kinds: ["export_statement"],
      parts: { value: "value|declaration" },
      where: { has: { regex: "^default$" } },
      name: "default",
    },
    {
      id: "export-declaration",
      fact: "export",
      kinds: ["export_statement"],
      parts: { body: "declaration" },
      where: { not: { has: { regex: "^default$" } } },
    },
    { id: "regex", fact: "opaque", kinds: ["regex"] },
  ];
}

export const TYPE_RULES: SyntaxRule[] = [
  {
    id: "function-signature",
    fact: "function",
    kinds: ["function_signature"],
    parts: { name: "name", generics: "type_parameters?", params: "parameters", type: "return_type?" },
  },
  {
    id: "method-signature",
    fact: "function",
    kinds: ["method_signature", "abstract_method_signature"],
    parts: { name: "name", generics: "type_parameters?", params: "parameters", type: "return_type?" },
    property: true,
    abstract: true,
  },
  {
    id: "call-signature",
    fact: "function",
    kinds: ["call_signature"],
    parts: { generics: "type_parameters?", params: "parameters", type: "return_type?" },
    abstract: true,
  },
  {
    id: "property-signature",
    fact: "variable",
    kinds: ["property_signature"],
    parts: { name: "name", type: "type?" },
    property: true,
    abstract: true,
  },
  {
    id: "interface",
    fact: "interface",
    kinds: ["interface_declaration"],
    parts: { name: "name", generics: "type_parameters?", bases: "@extends_type_clause?", body: "body" },
  },
  {
    id: "alias",
    fact: "type",
    kinds: ["type_alias_declaration"],
    parts: { name: "name", generics: "type_parameters?", type: "value" },
  },
  { id: "enum", fact: "type", kinds: ["enum_declaration"], parts: { name: "name", body: "body" } },
  { id: "enum-value", fact: "variable", kinds: ["enum_assignment"], parts: { name: "name", value: "value" } },
  innerCommas(["type_arguments"], ["arguments"]),
  { id: "enum-names", fact: "variable", kinds: ["enum_body"], list: true },
  { id: "namespace", fact: "module", kinds: ["internal_module", "module"], parts: { name: "name", body: "body" } },
  {
    id: "import-require",
    fact: "import",
    kinds: ["import_require_clause"],
    parts: { alias: "@identifier", source: "source" },
  },
];

export const JSX_RULES: SyntaxRule[] = [
  { id: "jsx-text", fact: "markup-text", kinds: ["jsx_text"], where: { regex: "\\S" } },
];
