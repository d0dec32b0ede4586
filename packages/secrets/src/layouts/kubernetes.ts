import { matchAt } from "../context.ts";
import type { Mask } from "../mask.ts";
import { hideLiteral } from "../references.ts";
import { flowValues, type Scalar, yamlValues } from "./yaml.ts";

const HINT = /kind["']? ?: *["']?Secret(?:List)?\b|secretGenerator|"kubernetes_secret/;

/** A mapping that is being read, and where the values of its `data` keys start. */
interface Mapping {
  isSecret: boolean;
  readonly data: number[];
}

/** Hides the data of each Kubernetes Secret, whatever its keys are called. */
export function maskKubernetesSecrets(mask: Mask): void {
  if (!mask.text.includes("ecret") || !HINT.test(mask.text)) return;
  let done = 0;
  for (const at of [...inBlocks(mask), ...inBraces(mask)].sort((a, b) => a - b)) {
    if (at < done) continue;
    for (const { start, end } of valuesAt(mask, at)) {
      // A generator's literal is `NAME=value`.
      const name = mask.text.startsWith("literals", at) ? mask.text.slice(start, end).indexOf("=") + 1 : 0;
      hideLiteral(mask, start + name, end);
      done = end;
    }
  }
}

const TO_BRACKET = /\w+["']?\s{0,40}[:=]\s{0,80}(?:[&!]\S{1,80} )?(?=\{(?![{%])|\[)/y;

function valuesAt(mask: Mask, key: number): Iterable<Scalar> {
  const link = matchAt(TO_BRACKET, mask.text, key);
  return link ? flowValues(mask, key + link[0].length) : yamlValues(mask, key);
}

const BLOCK_KEY = /^(?:---|```|([ \t]*)(- +)?["']?([\w./-]+)["']? ?:(?:[ \t]+["']?(\w+))?)/gm;
const DATA_KEY = /^(?:data|stringData|binaryData)$/;

/** The data keys of Secrets that are written by indentation. `kind` may come before or after them. */
function inBlocks({ text }: Mask): number[] {
  const found: number[] = [];
  const open: (Mapping & { readonly column: number; key: string; isList: boolean })[] = [];
  const closeFrom = (column: number): void => {
    while (open.length > 0 && open.at(-1)!.column >= column) {
      const { isSecret, data } = open.pop()!;
      if (isSecret) for (const at of data) found.push(at);
    }
  };
  for (const { 0: line, 1: indent = "", 2: dash = "", 3: key, 4: value, index } of text.matchAll(BLOCK_KEY)) {
    const column = indent.length + dash.length;
    closeFrom(key === undefined || dash ? column : column + 1);
    if (key === undefined) continue;
    if (open.at(-1)?.column !== column) {
      const parent = open.at(-1);
      const isSecret = parent?.key === "secretGenerator" || (parent?.key === "items" && parent.isList);
      open.push({ column, key, isSecret, isList: false, data: [] });
    }
    const mapping = open.at(-1)!;
    mapping.key = key;
    if (key === "kind") [mapping.isSecret, mapping.isList] = [value === "Secret", value === "SecretList"];
    if (DATA_KEY.test(key) || key === "literals") mapping.data.push(index + line.indexOf(key));
  }
  closeFrom(0);
  return found;
}

const BRACE_TOKEN =
  /(?<kind>["']?\bkind["']? ?: *["']?Secret\b["']?)|(?<resource>"kubernetes_secret\w*" +"[\w-]+" *\{)|["']?\b(?<data>data|stringData|binary_?[dD]ata)["']?\s{0,40}[:=](?=\s{0,80}\{)|"(?:[^"\\\n]|\\.){0,4096}"|[{}]/g;

/** The same in JSON, in YAML's flow style, in an object of a program, and in Terraform. */
function inBraces({ text }: Mask): number[] {
  const found: number[] = [];
  const open: Mapping[] = [];
  for (const { 0: token, groups, index } of text.matchAll(BRACE_TOKEN)) {
    const { kind, resource, data } = groups!;
    const mapping = open.at(-1);
    if (token === "{" || resource) open.push({ isSecret: resource !== undefined, data: [] });
    else if (mapping && kind) mapping.isSecret = true;
    else if (mapping && data) mapping.data.push(index + token.indexOf(data));
    else if (token === "}" && open.pop()?.isSecret) for (const at of mapping!.data) found.push(at);
  }
  return found;
}
