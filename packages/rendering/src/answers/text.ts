import { type Graph, groupBy } from "@fovea/graph";
import { byImportance, isTranslation, longerNamesIn, roleOfText, type TextLine } from "@fovea/search";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { formatCount, listSome, plural, tally } from "../text/count.ts";
import { showPath } from "../text/escape.ts";
import { rankIn } from "./ranks.ts";
import { type Showing, textRows } from "./sites.ts";

/** With more matches than this, the lines around each would bury them. */
const MAX_WITH_MARGIN = 12;
const MOST = { foldedFiles: 12, longerNames: 6, nameLength: 60 };

export interface TextMatches {
  /** Opens the heading, before the count of lines. */
  readonly lead: string;
  readonly lines: readonly TextLine[];
  readonly showing: Showing;
  /** Not every file was searched. */
  readonly isPartial: boolean;
  /** Tests are only counted too, as generated code and translations are. */
  readonly foldsTests: boolean;
  /** How to list what is only counted. */
  readonly unfold: string;
}

/** Lines that a search found, under the definitions around them. Unless they are all there is, the lesser kinds are counted. */
export function matchSection(graph: Graph, matches: TextMatches): Section {
  const { lead, lines, showing, isPartial, foldsTests, unfold } = matches;
  const kinds = groupBy(lines.toSorted(byImportance(graph)), (one) => foldedAs(graph, one, foldsTests));
  const listed = kinds.get(undefined) ?? [...kinds.values()][0] ?? [];
  const folded = [...kinds].flatMap(([kind, some]) => (some === listed ? [] : [foldedRow(kind!, some)]));
  const files = new Set(lines.map(({ path }) => path)).size;
  const size = `${isPartial ? "at least " : ""}${plural(lines.length, "line")}${files > 1 ? ` in ${formatCount(files)} files` : ""}`;
  const margin = listed.length <= MAX_WITH_MARGIN ? (showing.margin ?? 0) : 0;
  return {
    heading: (shown) => `${lead} ${size}, ${shown < lines.length || isPartial ? formatCount(shown) : "all"} listed:`,
    keep: true,
    rows: textRows(graph, listed, { ...showing, margin }, (isCentral, at) => (isCentral ? 2 + at : 6 + 3 * at)),
    groups: [{ heading: `only counted (${unfold}):`, rows: folded }],
  };
}

function foldedAs(graph: Graph, one: TextLine, foldsTests: boolean): string | undefined {
  if (isTranslation(one.path)) return "translations";
  const role = one.file < 0 ? roleOfText(graph, one) : graph.roleOf(graph.nodeAt(one.file, one.line));
  if (role === "generated" || role === "vendored") return `${role} code`;
  return foldsTests && (role === "test" || role === "fixture") ? "tests" : undefined;
}

function foldedRow(kind: string, lines: readonly TextLine[]): Row {
  const files = tally(lines.map(({ path }) => path));
  const text = `${kind}: ${plural(lines.length, "line")} in`;
  const names = files.map(([path, count]) => showPath(path) + (count > 1 && files.length > 1 ? ` (${count})` : ""));
  return {
    text: `${text} ${plural(files.length, "file")}`,
    detail: `${text} ${listSome(names, kind === "tests" ? MOST.foldedFiles : 2)}`,
    rank: rankIn("counts"),
    count: 0,
  };
}

/** The most frequent of the longer names that have a text inside them. */
export const longerNames = (lines: readonly TextLine[], text: string): string =>
  listSome(
    tally(lines.flatMap((one) => longerNamesIn(one.text, text))).map(([name]) => clip(name, MOST.nameLength)),
    MOST.longerNames,
  );

export function longerNamesNote(lines: readonly TextLine[], name: string): Sheet {
  const names = longerNames(lines, name);
  return names ? [line(`also inside longer names: ${names}`, rankIn("namesakes", 1))] : [];
}
