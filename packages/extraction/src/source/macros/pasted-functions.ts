// `#define GETTER(name) int get_##name(void) { … }` and then `GETTER(size)` define `get_size`, in one file.
import { Op } from "@fovea/model";
import type { Walk } from "../declarations/walk.ts";
import type { Site } from "../sites.ts";
import { Kind, type Token, type Tokens } from "../tokens/tokens.ts";
import { isDirective, topLevelTokens } from "./recovered-functions.ts";

/** So that the symbols grow no faster than the file. */
const MAX_FUNCTIONS_PER_MACRO = 32;

interface Pattern {
  /** The pieces of the name: text, or the position of an argument. */
  readonly pieces: readonly (string | number)[];
  readonly isStatic: boolean;
}

export function declarePastedFunctions(walk: Walk, sites: readonly Site[]): void {
  const { tokens } = walk.reading;
  const macros = new Map<string, Pattern[]>();
  for (const site of sites) {
    const patterns = isDirective(site) ? patternsIn(tokens, site) : [];
    if (patterns.length > 0) macros.set(site.texts.name!, patterns.slice(0, MAX_FUNCTIONS_PER_MACRO));
  }
  if (macros.size === 0) return;
  for (const at of topLevelTokens(tokens, sites)) {
    const isWhole = tokens.text(at + 1) === "(" && tokens.text(tokens.after(at + 1)) !== "{";
    if (isWhole) for (const pattern of macros.get(tokens.text(at)) ?? []) declare(walk, at, pattern);
  }
}

function patternsIn(tokens: Tokens, { parts: { params }, end }: Site): Pattern[] {
  if (!params) return [];
  const names = tokens.split(tokens.inside(params.start)).map(({ start }) => tokens.text(start));
  const patterns: Pattern[] = [];
  for (let at = params.end, start = at; at < end; at = tokens.after(at)) {
    if (tokens.text(at) !== "{" && tokens.text(at) !== ";") continue;
    const last = tokens.text(at) === "{" && tokens.text(at - 1) === ")" ? tokens.partners[at - 1]! - 1 : -1;
    let first = last;
    while (tokens.text(first - 1) === "#" && tokens.text(first - 2) === "#") first -= 3;
    const hasType = first > start && !["::", "else", ":", ","].includes(tokens.text(first - 1));
    const words = hasType ? tokens.texts.slice(first, last + 1).filter((word) => word !== "#") : [];
    if (tokens.is(last, Kind.name) && words.some((word) => names.includes(word)))
      patterns.push({
        pieces: words.map((word) => (names.includes(word) ? names.indexOf(word) : word)),
        isStatic: tokens.find("static", { start, end: first }) >= 0,
      });
    start = tokens.after(at);
  }
  return patterns;
}

function declare({ reading, definitions }: Walk, call: Token, { pieces, isStatic }: Pattern): void {
  const { tokens } = reading;
  const given = tokens.split(tokens.inside(call + 1));
  const used = pieces.filter((piece) => typeof piece === "number").map((position) => given[position]);
  if (!used.every((argument) => argument && argument.end === argument.start + 1)) return;
  const name = pieces.map((piece) => (typeof piece === "string" ? piece : tokens.text(given[piece]!.start))).join("");
  const span = { start: call, end: tokens.after(call + 1) };
  let parent = reading.owners[call]!;
  // The parser may take the call for the start of the next declaration.
  while (parent >= 0 && reading.symbols[parent]!.kind !== "module") parent = reading.symbols[parent]!.parent;
  const index = definitions.add({ kind: "function", name, nameToken: used[0]!.start, span, parent, local: false });
  reading.owners.fill(parent, span.start, span.end);
  if (isStatic) reading.symbols[index]!.exported = undefined;
  if (parent < 0) reading.scopes.bind(name, reading.file, { op: Op.symbol, target: index, meaning: "value", from: -1 });
}
