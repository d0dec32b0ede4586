import type { Notation } from "../syntax.ts";
import { words } from "../words.ts";

const SOURCING = { has: { field: "name", regex: "^(source|\\.)$" } };

export const notation: Notation = {
  lexicon: {
    lineComments: [],
    strings: [
      { open: '"', multiline: true, interpolation: "$(" },
      { open: "$'", close: "'", multiline: true },
      { open: "'", multiline: true, raw: true },
    ],
    patterns: [
      { starts: "#", pattern: String.raw`(?<![^\s;])#.*`, is: "comment" },
      { starts: "\\", pattern: String.raw`\\.`, is: "operator" },
    ],
    nameCharacters: "-:.",
    layout: {
      heredocs: true,
      directives: "shellcheck |^#(?:SBATCH|PBS|compdef)|INIT INFO",
    },
    keywords: words("case do done elif else esac fi for function if in then until while"),
  },
  syntax: {
    forms: ["command"],
    memberOperators: [],
    parameters: "untyped",
    labels: "nowhere",
  },
  rules: [
    { id: "function", fact: "function", kinds: ["function_definition"], parts: { name: "name", body: "body" } },
    { id: "source", fact: "import", kinds: ["command"], parts: { source: "argument" }, where: SOURCING, name: "*" },
    { id: "command", fact: "call", kinds: ["command"], parts: { name: "name>@word" }, where: { not: SOURCING } },
    { id: "heredoc", fact: "opaque", kinds: ["heredoc_body"] },
  ],
};
