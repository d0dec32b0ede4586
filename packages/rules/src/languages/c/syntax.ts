import type { Lexicon } from "../lexicon.ts";
import { anyKind, holding, innerCommas, optional, scopeRule, type SyntaxRule } from "../syntax-rule.ts";
import type { Notation, Syntax } from "../syntax.ts";
import { words } from "../words.ts";
import { DISGUISES } from "./disguises.ts";
import { clashingBranches, withoutCuttingDirectives } from "./directives.ts";

const inDeclarator = (rule: object) => ({ has: { field: "declarator", stopBy: "end", ...rule } });
const functionNamed = (name: object) =>
  inDeclarator({
    kind: "function_declarator",
    has: { field: "declarator", not: { kind: "parenthesized_declarator" }, ...name },
  });
const [IS_FUNCTION, FUNCTION_NAME] = [functionNamed({}), functionNamed({ pattern: "$NAME" })];
const VARIABLE = [
  inDeclarator({ ...anyKind("identifier", "field_identifier"), pattern: "$NAME" }),
  optional({ has: { kind: "init_declarator", has: { field: "value", pattern: "$VALUE" } } }),
];
const TYPE_NAME = inDeclarator({ kind: "type_identifier", pattern: "$NAME" });
const UNNAMED_RECORD = {
  has: {
    field: "type",
    all: [{ has: { kind: "field_declaration_list" } }, { not: { has: { field: "name", pattern: "$_" } } }],
  },
};
const DEFINES_TYPE = { has: { field: "type", has: { field: "body", pattern: "$_" } } };
const IN_FUNCTION = { inside: { kind: "compound_statement", stopBy: "end" } };
const IN_CLASS = { inside: { kind: "field_declaration_list", stopBy: "end" } };
const BODY = { has: { field: "body", pattern: "$BODY" } };

/** GoogleTest's `TEST_F(Fixture, Name) { … }` is a method of its fixture. */
const TEST_MACRO = { regex: "^TEST(_[FP])?\\(" };
const nthParameter = (nthChild: number, pattern: string) =>
  inDeclarator({ kind: "parameter_declaration", nthChild, pattern });

const lexicon: Lexicon = {
  lineComments: ["//"],
  blockComments: [["/*", "*/"]],
  strings: [{ open: '"' }, { open: "'" }],
  patterns: [
    {
      starts: "#",
      pattern: String.raw`#[ \t]*(?:if|ifn?def|elif|else|endif|pragma|error|warning|undef)\b(?:[^\n/\\]|\\[^]|/(?!\*))*`,
      is: "space",
    },
    { starts: "#", pattern: String.raw`#[ \t]*(?<text>define)\b`, is: "operator" },
    // Its closing brace is left with no partner, and what it holds stays at the top level.
    { starts: "e", pattern: String.raw`extern "C"\s*\{`, is: "space" },
    { starts: "R", pattern: String.raw`R"(\w{0,16})\((?<text>[^]*?)(?:\)\1"|$)`, is: "string" },
    { starts: ":", pattern: String.raw`(?<![\w>]\s{0,16}\n\s{0,80}|[\w>])::(?<text>\w+)`, is: "rooted" },
  ],
  layout: {
    lineBreaks: "free",
    spaces: "free",
    trailingCommas: "}",
    preprocessor: true,
    directives: String.raw`\\$|[Ff]all(?:s|-| )?thr|FALL ?THR|IWYU pragma`,
  },
  keywords:
    words(`auto break case const continue default do else enum extern false for goto if inline return sizeof static
    struct switch true typedef union void volatile while`),
};

const syntax: Syntax = {
  forms: [
    "call",
    "index",
    "tagged-string",
    "prefix-cast",
    "declarator-list",
    "direct-initialisation",
    "parameter-attribute",
    "designated-initialiser",
    "stored-function",
    "macro-definition",
    "forward-declaration",
  ],
  memberOperators: [".", "->"],
  sequentialScopes: true,
  parameters: "type-first",
  modifiers: words("const volatile struct union enum static inline"),
  typeJoiners: [],
};

