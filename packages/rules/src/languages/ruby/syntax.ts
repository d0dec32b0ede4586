import { CLOSING, OPEN_ENDED } from "../layout.ts";
import { anyKind, lastStatementOf } from "../syntax-rule.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const callOf = (methods: string) => ({
  all: [{ has: { field: "method", regex: `^(${methods})$` } }, { not: { has: { field: "receiver", pattern: "$_" } } }],
});
const assigning = (...kinds: string[]) => ({ has: { field: "left", ...anyKind(...kinds) } });
const ASSIGNMENTS = ["assignment", "operator_assignment"];
const DECLARING = "require|require_relative|include|prepend|extend|attr_reader|attr_accessor";
const method = { parts: { name: "name", params: "parameters?" }, where: lastStatementOf("body_statement") };
const mixins = { parts: { type: "arguments>@constant|arguments>@scope_resolution" }, list: true };
const required = { source: "arguments>@string" };

export const notation: Notation = {
  lexicon: {
    lineComments: ["#"],
    strings: [
      { open: '"', multiline: true, interpolation: "#{" },
      { open: "`", multiline: true, interpolation: "#{" },
      { open: "'", multiline: true },
    ],
    patterns: [
      { starts: ":", pattern: String.raw`(?<![\w)\]}>])::(?<text>[A-Z]\w*)`, is: "rooted" },
      { starts: ":", pattern: String.raw`(?<![\w:"')\]}?!]):(?<text>[A-Za-z_@]\w*[?!]?)`, is: "string" },
      { starts: ":", pattern: String.raw`(?<![\w:"')\]}?!]):(?=["'])`, is: "space" },
      { starts: ":", pattern: String.raw`(?<=[\s(,[]):(?<text>\x60)`, is: "string" },
      { starts: "%", pattern: String.raw`%[wiWI][[({](?<text>[^[\](){}]*)[\])}]`, is: "words" },
      { starts: "$", pattern: "\\$['\"`]", is: "operator" },
      { starts: "=", pattern: String.raw`(?<![^\n])=begin\b[^]*?(?:\n=end|$)`, is: "comment" },
      { starts: "_", pattern: String.raw`(?<![^\n])__END__\n[^]*`, is: "space" },
    ],
    nameCharacters: "@$",
    nameEndings: "?!",
    layout: {
      lineBreaks: { freeAfter: OPEN_ENDED, freeBefore: [...CLOSING, ".", "&."] },
      spaces: "balanced",
      trailingCommas: "]}",
      eitherQuote: true,
      heredocs: true,
      // In a heredoc, `#{…}` is code.
      directives: String.raw`^#[{@$]|(?:coding|frozen.string.literal|warn_indent|shareable_constant_value|typed|rubocop) ?[:=]`,
    },
    keywords:
      words(`alias and begin break case class def defined? do else elsif end ensure false for if in module next nil
      not or redo rescue retry return then true unless until when while yield`),
    operators: ["&.", "||=", "&&="],
    blockEnd: "end",
  },
  syntax: {
    forms: ["call", "tight-index", "trailing-lambda", "new-member", "implicit-super", "bare-tuple"],
    memberOperators: [".", "&.", "::"],
    self: ["self"],
    super: ["super"],
    sequentialScopes: true,
    parameters: "untyped",
    implicitParameter: "it",
    labels: "anywhere",
    spreads: ["*", "**", "&"],
    modifierWords: [["private", "private"]],
    modifiers: ["private"],
  },
  rules: [
    { id: "class", fact: "class", kinds: ["class"], parts: { name: "name", bases: "superclass?" } },
    { id: "module", fact: "class", kinds: ["module"], parts: { name: "name" }, symbol: "module" },
    { id: "singleton-class", fact: "extension", kinds: ["singleton_class"], static: true },
    { id: "method", fact: "function", kinds: ["method"], ...method },
    { id: "singleton-method", fact: "function", kinds: ["singleton_method"], ...method, static: true },
    {
      id: "block",
      fact: "function",
      kinds: ["block", "do_block"],
      parts: { params: "parameters?" },
      where: { not: { inside: { kind: "lambda" } } },
    },
    { id: "lambda", fact: "function", kinds: ["lambda"], parts: { params: "parameters?", body: "body" } },
    { id: "include", fact: "base", kinds: ["call"], ...mixins, where: callOf("include|prepend") },
    { id: "extend", fact: "base", kinds: ["call"], ...mixins, where: callOf("extend"), static: true },
    {
      id: "attribute",
      fact: "variable",
      kinds: ["call"],
      parts: { pattern: "arguments>@simple_symbol" },
      where: callOf("attr_reader|attr_accessor"),
      list: true,
      reads: "@",
    },
    {
      id: "constant",
      fact: "variable",
      kinds: ASSIGNMENTS,
      parts: { name: "left", value: "right" },
      where: assigning("constant"),
    },
    {
      id: "local",
      fact: "variable",
      kinds: ASSIGNMENTS,
      parts: { pattern: "left", value: "right" },
      where: assigning("identifier", "left_assignment_list"),
      scope: "function",
      local: true,
    },
    {
      id: "instance-variable",
      fact: "assignment",
      kinds: ASSIGNMENTS,
      parts: { pattern: "left", value: "right" },
      where: assigning("instance_variable"),
      property: true,
    },
    { id: "loop", fact: "variable", kinds: ["for"], parts: { pattern: "pattern" }, scope: "function", from: "element" },
    {
      id: "rescued",
      fact: "variable",
      kinds: ["exception_variable"],
      parts: { name: "@identifier" },
      scope: "function",
      local: true,
    },
    {
      id: "arguments",
      fact: "arguments",
      kinds: ["argument_list"],
      where: { not: { regex: "^\\(" }, inside: { kind: "call", not: callOf(DECLARING) } },
    },
    { id: "require", fact: "import", kinds: ["call"], parts: required, where: callOf("require") },
    {
      id: "require-relative",
      fact: "import",
      kinds: ["call"],
      parts: required,
      where: callOf("require_relative"),
      prefix: "./",
    },
    {
      id: "text",
      fact: "opaque",
      kinds: ["regex", "heredoc_content", "character", "string"],
      where: { any: [{ not: { kind: "string" } }, { regex: "^%" }] },
    },
    // Its `#` would start a comment.
    {
      id: "heredoc-code",
      fact: "opaque",
      kinds: ["interpolation"],
      where: { inside: { kind: "heredoc_body" } },
      opaqueLength: 1,
    },
  ],
};
