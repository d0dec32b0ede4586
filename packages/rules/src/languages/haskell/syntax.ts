import { anyKind } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const QUALIFIED = { has: { regex: "^qualified$" } };
const LISTED = { all: [{ has: { kind: "import_list" } }, { not: { has: { regex: "^hiding$" } } }] };
const IS_LOCAL = { inside: { kind: "local_binds" } };
const named = { name: "name" };

export const notation: Notation = {
  lexicon: {
    lineComments: ["--"],
    blockComments: [["{-", "-}"]],
    nestedComments: true,
    strings: [{ open: '"' }, { open: "'", character: true }],
    patterns: [
      // Only after a module's name is a dot no composition.
      { starts: ".", pattern: String.raw`(?<!\b[A-Z][\w']{0,80})\.+`, is: "operator" },
      { starts: "#", pattern: "(?<![^\\n])#.*", is: "space" },
    ],
    nameCharacters: "'",
    layout: {
      spaces: "balanced",
      alignsAfter: words("do let of where case"),
      heredocs: true,
      directives: String.raw`^\{-#|>>>|^--+[!#$%&*+./<=>?@\\^|~:]`,
    },
    keywords: words("case class data deriving do else if import in instance let module newtype of then type where"),
    operators: ["<-", "<$>"],
  },
  syntax: {
    forms: ["juxtaposition"],
    memberOperators: ["."],
    parameters: "patterns",
    labels: "nowhere",
    typeJoiners: [],
  },
  rules: [
    { id: "module", fact: "namespace", kinds: ["header"], parts: { name: "module" } },
    { id: "export", fact: "export", kinds: ["export"], parts: { name: "variable|type" } },
    {
      id: "import",
      fact: "import",
      kinds: ["import"],
      parts: { source: "module" },
      // `Type(..)` brings names that are not written.
      where: { not: QUALIFIED, any: [{ not: LISTED }, { regex: "\\(\\.\\.\\)" }] },
      name: "*",
    },
    { id: "import-as", fact: "import", kinds: ["import"], parts: { source: "module", alias: "alias" } },
    {
      id: "import-name",
      fact: "import",
      kinds: ["import_name"],
      parts: { name: "variable|type" },
      where: { inside: { inside: { ...LISTED, not: QUALIFIED, has: { field: "module", pattern: "$SOURCE" } } } },
    },
    { id: "data", fact: "type", kinds: ["data_type", "newtype", "type_synonym"], parts: named, transparent: true },
    { id: "class", fact: "interface", kinds: ["class"], parts: named, transparent: true },
    { id: "instance", fact: "extension", kinds: ["instance"], parts: { bases: "name", type: "patterns" } },
    {
      id: "constructor",
      fact: "variable",
      kinds: ["prefix", "record", "newtype_constructor"],
      parts: named,
      where: { inside: anyKind("data_constructor", "newtype") },
      extent: "name",
    },
    { id: "field", fact: "variable", kinds: ["field"], parts: named, exported: true },
    {
      id: "signature",
      fact: "function",
      kinds: ["signature"],
      parts: named,
      where: { inside: anyKind("declarations", "class_declarations") },
    },
    {
      id: "types",
      fact: "types",
      kinds: ["signature", "data_type", "newtype", "type_synonym", "context"],
      where: { not: { all: [{ kind: "signature" }, { has: { field: "expression", pattern: "$_" } }] } },
    },
    {
      id: "function",
      fact: "function",
      kinds: ["function"],
      parts: { name: "name", params: "patterns?", body: "match" },
    },
    {
      id: "binding",
      fact: "function",
      kinds: ["bind"],
      parts: { name: "name", body: "match" },
      where: { not: IS_LOCAL },
    },
    { id: "lambda", fact: "function", kinds: ["lambda"], parts: { params: "patterns" } },
    { id: "local", fact: "variable", kinds: ["bind"], parts: named, where: IS_LOCAL, local: true },
    {
      id: "pattern",
      fact: "variable",
      kinds: ["bind", "generator", "pattern_guard"],
      parts: { pattern: "pattern" },
      local: true,
    },
    {
      id: "alternative",
      fact: "variable",
      kinds: ["alternative"],
      parts: { pattern: "pattern" },
      scope: "node",
      from: "unknown",
    },
    { id: "bindings", fact: "scope", kinds: ["let_in", "list_comprehension", "do"] },
    { id: "quasi-quote", fact: "opaque", kinds: ["quasiquote_body"] },
  ],
};
