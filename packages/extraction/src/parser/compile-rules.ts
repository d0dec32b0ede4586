import { ANY_NODE, type Fact, type LanguagePack, type Part, type SyntaxRule } from "@fovea/rules";

/** Separates the captures in a message. Staged text holds none. */
export const SEPARATOR = "\x1f";

/**
 * How many characters of a node and of each part ast-grep reports. They only serve to find the place on its line, and
 * the cap keeps the output linear in the size of the file.
 */
export const NODE_HEAD = 80;
export const PART_HEAD = 48;
const NODE_TAIL = 40;

/** Parts whose whole text is the fact. */
export type WholePart = "name" | "alias" | "source" | "pattern";
export const isWholePart = (part: Part): part is WholePart =>
  part === "name" || part === "alias" || part === "source" || part === "pattern";
export const isOpaque = (rule: SyntaxRule): boolean => rule.fact === "opaque" || rule.fact === "markup-text";

/** The id of the rule that reports where a parse failed. */
export const SYNTAX_ERROR = "e";

/** A rule's parts in the order of its message: those it selects, then those that its `where` captures. */
export function partsOf(rule: SyntaxRule): Part[] {
  const captured = JSON.stringify(rule.where ?? {}).match(/(?<=\$)[A-Z]+/g) ?? [];
  return [...new Set([...Object.keys(rule.parts ?? {}), ...captured.map((name) => name.toLowerCase())])] as Part[];
}

const BOUNDARIES: ReadonlySet<Fact> = new Set(["scope", "inner-commas", "argument", "infix-call"]);

/** Whether the node's last characters are reported too, after its parts. They cost time, and tell exactly where it ends. */
const hasTail = (rule: SyntaxRule): boolean =>
  BOUNDARIES.has(rule.fact) ||
  (rule.fact === "variable" && (rule.scope === "node" || rule.scope === "header" || rule.scope === "bracket")) ||
  (rule.fact === "function" && !rule.name && !rule.abstract && !partsOf(rule).includes("name"));

/** The pack as an ast-grep rule file. A rule's id is its position in the pack. */
export function compileRules(pack: LanguagePack): string {
  const common = { language: pack.grammar, severity: "warning" };
  const rules = pack.rules.map((rule, index) => ({ id: `${pack.id}-${index}`, ...common, ...compileRule(rule) }));
  const errors = { id: `${pack.id}-${SYNTAX_ERROR}`, ...common, message: "error", rule: { kind: "ERROR" } };
  return [...rules, errors].map((rule) => JSON.stringify(rule)).join("\n---\n");
}

function compileRule(rule: SyntaxRule): object {
  const transform: Record<string, object> = {};
  const capped = (name: string, endChar: number): string => {
    transform[`${name}_HEAD`] = { substring: { source: `$${name}`, endChar } };
    return `$${name}_HEAD`;
  };
  const captures = partsOf(rule).map((part) =>
    isWholePart(part) ? `$${part.toUpperCase()}` : capped(part.toUpperCase(), PART_HEAD),
  );
  const head = isOpaque(rule) ? "$NODE" : capped("NODE", NODE_HEAD);
  if (hasTail(rule)) {
    transform["NODE_TAIL"] = { substring: { source: "$NODE", startChar: -NODE_TAIL } };
    captures.push("$NODE_TAIL");
  }
  const all = [
    { any: rule.kinds.map((kind) => ({ kind })) },
    ...(rule.where ? [rule.where] : []),
    ...Object.entries(rule.parts ?? {}).map(([part, selector]) => compileSelector(selector, part.toUpperCase())),
    { pattern: "$NODE" },
  ];
  return { message: [head, ...captures, ""].join(SEPARATOR), rule: { all }, transform };
}

function compileSelector(selector: string, name: string): object {
  const choices = selector
    .replace(/\?$/, "")
    .split("|")
    .map((path) =>
      path.split(">").reduceRight<object>(
        (inner, step) => ({
          has: { ...(step.startsWith("@") ? { kind: step.slice(1) } : { field: step }), ...inner },
        }),
        { pattern: `$${name}` },
      ),
    );
  // An optional part falls through to a rule that every node matches.
  if (selector.endsWith("?")) return { any: [...choices, ANY_NODE] };
  // For each `any`, the parser copies all that it has captured.
  return choices.length > 1 ? { any: choices } : choices[0]!;
}
