import { CLOSING, OPEN_ENDED } from "../layout.ts";
import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

// Everything in Elixir's grammar is a call, so the rules go by the name that is called.
const callOf = (names: string) => ({ has: { field: "target", regex: `^(${names})$` } });
const FUNCTIONS = "def|defp|defmacro|defmacrop|defguard|defguardp|defdelegate";
const MODULES = "defmodule|defprotocol|defimpl";
const HEADS = ["@call>target", "@binary_operator>left>target", "@identifier", "@binary_operator>left"];
const inPlainCall = { inside: { kind: "call", not: callOf(`${FUNCTIONS}|${MODULES}|alias|import|doc|moduledoc`) } };
const body = "@do_block?";

export const notation: Notation = {
  lexicon: {
    lineComments: ["#"],
    strings: ['"""', "'''", '"', "'"].map((open) => ({ open, multiline: true, interpolation: "#{" })),
    patterns: [
      {
        starts: "@",
        pattern: String.raw`@(?:module)?doc (?:~[sS])?("""|")(?<text>(?:\\[^]|[^\\])*?)(?:\1|$)`,
        is: "comment",
      },
      { starts: ":", pattern: String.raw`(?<![\w:"')\]}?!]):(?<text>[A-Za-z_]\w*[?!]?)`, is: "string" },
      { starts: "~", pattern: String.raw`~w[[({](?<text>[^[\](){}]*)[\])}][acs]?`, is: "words" },
      // A verified route.
      { starts: "~", pattern: '~p(?=")', is: "space" },
      { starts: "?", pattern: String.raw`(?<![\w?])\?\\?\S`, is: "string" },
    ],
    nameCharacters: "@",
    nameEndings: "?!",
    layout: {
      lineBreaks: { freeAfter: OPEN_ENDED, freeBefore: [...CLOSING, "|>"] },
      spaces: "balanced",
      trailingCommas: "]}",
      heredocs: true,
      directives: "iex>|credo:",
    },
    keywords: words(`after and catch def defdelegate defguard defguardp defimpl defmacro defmacrop defmodule defp
      defprotocol do else end false fn in nil not or rescue true when`),
    operators: ["|>", "<-", "<>", "\\\\"],
    blockEnd: "end",
  },
  syntax: {
    forms: ["call", "tight-index", "trailing-lambda", "pipe", "function-capture", "undeclared-variable", "brace-list"],
    memberOperators: ["."],
    selfType: ["__MODULE__"],
    parameters: "untyped",
    defaultMark: "\\\\",
    labels: "anywhere",
  },
  rules: [
    {
      id: "module",
      fact: "module",
      kinds: ["call"],
      parts: { name: "@arguments>@alias", body },
      where: callOf("defmodule|defprotocol"),
    },
    {
      id: "implementation",
      fact: "extension",
      kinds: ["call"],
      parts: { bases: "@arguments>@alias", type: "@arguments>@keywords>@pair>value", body },
      where: callOf("defimpl"),
      transparent: true,
    },
    {
      id: "function",
      fact: "function",
      kinds: ["call"],
      parts: { name: HEADS.map((head) => `@arguments>${head}`).join("|"), body },
      where: callOf(FUNCTIONS),
    },
    { id: "lambda", fact: "function", kinds: ["anonymous_function"] },
    { id: "block", fact: "function", kinds: ["do_block"], where: inPlainCall },
    { id: "arguments", fact: "arguments", kinds: ["arguments"], where: { not: { regex: "^\\(" }, ...inPlainCall } },
    { id: "alias", fact: "import-path", kinds: ["call"], parts: { source: "@arguments" }, where: callOf("alias") },
    {
      id: "import",
      fact: "import-path",
      kinds: ["call"],
      parts: { source: "@arguments" },
      where: callOf("import"),
      name: "*",
    },
    {
      id: "specification",
      fact: "remark",
      kinds: ["unary_operator"],
      where: { regex: "^@(spec|impl|type|typep|opaque|callback|macrocallback)\\b" },
    },
    {
      id: "sigil",
      fact: "opaque",
      kinds: ["sigil"],
      where: {
        not: {
          any: [{ regex: '^~(w[\\[({]|p")' }, { inside: { kind: "arguments", inside: callOf("doc|moduledoc") } }],
        },
      },
    },
  ],
};
