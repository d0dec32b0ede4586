import type { Step } from "@fovea/anchors";
import type { Graph, UseSite } from "@fovea/graph";
import type { FileRole } from "@fovea/model";
import type { Label, Ranking, ReadHit, Spot } from "@fovea/search";
import { hopRows } from "../anchors/path.ts";
import { counted, linesOf, markedRange, nameOf, pathOf, quoted, roleMark, sourceOf } from "../answers/phrases.ts";
import { siteRows, type Sources } from "../answers/sites.ts";
import type { Excerpt, Piece, SourceFile } from "../budget/excerpt.ts";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { choosePassages } from "./passages.ts";
import { hasFrame, isQuoted, reasonOf, verdict, worthOf } from "./reasons.ts";

/** These follow the code itself, unless the question points at them. */
const ASIDES: ReadonlySet<FileRole> = new Set(["test", "fixture", "docs", "generated", "vendored"]);
/** A file this many points behind the best is no candidate. */
const MAX_BEHIND = 10;
/** In words. */
const LEAST_SENTENCE = 4;
const MOST = { labelUses: 4, implementations: 3, asides: 2 };

export interface QuestionAnswer {
  readonly ranking: Ranking;
  readonly hits: readonly ReadHit[];
  /** A translated text that the question quotes, with the lines that name its key. */
  readonly label: (Label & { readonly sites: readonly UseSite[] }) | undefined;
  /** Calls that lead from one match to others. Empty where none were sought or found. */
  readonly trail: readonly Step[];
  readonly source: Sources;
  /** So many files are listed in any case. A further one comes only with a passage. */
  readonly limit: number;
  readonly budget: number;
}

/** Ranked files, each with why it is there and its best passages. `shown` is in the order of the answer. */
export function questionSheet(
  graph: Graph,
  { ranking, hits, label, trail, source, limit, budget }: QuestionAnswer,
): { sheet: Sheet; shown: ReadHit[] } {
  const isAside = ({ file, clues }: ReadHit): boolean =>
    ASIDES.has(graph.role(file)) &&
    !(ranking.wantsTests && graph.role(file) === "test") &&
    clues.every(({ kind }) => kind === "name");
  let [main, asides] = [hits.filter((hit) => !isAside(hit)), hits.filter(isAside)];
  const most = (some: readonly ReadHit[]): number => Math.max(0, ...some.map(({ terms }) => worthOf(terms)));
  // The subject may be one that only tests or documents have.
  if (main.length === 0 || (most(asides) > 2 * most(main) && main[0]!.clues.length === 0))
    [main, asides] = [[...hits], []];

  const floor = main[0]!.score - main[0]!.cluePoints - MAX_BEHIND;
  // Beside a trace's own frames, files that merely share its words are noise.
  const isTrace = main.filter(hasFrame).length > 1;
  const isListed = (hit: ReadHit): boolean => hit.score >= floor && (!isTrace || hit.clues.length > 0 || isQuoted(hit));
  const isWritten = ({ file }: ReadHit): boolean => !["generated", "vendored"].includes(graph.role(file));
  [main, asides] = [main.filter(isListed), asides.filter(isListed).filter(isWritten).slice(0, MOST.asides)];
  const chosen = choosePassages(graph, main, budget, ranking.isQuestion);
  const files = main.map((hit, at) =>
    hitRows(graph, hit, { rank: at, isFirm: at < limit }, source(graph.paths[hit.file]!), chosen),
  );
  const code: Section = { rows: files.flat() };
  const rest: Section = {
    heading: "outside production code:",
    rows: asides.flatMap((hit, at) => hitRows(graph, hit, { rank: limit + at, isFirm: true }, undefined, chosen)),
  };
  const ranked = [line(verdict(ranking, main[0]!)), code];
  const uses = label ? [labelSection(graph, label)] : [];
  const path = trail.length > 0 ? [trailSection(graph, trail, source)] : [];
  // A whole sentence of the interface is the answer. A word or two may be in the question by chance.
  const isLabelFirst = label && (main[0]!.file === label.file || label.text.split(" ").length >= LEAST_SENTENCE);
  return {
    sheet: [...(isLabelFirst ? [...uses, ...ranked] : [...ranked, ...uses]), ...path, rest],
    shown: [...main.filter((_, at) => files[at]!.length > 0), ...asides],
  };
}

