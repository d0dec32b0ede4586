// Turns the facts of a template's code into those of the template: its own lines, names and definitions.
import {
  countWords,
  Expressions,
  type ExpressionTable,
  type FileFacts,
  hashText,
  Lines,
  Op,
  OWNER_UNIT,
  ROW_WIDTH,
  type SymbolFact,
  Use,
  USE_UNIT,
} from "@fovea/model";
import { templateOf, type Translator, UNKNOWN_VALUE, UNNAMED_COMPONENT } from "@fovea/rules";
import { elementIds } from "../documents/index.ts";
import { templateZones } from "./zones.ts";

/** The position of `endLine` in a function's list; see `Expressions.callable`. */
const END_LINE_ITEM = 4;

export function restoreFacts(language: string, out: Translator, ofCode: FileFacts): FileFacts {
  const template = templateOf(language);
  const lines = new Lines(out.text);
  const lineOf = (line: number): number => (line > 0 ? Math.min(out.lines[line - 1] ?? Infinity, lines.count) : line);
  const placed = <Fact extends { readonly line: number }>(fact: Fact): Fact => ({ ...fact, line: lineOf(fact.line) });
  const digest = hashText(markupOf(out), ofCode.digest);

  const { symbols, positions } = keptSymbols(out, ofCode.symbols, lineOf);
  const exports = ofCode.exports.map(placed);
  const x = new Expressions(ofCode.expressions);
  const exported = exports.find(({ name }) => name === "default");
  let component = symbols.findIndex(({ name, parent }) => name === UNNAMED_COMPONENT && parent < 0);
  if (exported && x.op(exported.value) === Op.symbol && ofCode.symbols[x.first(exported.value)]!.kind === "class")
    component = positions[x.first(exported.value)]!;
  const isAdded = Number.isFinite(out.markupLine) && component < 0;
  if (isAdded)
    component =
      symbols.push({
        ...functionOf(UNNAMED_COMPONENT, 1, lines.count, digest),
        doc: ofCode.doc,
        value: exported?.value,
        exported: "listed",
      }) - 1;
  const firstDefinition = symbols.length;
  for (const { name, start, end } of out.definitions) {
    const written = out.text.slice(start, Math.min(end, lines.start(lines.at(start) + 1)));
    const signature = /^[\s{+-]*(.*?)[\s-]*(?:[%}]\}|$)/.exec(written)?.[1] ?? name;
    symbols.push({ ...functionOf(name, lines.at(start), lines.at(end), hashText(written, end - start)), signature });
  }
  const owners = new Int32Array(lines.count + 1).fill(-1);
  // Inner definitions end first, and so come first.
  for (let index = symbols.length - 1; index >= firstDefinition; index--)
    owners.fill(index, symbols[index]!.line, symbols[index]!.endLine + 1);

  const table = restoreTable(out, ofCode, { lineOf, positions, component, owners });
  if (isAdded)
    exports.splice(exported ? exports.indexOf(exported) : 0, exported ? 1 : 0, {
      name: "default",
      value: x.count,
      line: 1,
    });
  const fault = out.problem === undefined ? ofCode.fault : ({ reason: "malformed", detail: out.problem } as const);
  return {
    ...ofCode,
    language,
    lines: lines.count,
    digest,
    ...(fault && {
      fault: out.problem
        ? fault
        : { ...fault, detail: fault.detail.replace(/(?<=line )\d+/, (line) => `${lineOf(Number(line))}`) },
    }),
    ...(ofCode.conditions && { conditions: ofCode.conditions.map(placed) }),
    symbols: template ? [...symbols, ...elementIds(out.text)] : symbols,
    imports: [...ofCode.imports.map(placed), ...out.imports],
    exports,
    conformances: ofCode.conformances.map(placed),
    literals: ofCode.literals.map(placed),
    expressions: isAdded ? { ...table, rows: Int32Array.from([...table.rows, Op.symbol, component, 0, 0]) } : table,
    words: countWords(out.text),
    zones: templateZones(out, ofCode.zones),
  };
}

/** All that is no script. Any edit to it is a change. */
function markupOf({ text, scripts }: Translator): string {
  const sorted = scripts.toSorted((a, b) => a.start - b.start);
  return [...sorted, { start: text.length }]
    .map(({ start }, at) => text.slice(sorted[at - 1]?.end ?? 0, start))
    .join("");
}

const functionOf = (name: string, line: number, endLine: number, digest: number): SymbolFact => ({
  name,
  kind: "function",
  line,
  endLine,
  parent: -1,
  signature: "",
  doc: "",
  digest,
});

/** Drops the symbols that only the translation has. `positions` gives each old one its new place, or its parent's. */
function keptSymbols(
  { names }: Translator,
  all: readonly SymbolFact[],
  lineOf: (line: number) => number,
): { symbols: SymbolFact[]; positions: number[] } {
  const symbols: SymbolFact[] = [];
  const positions: number[] = [];
  for (const symbol of all) {
    const [name, parent] = [names.get(symbol.name) ?? symbol.name, positions[symbol.parent] ?? -1];
    const signature = symbol.signature.replace(/\w+_\b/g, (word) => names.get(word) ?? word);
    const [line, endLine] = [lineOf(symbol.line), lineOf(symbol.endLine)];
    positions.push(name === "" ? parent : symbols.length);
    if (name !== "") symbols.push({ ...symbol, name, parent, signature, line, endLine: Math.max(line, endLine) });
  }
  return { symbols, positions };
}

interface Places {
  readonly lineOf: (line: number) => number;
  readonly positions: readonly number[];
  /** The symbol that owns the markup, or -1. */
  readonly component: number;
  /** The template's own definition around each of its lines, or -1. */
  readonly owners: Int32Array;
}

function restoreTable(
  out: Translator,
  { expressions, symbols }: FileFacts,
  { lineOf, positions, component, owners }: Places,
): ExpressionTable {
  const x = new Expressions(expressions);
  const [rows, lists] = [expressions.rows.slice(), expressions.lists.slice()];
  const nameless = new Set([out.standIn(""), out.standIn(UNKNOWN_VALUE)]);
  for (let row = 1; row < x.count; row++) {
    const [at, line, isInMarkup] = [row * ROW_WIDTH, lineOf(x.line(row)), x.line(row) >= out.markupLine];
    let [op, use, owner] = [x.op(row), x.use(row), positions[x.owner(row)] ?? -1];
    if (owner < 0) owner = isInMarkup ? component : (owners[line] ?? -1);
    if (op === Op.symbol) rows[at + 1] = positions[x.first(row)]!;
    else if (op === Op.function && x.itemCount(row) > 0)
      lists[x.second(row) + END_LINE_ITEM] = lineOf(x.callable(row).endLine);
    const isFromScript = op === Op.import || (op === Op.symbol && !symbols[x.first(row)]!.local);
    if (isFromScript && isInMarkup && out.hasClosedScripts && use !== Use.none) [op, rows[at + 1]] = [Op.free, 0];
    if (op === Op.free && nameless.has(x.text(row))) [op, use] = [Op.unknown, Use.none];
    rows[at] = op + use * USE_UNIT + (owner + 1) * OWNER_UNIT;
    rows[at + 3] = line;
  }
  return { rows, lists, strings: expressions.strings.map((text) => out.names.get(text) ?? text) };
}
