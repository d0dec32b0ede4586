import { type FileFacts, hashText, Lines, type NameFact, type SymbolFact } from "@fovea/model";
import { CONVENTIONS, type Mark, packOf } from "@fovea/rules";
import { AddedTypes } from "./added-types.ts";
import { Code } from "./code.ts";
import { marksOf } from "./marks.ts";

const LONGEST_SIGNATURE = 200;

/** The facts of a masked text, with the names that frameworks link by. A name that is declared on its own becomes a symbol. */
export function withNames(facts: FileFacts, text: string): FileFacts {
  const pack = packOf(facts.language);
  const conventions = CONVENTIONS.filter(
    ({ languages, needs }) =>
      languages.some((one) => one === facts.language || one === pack?.family) && (needs?.test(text) ?? true),
  );
  if (conventions.length === 0) return facts;
  let known: Lines | undefined;
  const lines = (): Lines => (known ??= new Lines(text));
  const source = { facts, text, lines, code: new Code(facts, pack) };
  const marks = conventions.flatMap((convention) => marksOf(convention, source));
  if (marks.length === 0) return facts;

  const symbols = [...facts.symbols];
  const types = new AddedTypes(facts.expressions);
  const defined = new Map<Mark, number>();
  for (const mark of marks.filter(({ defines }) => defines).sort((a, b) => a.line - b.line))
    defined.set(mark, symbols.push({ ...symbolOf(mark, text, lines()), type: types.add(mark) }) - 1);
  let owners: Int32Array | undefined;
  const ownerAt = (line: number): number => (owners ??= ownersByLine(symbols, facts.lines))[line] ?? -1;
  const names = marks.map((mark): NameFact => {
    const { defines: _, ...fact } = mark;
    return { ...fact, symbol: defined.get(mark) ?? mark.symbol ?? ownerAt(mark.line) };
  });
  return { ...facts, symbols, names, expressions: types.table() };
}

function symbolOf({ name: declared, line, symbol = -1, defines }: Mark, text: string, lines: Lines): SymbolFact {
  const { name = declared, endLine = line, kind = "name" } = defines!;
  const start = lines.start(line);
  // Many names may share one long line.
  const written = text.slice(
    start,
    endLine > line ? lines.start(endLine + 1) : Math.min(lines.start(line + 1), start + 2 * LONGEST_SIGNATURE),
  );
  const signature = written.split("\n", 1)[0]!.trim().slice(0, LONGEST_SIGNATURE);
  const whole = hashText(signature.replaceAll(name, "").replace(/\s/g, ""));
  return {
    name,
    kind,
    line,
    endLine,
    parent: kind === "field" ? symbol : -1,
    signature,
    header: { whole, words: whole, parameters: 0, result: 0 },
    doc: "",
    digest: hashText(written.replace(/\s/g, "")),
    exported: true,
  };
}

/** The innermost definition around each line. An id in markup holds no code. */
function ownersByLine(symbols: readonly SymbolFact[], lineCount: number): Int32Array {
  const owners = new Int32Array(lineCount + 1).fill(-1);
  for (const [index, { kind, line, endLine, assigned }] of symbols.entries())
    if (kind !== "element" && !assigned) owners.fill(index, line, endLine + 1);
  return owners;
}