function trailSection(graph: Graph, trail: readonly Step[], source: Sources): Section {
  const rows = hopRows(graph, trail, trail.at(-1)!.to, source);
  return {
    heading: "? one path, chosen by the words alone; each call in it is resolved:",
    // It is a guess, so the best files come first. Its hops rank 1, and an interface's implementations 2, 3 and so on.
    rows: rows.map((row) => ({ ...row, rank: row.rank + 1, extra: row.rank > 1 + MOST.implementations })),
  };
}

function labelSection(
  graph: Graph,
  { file, line: at, text, key, sites }: NonNullable<QuestionAnswer["label"]>,
): Section {
  const rows = siteRows(graph, sites, { sources: () => undefined }, (_, position) => 1 + position);
  return {
    heading: counted(
      `label ${quoted(text, 60)} ${pathOf(graph, file)}:${at}, lines that name its key ${clip(key, 80)}`,
    ),
    rows: rows.map((row) => ({ ...row, extra: row.rank > MOST.labelUses })),
  };
}

/** A file's best spot with the reason for it, then its other passages in the file's order. */
function hitRows(
  graph: Graph,
  hit: ReadHit,
  { rank, isFirm }: { readonly rank: number; readonly isFirm: boolean },
  file: SourceFile | undefined,
  chosen: ReadonlyMap<Spot, readonly Piece[]>,
): Row[] {
  const [best, ...others] = hit.spots;
  const sourceFor = (spot: Spot | undefined): Excerpt | undefined => {
    const pieces = spot && chosen.get(spot);
    return file && pieces && { file, pieces, marksGaps: true };
  };
  if (!isFirm && !sourceFor(best)) return [];
  const text = `${placeOf(graph, hit.file, best)}  (${reasonOf(hit, best)})`;
  const told = best?.line === undefined || isHeader(graph, best) ? undefined : file?.lines[best.line - 1];
  const first: Row = {
    text,
    rank,
    extra: !isFirm,
    nodes: [best?.node ?? graph.fileNode(hit.file)],
    source: sourceFor(best),
    ...(told && {
      detail: `${text}\n  :${best!.line} ${sourceOf(told)}`,
      quote: { path: file!.path, line: best!.line!, instead: text },
    }),
  };
  const further = others.filter((spot) => chosen.has(spot)).sort((a, b) => firstLine(a) - firstLine(b));
  const furtherRow = (spot: Spot): Row => {
    const pieces = chosen.get(spot)!;
    // A definition that is shown whole names itself. It is, once its last piece is.
    const namesItself = file && pieces.length === spot.passages.length && spot.clue?.kind !== "frame";
    return {
      text: spotText(graph, spot),
      rank: rank + 1,
      extra: true,
      nodes: [spot.node],
      source: sourceFor(spot),
      quote: namesItself ? { path: file.path, line: pieces.at(-1)!.ranges[0]![0], instead: "" } : undefined,
    };
  };
  return [first, ...further.map(furtherRow)];
}

const firstLine = ({ passages }: Spot): number =>
  passages.reduce((least, { start }) => Math.min(least, start), Infinity);

/** The first line of a definition only repeats its name. */
const isHeader = (graph: Graph, { node, line: at, clue }: Spot): boolean =>
  clue?.kind !== "frame" && graph.kind(node) !== "file" && at === graph.line(node) && at < graph.endLine(node);

const bestLines = ({ passages }: Spot): string => {
  const { start, end } = passages[0]!;
  return end > start ? `${start}-${end}` : `${start}`;
};

function placeOf(graph: Graph, file: number, spot: Spot | undefined): string {
  if (spot && graph.kind(spot.node) !== "file") return `${markedRange(graph, spot.node)}  ${nameOf(graph, spot.node)}`;
  return `${pathOf(graph, file)}${spot?.terms.length || spot?.clue ? `:${bestLines(spot)}` : ""}${roleMark(graph, file)}`;
}

function spotText(graph: Graph, spot: Spot): string {
  const { node, clue } = spot;
  const place = graph.kind(node) === "file" ? bestLines(spot) : `${linesOf(graph, node)}  ${nameOf(graph, node)}`;
  return `  :${place}${clue?.kind === "frame" ? `  (frame at :${clue.line})` : ""}`;
}
