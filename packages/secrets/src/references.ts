import type { Mask } from "./mask.ts";

type Range = readonly [start: number, end: number];

const NESTED = String.raw`(?:[^{}]|\{[^{}]{0,100}\}){0,200}`;
/** The parts of a value that a shell, a template or the language fills in. They are code, and hold uses. */
const FILLED_IN = [
  String.raw`\$?\{\{.{0,300}?(?:\}\}|[ (]$)`,
  String.raw`\{%.{0,300}?%\}`,
  String.raw`<%[=-]? .{0,300}?(?:%>|$)`,
  String.raw`[$#%]\{[ \w@$(']${NESTED}(?:\}|(?<=[([ ,])$)`,
  String.raw`\{\$${NESTED}(?:\}|(?<=\[)$)`,
  String.raw`\$\((?:[A-Z_][A-Z\d_]{0,80}\)|[A-Za-z_./<-][\w./-]{0,80} .*)`,
  String.raw`\$[A-Z]{2,40}_[A-Z\d_]+\b`,
];
const FORMS = {
  plain: new RegExp(FILLED_IN.join("|"), "g"),
  dollars: new RegExp([...FILLED_IN, String.raw`(?<![\\$])\$[A-Za-z_]\w*(?:->\w+)*`].join("|"), "g"),
  braces: new RegExp(String.raw`\$?\{${NESTED}(?:\}|$)`, "g"),
  backticks: new RegExp(String.raw`\$\{(?:${NESTED}\}|.*)`, "g"),
  swift: /\\\(.*(?:\)|$)/g,
};
/** How a string marks what is filled in. */
export type Interpolation = keyof typeof FORMS;

/** A whole value that points at a secret, or stands in for one. */
const PLACEHOLDER =
  /^(?:(?:Bearer|Basic|[Tt]oken) )?(?:\$[A-Za-z_]+|\$\d|\$env:\w+|\$\([A-Za-z_.]+\)|%[a-z]|%\w+%|%\(\w+\)s|%env\(.*\)%|@[a-z.]+@|<[^<>]*>|\{[\w.]*\}|\*+|\.{3}|…)$/;
/** `${NAME:-value}` in a shell, and `${name:value}` in Spring. */
const DEFAULT = /^(\$\{[\w.-]+(?::[-=]|:(?![?+])))([^${}]+)\}$/;

export interface ValueParts {
  /** What is written out. For a value with nothing filled in, that is all of it. */
  readonly literals: readonly Range[];
  /** What a reference falls back on. */
  readonly defaults: readonly Range[];
}

export function partsOf(text: string, start: number, end: number, interpolation: Interpolation = "plain"): ValueParts {
  const value = text.slice(start, end);
  const parts = { literals: [] as Range[], defaults: [] as Range[] };
  if (PLACEHOLDER.test(value)) return parts;
  let done = start;
  for (const { 0: reference, index } of value.matchAll(FORMS[interpolation])) {
    const at = start + index;
    if (at > done) parts.literals.push([done, at]);
    done = at + reference.length;
    const fallback = interpolation === "backticks" ? null : DEFAULT.exec(reference);
    if (fallback) parts.defaults.push([at + fallback[1]!.length, done - 1]);
  }
  if (end > done) parts.literals.push([done, end]);
  return parts;
}

/** Hides a value that is secret by where it stands, but not the references in it. */
export function hideLiteral(mask: Mask, start: number, end: number): void {
  const { literals, defaults } = partsOf(mask.text, start, end, interpolationAt(mask, start));
  for (const [from, to] of [...literals, ...defaults]) {
    const isWhole = from === start && to === end;
    if (isWhole || /[\p{L}\p{N}]/u.test(mask.text.slice(from, to))) mask.hide(from, to);
  }
}

const DOLLAR_STRINGS = /^(?:php|kotlin|dart|scala|code)$/;
const SHELLS = /^(?:bash|dockerfile|make|just)$/;
const FORMAT_PREFIX = /(?:\b(?:[fF][rR]?|[rR][fF])|\$@?|@\$)["']+$/;

export function interpolationAt(mask: Mask, place: number): Interpolation {
  const { format, text } = mask;
  if (mask.hasBareValues) return SHELLS.test(format) && text[place - 1] !== "'" ? "dollars" : "plain";
  const { context, start } = mask.contexts.spanFrom(place);
  if (start > place || context === "comment") return "plain";
  if (context === "`") return format === "go" ? "plain" : "backticks";
  if (/^(?:python|csharp)$/.test(format) && FORMAT_PREFIX.test(text.slice(Math.max(0, start - 6), start)))
    return "braces";
  if (format === "swift") return "swift";
  return DOLLAR_STRINGS.test(format) && (context[0] === '"' || format === "dart") ? "dollars" : "plain";
}
