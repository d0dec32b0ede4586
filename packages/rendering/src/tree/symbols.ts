import type { SymbolFact, SymbolKind } from "@fovea/model";
import { languageOfExtension, packOf } from "@fovea/rules";
import { clip, clipStart } from "../text/clip.ts";
import { oneLine } from "../text/escape.ts";

const MAX_SYMBOLS_PER_FILE = 100;
const MAX_DOC_WORDS = 100;
/** A hundred ordinary words, for text that has no spaces. */
const MAX_DOC_LENGTH = 700;
/** While rows compete for room, a doc is its first sentence and at most this long. */
const BRIEF_DOC_LENGTH = 80;
const MAX_NAME_LENGTH = 120;

/** Fields would drown the rest, and a namespace shows in the names of its members. */
const MARKS: Readonly<Record<SymbolKind, "f" | "t" | "v" | undefined>> = {
  function: "f",
  method: "f",
  class: "t",
  interface: "t",
  type: "t",
  table: "t",
  decl: "v",
  element: "v",
  name: undefined,
  field: undefined,
  module: undefined,
};

/** The end of a sentence, but not of "e.g." or "i.e.". */
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs))[.!?](?= |$)|[。！？]/g;

export interface SymbolRow {
  readonly line: number;
  readonly isVariable: boolean;
  readonly brief: string;
  readonly full: string;
}

export interface FileRows {
  /** The most telling first, and no more than a file may show. */
  readonly rows: readonly SymbolRow[];
  readonly total: number;
}

export function symbolRows(path: string, symbols: readonly SymbolFact[]): FileRows {
  const testModules = packOf(languageOfExtension(path.slice(path.lastIndexOf(".") + 1)) ?? "")?.tooling.testModules;
  const names: string[] = [];
  const inTests: boolean[] = [];
  const shown: { symbol: SymbolFact; name: string; weight: number }[] = [];
  for (const symbol of symbols) {
    const parent = symbols[symbol.parent];
    const scope = symbol.kind === "element" ? undefined : symbol.ownerName || names[symbol.parent];
    const name = clipStart(scope ? `${scope}.${symbol.name}` : symbol.name, MAX_NAME_LENGTH);
    const isTest = inTests[symbol.parent] === true || (symbol.kind === "module" && !!testModules?.test(symbol.name));
    const isInnerVariable = symbol.kind === "decl" && (symbol.local || (parent && parent.kind !== "module"));
    names.push(name);
    inTests.push(isTest);
    if (MARKS[symbol.kind] && !isTest && !isInnerVariable) shown.push({ symbol, name, weight: weightOf(symbol) });
  }
  shown.sort((one, other) => other.weight - one.weight);
  return {
    rows: shown.slice(0, MAX_SYMBOLS_PER_FILE).map(({ symbol, name }) => rowOf(symbol, name)),
    total: shown.length,
  };
}

/** In doublings of length: an exported definition counts as much as a private one eight times as long. */
function weightOf(symbol: SymbolFact): number {
  const isMember = symbol.kind === "method" || symbol.local === true;
  return (
    Math.log2(Math.max(1, symbol.endLine - symbol.line + 1)) +
    (symbol.exported ? 3 : 0) +
    (symbol.doc ? 1 : 0) -
    (isMember ? 2 : 0) -
    (MARKS[symbol.kind] === "v" ? 2 : 0) -
    (/^(?:[_#]|constructor$)/.test(symbol.name) ? 3 : 0)
  );
}

function rowOf({ kind, line, doc }: SymbolFact, name: string): SymbolRow {
  const head = `${MARKS[kind]}@${line} > ${oneLine(name)}`;
  const summary = summarize(oneLine(doc));
  const firstSentence = summary.slice(0, summary.search(SENTENCE_END) + 1 || undefined);
  return {
    line,
    isVariable: MARKS[kind] === "v",
    brief: summary ? `${head} : ${clipAtWord(firstSentence, BRIEF_DOC_LENGTH)}` : head,
    full: summary ? `${head} : ${summary}` : head,
  };
}

/** The author's own words up to the cap, ending with a whole sentence where there is one. */
function summarize(doc: string): string {
  const room = Math.min(MAX_DOC_LENGTH, doc.split(" ", MAX_DOC_WORDS).join(" ").length);
  if (doc.length <= room) return doc;
  const lastEnd = [...doc.slice(0, room + 1).matchAll(SENTENCE_END)].findLast(({ index }) => index < room);
  return lastEnd ? doc.slice(0, lastEnd.index + 1) : clip(doc, room + 1);
}

function clipAtWord(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(" ", length - 1);
  return clip(text, space > length / 2 ? space + 1 : length);
}
