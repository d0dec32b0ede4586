import { matchAt, matchesAt } from "../context.ts";
import { flowValues, hideYamlBlock, type Scalar, yamlScalarEnd, yamlValues } from "../layouts/yaml.ts";
import type { Mask } from "../mask.ts";
import { describes, doubted, isSure, type Name } from "./names.ts";
import { hideValue } from "./values.ts";

const YAML_HEADER =
  /["']?:[ \t]{1,40}(?<tags>(?:[&!]\S{1,80}[ \t]{1,40}){0,2})(?<block>[|>][-+\d]{0,2}(?=\s|$))?|["']?:(?=\r?\n)/y;
const YAML_KEY_START = /(?<=(?:^|\n)[ \t]{0,80}(?:- {1,8})?["']?[\w.]{0,80})/y;
const NOTHING_MORE = /(?:#.*)?(?:\r?\n|$)/y;
/** Tags whose argument is the name of a secret. */
const LOOK_UP_TAG = /!(?:Ref|Sub|GetAtt|ImportValue|secret|env|ENV|include)/;
const FLOW_START = /["']?[ \t]{0,40}[:=][ \t]{0,40}(?=[[{](?!\{))/y;
const HEREDOC = /["']?[ \t]{0,40}(?:=>|[:=])[ \t]{0,40}<<[<~-]?["']?(\w{1,40})["']?.{0,80}\r?\n/y;
const NEXT_ARGUMENT = /(?<=- ["']?--?[\w-]{1,100})["']?\r?\n[ \t]{0,80}- (["']?)(?!-)/y;
const NEXT_FLOW_ARGUMENT = /(?<=[[,] ?--[\w-]{1,100}), ?([^\s,\]"'-][^\s,\]]{0,200})[,\]]/dy;
/** How much of what is nested under a name is looked at. Names nest too, so this bounds the work. */
const LONGEST_NESTING = 2000;
const LONGEST_HEREDOC = 8192;

/** Hides a value that is a block, a list or a mapping, or that starts on the next line. */
export function maskNested(mask: Mask, name: Name): number | undefined {
  const { text, format } = mask;
  if (name.suspicion === "remote") return undefined;
  const heredoc = isSure(name) && matchAt(HEREDOC, text, name.end);
  if (heredoc) return maskHeredoc(mask, name.end + heredoc[0].length, heredoc[1]!);
  if (/^(?:yaml|json|toml|hcl|python)$/.test(format) && matchesAt(FLOW_START, text, name.end)) {
    const start = FLOW_START.lastIndex;
    hideMembers(mask, name, flowValues(mask, start, start + LONGEST_NESTING), text[start] === "[" && format === "yaml");
    return undefined;
  }
  if (format !== "yaml" && format !== "markdown") return undefined;
  const argument = matchAt(NEXT_ARGUMENT, text, name.end);
  if (argument) {
    const start = name.end + argument[0].length;
    return hideValue(mask, name, start, yamlScalarEnd(text, start) - argument[1]!.length);
  }
  const item = matchAt(NEXT_FLOW_ARGUMENT, text, name.end)?.indices![1];
  if (item) return hideValue(mask, name, ...item);
  const header = matchAt(YAML_HEADER, text, name.end);
  if (!header || !matchesAt(YAML_KEY_START, text, name.start)) return undefined;
  const { tags, block } = header.groups!;
  const rest = name.end + header[0].length;
  // The block under `secrets:` is a list of settings, each with a name of its own.
  if (block) return isSure(name) && !/secrets$/i.test(name.text) ? hideYamlBlock(mask, name.start) : undefined;
  if (matchesAt(NOTHING_MORE, text, rest)) {
    if (format === "yaml") hideMembers(mask, name, yamlValues(mask, name.start, rest + LONGEST_NESTING), true);
    return undefined;
  }
  return tags && !LOOK_UP_TAG.test(tags) ? hideValue(mask, name, rest, yamlScalarEnd(text, rest)) : undefined;
}

/** The items of `passwords` are passwords. Under a key of its own, a value must look like one. */
function hideMembers(mask: Mask, name: Name, scalars: Iterable<Scalar>, areItemsSecret: boolean): void {
  if (name.suspicion !== "certain" && !/^(?:credentials|tokens)$/i.test(name.text)) return;
  const holdsNames = /secrets$/i.test(name.text);
  for (const { key, start, end, depth } of scalars) {
    if (depth > 1 || (key === undefined ? holdsNames : describes(key) || /^(?:key|source|target|user)/i.test(key)))
      continue;
    const isSecret = key === undefined ? areItemsSecret : /^(?:value|default)$/i.test(key);
    hideValue(mask, isSecret ? name : doubted(name), start, end);
  }
}

function maskHeredoc(mask: Mask, start: number, marker: string): number | undefined {
  const length = mask.text
    .slice(start, start + LONGEST_HEREDOC)
    .search(new RegExp(String.raw`^[ \t]*${marker}\b`, "m"));
  if (length < 0) return undefined;
  mask.hideLines(start, start + length);
  return start + length;
}
