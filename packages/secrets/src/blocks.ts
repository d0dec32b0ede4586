import { matchesAt } from "./context.ts";
import type { Mask } from "./mask.ts";

/** A key, also in a line that was commented out. */
const ENV_KEY = /[ \t\uFEFF]*(?:#+[ \t]*)?(?:export[ \t]+)?[A-Za-z_][\w.-]*[ \t]*=[ \t]*/y;
const ENV_OTHER_KEY = /[ \t]*[A-Za-z_][\w.-]*:[ \t]+/y;
const ENV_COMMENT = /[ \t\uFEFF]*#/y;
/** The last line of a base64 block looks like a key with an empty value. */
const BASE64_TAIL = /(?=\w*[a-z])(?=\w*[A-Z])\w{8,}={1,2}["']?(?:\r?\n|$)/y;

/** Hides everything in an env file but its keys and comments. */
export function maskEnvFile(mask: Mask): void {
  const { text } = mask;
  for (let at = 0; at < text.length;) {
    let end = mask.lineEnd(at);
    const key = matchesAt(BASE64_TAIL, text, at)
      ? undefined
      : [ENV_KEY, ENV_OTHER_KEY].find((pattern) => matchesAt(pattern, text, at));
    const isComment = matchesAt(ENV_COMMENT, text, at);
    if (key) {
      const start = key.lastIndex;
      if (!isComment && /["'`]/.test(text[start] ?? "")) end = mask.lineEnd(closingQuote(text, start));
      mask.hide(start, end);
    } else if (!isComment) {
      mask.hideLines(at, end);
    }
    at = text.indexOf("\n", end) + 1 || text.length;
  }
}

/** The quote that closes the one at `open`, or `open` itself if none does. */
function closingQuote(text: string, open: number): number {
  for (let at = open + 1; at < text.length; at++) {
    if (text[at] === text[open] && text[at - 1] !== "\\") return at;
  }
  return open;
}

/** Hides the `data` of each YAML document of `kind: Secret`, whatever its keys are called. */
export function maskKubernetesSecrets(mask: Mask): void {
  if (!mask.text.includes("Secret")) return;
  let offset = 0;
  for (const document of mask.text.split(/^(?=---)/m)) {
    if (/^kind:[ \t]*["']?Secret\b/m.test(document)) {
      for (const data of document.matchAll(/^(?:data|stringData):[ \t]*$/gm)) {
        maskYamlBlock(mask, offset + data.index + data[0].length, 0, "values");
      }
    }
    offset += document.length;
  }
}

const YAML_ENTRY = /(?:- +)?(?:["']?[\w./-]+["']?:(?:[ \t]+|(?=\r?\n|$)))?/y;

/**
 * Hides what is nested under the YAML key at column `indent` whose line ends at `from`, and gives the block's end.
 * `text` is a block scalar; `values` are all values; `items` are those with no key of their own.
 */
export function maskYamlBlock(mask: Mask, from: number, indent: number, hidden: "text" | "values" | "items"): number {
  const { text } = mask;
  let end = from;
  for (let at = text.indexOf("\n", end) + 1; at > 0; at = text.indexOf("\n", end) + 1) {
    const lineEnd = mask.lineEnd(at);
    const column = text.slice(at, lineEnd).search(/\S/);
    let start = at + column;
    const isItem = hidden === "items" && column === indent && text.startsWith("- ", start);
    if (column >= 0 && column <= indent && !isItem) break;
    end = lineEnd;
    if (column < 0) continue;
    if (hidden !== "text") {
      matchesAt(YAML_ENTRY, text, start);
      if (hidden === "items" && text.slice(start, YAML_ENTRY.lastIndex).includes(":")) break;
      start = YAML_ENTRY.lastIndex;
      if (/^(?:[|>][-+\d]*$|#|\{\{|\$\{)/.test(text.slice(start, lineEnd))) continue;
    }
    mask.hide(start, lineEnd);
  }
  return end;
}