const rules: SyntaxRule[] = [
  { id: "include", fact: "import", kinds: ["preproc_include"], parts: { source: "path" }, withLineBreak: true },
  {
    id: "macro",
    fact: "function",
    kinds: ["preproc_function_def"],
    parts: { name: "name", params: "parameters", body: "value?" },
    withLineBreak: true,
  },
  {
    id: "macro-constant",
    fact: "variable",
    kinds: ["preproc_def"],
    parts: { name: "name" },
    where: { has: { kind: "preproc_arg" } },
    withLineBreak: true,
  },
  {
    id: "function",
    fact: "function",
    kinds: ["function_definition"],
    parts: { type: "type?" },
    where: { all: [FUNCTION_NAME, BODY], not: TEST_MACRO },
  },
  {
    id: "prototype",
    fact: "function",
    kinds: ["declaration"],
    parts: { type: "type" },
    where: { ...FUNCTION_NAME, not: { any: [IN_FUNCTION, IN_CLASS] } },
    abstract: true,
    exported: true,
  },
  {
    id: "enum",
    fact: "type",
    kinds: ["enum_specifier"],
    parts: { name: "name", body: "body" },
    where: { not: { regex: "^enum\\s+(class|struct)\\b" } },
    transparent: true,
  },
  scopeRule("counting-loop", ["for_statement"], { has: { field: "initializer", kind: "declaration" } }),
  { id: "enumerator", fact: "variable", kinds: ["enumerator"], parts: { name: "name" }, exported: true },
  {
    id: "typedef-struct",
    fact: "class",
    kinds: ["type_definition"],
    parts: { body: "type>body" },
    where: { all: [UNNAMED_RECORD, TYPE_NAME] },
  },
  {
    id: "typedef",
    fact: "type",
    kinds: ["type_definition"],
    parts: { type: "type" },
    where: { ...TYPE_NAME, not: DEFINES_TYPE },
  },
  {
    id: "typedef-beside",
    fact: "type",
    kinds: ["type_definition"],
    parts: { type: "type" },
    where: { all: [TYPE_NAME, DEFINES_TYPE], not: UNNAMED_RECORD },
    extent: "name",
  },
  {
    id: "field",
    fact: "variable",
    kinds: ["field_declaration"],
    parts: { type: "type" },
    where: { all: VARIABLE, not: IS_FUNCTION },
  },
  {
    id: "global",
    fact: "variable",
    kinds: ["declaration"],
    parts: { type: "type" },
    where: { all: VARIABLE, not: { any: [IS_FUNCTION, IN_FUNCTION, { regex: "^extern\\b" }] } },
  },
  {
    id: "local",
    fact: "variable",
    kinds: ["declaration"],
    parts: { type: "type" },
    where: { all: VARIABLE, ...IN_FUNCTION },
    local: true,
  },
];

const preprocessor = { unreadLines: clashingBranches, disguise: withoutCuttingDirectives, disguises: DISGUISES };

export const cNotation: Notation = {
  ...preprocessor,
  lexicon,
  syntax,
  rules: [
    ...rules,
    {
      id: "struct",
      fact: "class",
      kinds: ["struct_specifier", "union_specifier"],
      parts: { name: "name", body: "body" },
    },
  ],
};

const method = { fact: "function", kinds: ["declaration", "field_declaration"], parts: { type: "type?" } } as const;
const PURE = { regex: "=\\s*0\\s*;$" };

