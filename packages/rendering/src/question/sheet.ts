import type { Step } from "@fovea/anchors";
import type { Graph, UseSite } from "@fovea/graph";
import type { FileRole } from "@fovea/model";
import type { Label, Ranking, ReadHit, Spot } from "@fovea/search";
import { hopRows } from "../anchors/path.ts";
import { counted, linesOf, markedRange, nameOf, pathOf, quoted, roleMark, sourceOf } from "../answers/phrases.ts";
import { siteRows, type Sources } from "../answers/sites.ts";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { listSome, plural } from "../text/count.ts";
import { oneLine } from "../text/escape.ts";

type Terms = Ranking["found"];

/** These follow the code itself, unless the question points at them. */
const ASIDES: ReadonlySet<FileRole> = new Set(["test", "fixture", "docs", "generated", "vendored"]);
/** A match is weak if no one definition has this share of what the question's words are worth. */
const LEAST_COVERAGE = 0.55;
/** A file this many points behind the best is no candidate. */
const MAX_BEHIND = 7;
/** In words. */
const LEAST_SENTENCE = 4;
const MOST = { words: 6, otherSpots: 2, labelUses: 4, implementations: 3, asideShare: 1 / 4 };

export interface QuestionAnswer {
  readonly ranking: Ranking;
  readonly hits: readonly ReadHit[];
  /** A translated text that the question quotes, with the lines that name its key. */
  readonly label: (Label & { readonly sites: readonly UseSite[] }) | undefined;
  /** Calls that lead from one match to others. Empty where none were sought or found. */
  readonly trail: readonly Step[];
  readonly source: Sources;
  /** The most files to list, apart from tests and documents. */
  readonly limit: number;
}

/** Ranked files, each with its best definitions and why it is there. `shown` is in the order of the answer. */
export function questionSheet(
  graph: Graph,
  { ranking, hits, label, trail, source, limit }: QuestionAnswer,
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
  const listed = (some: readonly ReadHit[], count: number): ReadHit[] =>
    some.filter((hit) => hit.score >= floor && (!isTrace || hit.clues.length > 0 || isQuoted(hit))).slice(0, count);
  [main, asides] = [listed(main, limit), listed(asides, Math.ceil(limit * MOST.asideShare))];
  const code: Section = { rows: main.map((hit, at) => hitRow(graph, hit, at, source)) };
  const rest: Section = {
    heading: "outside production code:",
    rows: asides.map((hit, at) => ({ ...hitRow(graph, hit, limit + at), extra: true })),
  };
  const ranked = [line(verdict(ranking, main[0]!)), code];
  const uses = label ? [labelSection(graph, label)] : [];
  const path = trail.length > 0 ? [trailSection(graph, trail, source)] : [];
  // A whole sentence of the interface is the answer. A word or two may be in the question by chance.
  const isLabelFirst = label && (main[0]!.file === label.file || label.text.split(" ").length >= LEAST_SENTENCE);
  return {
    sheet: [...(isLabelFirst ? [...uses, ...ranked] : [...ranked, ...uses]), ...path, rest],
    shown: [...main, ...asides],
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

const hasFrame = ({ clues }: ReadHit): boolean => clues.some(({ kind }) => kind === "frame");
const isQuoted = ({ spots }: ReadHit): boolean => spots.some((spot) => spot.quoted);
const worthOf = (terms: Terms): number => terms.reduce((sum, { worth }) => sum + worth, 0);

/** The most telling words, in the question's order, without the parts of a name that is listed whole. */
function wordList(terms: Terms): string {
  const isPart = ({ word }: Terms[number]): boolean =>
    terms.some((other) => other.compound && other.word !== word && other.word.includes(word));
  const whole = terms.slice(0, 8 * MOST.words).filter((term) => !isPart(term));
  const best = new Set(whole.toSorted((a, b) => b.worth - a.worth).slice(0, MOST.words));
  const ordered = [...whole.filter((term) => best.has(term)), ...whole.filter((term) => !best.has(term))];
  return listSome(
    ordered.map(({ word }) => clip(oneLine(word), 30)),
    MOST.words,
  );
}

/** Says what the ranking rests on, and how far to trust it. */
function verdict({ found, absent, total }: Ranking, best: ReadHit): string {
  const among = `The best of ${plural(total, "matching file")}`;
  if (hasFrame(best)) return `${among}, by the frames in the text, then by its words:`;
  if (best.clues.length > 0) return `${among}, by the names and paths in the text, and by its words:`;
  const missing = [...absent, ...found.filter(({ body, path }) => body.size + path.size === 0)];
  const lacking = missing.length > 0 ? ` (no indexed file has ${wordList(missing)})` : "";
  return isQuoted(best) || best.coverage >= LEAST_COVERAGE
    ? `${among}, by the words in brackets${lacking}:`
    : `? Weak match: the first result has only part of the question${lacking}. ${among}:`;
}

function reasonOf(hit: ReadHit, spot: Spot | undefined): string {
  const clue = spot?.clue ?? hit.clues.find(({ kind }) => kind === "path");
  if (clue) {
    const reason = { frame: `frame at :${clue.line}`, path: "path in the text", name: "named in the text" }[clue.kind];
    return clue.among > 1 ? `? ${reason}, which fits ${clue.among} places` : reason;
  }
  if (spot?.quoted) return `same wording at :${spot.line}`;
  if (hit.title !== undefined) return `? changed by the commit ${quoted(hit.title, 70)}`;
  return wordList(hit.terms.filter((term) => !spot || spot.terms.includes(term) || term.path.has(hit.file)));
}

/** The first line of a definition only repeats its name. */
const isHeader = (graph: Graph, { node, line: at, clue }: Spot): boolean =>
  clue?.kind !== "frame" && graph.kind(node) !== "file" && at === graph.line(node) && at < graph.endLine(node);

function hitRow(graph: Graph, hit: ReadHit, at: number, source?: Sources): Row {
  const [spot, ...rest] = hit.spots;
  const place =
    spot && graph.kind(spot.node) !== "file"
      ? `${markedRange(graph, spot.node)}  ${nameOf(graph, spot.node)}`
      : `${pathOf(graph, hit.file)}${spot?.line ? `:${spot.line}` : ""}${roleMark(graph, hit.file)}`;
  const text = `${place}  (${reasonOf(hit, spot)})`;
  const others = rest.filter(({ node }) => graph.kind(node) !== "file").slice(0, MOST.otherSpots);
  const also = others.map(
    ({ node, clue }) =>
      `:${linesOf(graph, node)} ${nameOf(graph, node)}${clue?.kind === "frame" ? ` (frame at :${clue.line})` : ""}`,
  );
  const written =
    spot?.line === undefined || isHeader(graph, spot)
      ? undefined
      : source?.(graph.paths[hit.file]!)?.lines[spot.line - 1];
  const more = [
    ...(written?.trim() ? [`  :${spot!.line} ${sourceOf(written)}`] : []),
    ...(source && also.length > 0 ? [`  also ${also.join(", ")}`] : []),
  ];
  return {
    text,
    detail: more.length > 0 ? [text, ...more].join("\n") : undefined,
    rank: at,
    nodes: [spot?.node ?? graph.fileNode(hit.file)],
  };
}