export const cppNotation: Notation = {
  ...preprocessor,
  lexicon: {
    ...lexicon,
    keywords: [
      ...lexicon.keywords,
      ...words(
        "catch class constexpr delete explicit friend namespace new private protected public template throw try typename using virtual",
      ),
    ],
  },
  syntax: {
    ...syntax,
    forms: [
      ...syntax.forms,
      "angle-arguments",
      "array-suffix",
      "array-creation",
      "constructor-reference",
      "nested-type",
    ],
    memberOperators: [".", "->", "::"],
    pathOperator: "::",
    self: ["this"],
    generics: "<",
    modifiers: [...syntax.modifiers!, "typename", "class"],
  },
  rules: [
    ...rules,
    {
      id: "test",
      fact: "function",
      kinds: ["function_definition"],
      where: { all: [TEST_MACRO, nthParameter(1, "$RECEIVER"), nthParameter(2, "$NAME"), BODY] },
    },
    { id: "namespace", fact: "module", kinds: ["namespace_definition"], parts: { name: "name", body: "body" } },
    {
      id: "unnamed-namespace",
      fact: "module",
      kinds: ["namespace_definition"],
      where: { not: { has: { field: "name", pattern: "$_" } } },
      static: true,
    },
    {
      id: "using-namespace",
      fact: "import-path",
      kinds: ["using_declaration"],
      parts: { source: "@qualified_identifier|@identifier" },
      where: { regex: "^using\\s+namespace\\b" },
      name: "*",
    },
    {
      id: "using",
      fact: "import-path",
      kinds: ["using_declaration"],
      parts: { source: "@qualified_identifier" },
      where: { not: { any: [{ regex: "^using\\s+namespace\\b" }, IN_CLASS] } },
    },
    { id: "alias", fact: "type", kinds: ["alias_declaration"], parts: { name: "name", type: "type" } },
    {
      id: "scoped-enum",
      fact: "type",
      kinds: ["enum_specifier"],
      parts: { name: "name", body: "body" },
      where: { regex: "^enum\\s+(class|struct)\\b" },
    },
    {
      id: "class",
      fact: "class",
      kinds: ["class_specifier", "struct_specifier", "union_specifier"],
      parts: { name: "name", bases: "@base_class_clause?", body: "body" },
    },
    {
      id: "method",
      ...method,
      where: {
        all: [FUNCTION_NAME, IN_CLASS],
        not: { any: [PURE, IN_FUNCTION, { inside: { kind: "friend_declaration" } }] },
      },
    },
    { id: "pure-method", ...method, where: { all: [FUNCTION_NAME, IN_CLASS, PURE] }, abstract: true },
    {
      id: "lambda",
      fact: "function",
      kinds: ["lambda_expression"],
      parts: { params: "declarator>parameters?", body: "body" },
    },
    {
      id: "loop",
      fact: "variable",
      kinds: ["for_range_loop"],
      parts: { type: "type" },
      where: {
        all: [
          inDeclarator({ kind: "identifier", pattern: "$PATTERN" }),
          { has: { field: "right", pattern: "$VALUE" } },
        ],
      },
      scope: "node",
      from: "element",
    },
    scopeRule("condition", ["if_statement", "while_statement", "switch_statement"], {
      has: { kind: "condition_clause", ...holding("declaration") },
    }),
    {
      id: "catch",
      fact: "variable",
      kinds: ["catch_clause"],
      parts: { type: "parameters>@parameter_declaration>type" },
      where: { has: { field: "parameters", has: inDeclarator({ kind: "identifier", pattern: "$PATTERN" }) } },
      scope: "node",
    },
    innerCommas(["template_argument_list"], ["argument_list"]),
    {
      id: "initialiser",
      fact: "remark",
      kinds: ["field_initializer"],
      parts: { name: "@field_identifier" },
      where: { regex: "^[a-z_]" },
      extent: "name",
    },
  ],
  repairs: [
    // CUDA's marks on a function, and the sizes in a kernel's launch.
    {
      pattern: String.raw`\b__(?:global|device|host|shared|constant|forceinline)__ |<<<[^<>;\n]{1,200}>>>(?= ?\()`,
      replacement: "",
    },
    // Clang's thread-safety annotations, which are macros after a declarator.
    {
      pattern: String.raw`\b[A-Z_]{0,16}(?:GUARDED_BY|LOCKS_REQUIRED|LOCKS_EXCLUDED)\([^()\n]{0,80}\)(?= ?[;{=])`,
      replacement: "",
    },
    // The grammar takes the macro in `class EXPORT Shop` for the name.
    {
      pattern: String.raw`(?<=^[ \t]{0,16}(?:class|struct) )[A-Z][A-Z_\d]+(?:\([^()\n]{0,80}\))? (?=(?!final\b)(?:[A-Z]\w*\s*\{|\w+\s*:(?!:)|\w+ final\b))`,
      replacement: "",
    },
  ],
};
