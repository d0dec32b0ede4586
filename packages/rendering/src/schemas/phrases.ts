import type { Graph } from "@fovea/graph";
import type { Access, Column, Place, Removal, Table, Version } from "@fovea/schemas";
import { holdsWord, type Site, type TextLine } from "@fovea/search";
import { countRow } from "../answers/counts.ts";
import { nameOf, pathOf, rangeOf, spaced } from "../answers/phrases.ts";
import { rankIn } from "../answers/ranks.ts";
import { type Showing, siteRows } from "../answers/sites.ts";
import type { Row, Section, Sheet } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { formatCount, listSome, plural } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

const MAX_NAME = 80;
const MAX_PLACES = 3;

export const shown = (name: string): string => clip(oneLine(name), MAX_NAME);
export const at = (graph: Graph, { file, line }: Place): string => `${pathOf(graph, file)}:${line}`;
export const seriesOf = (versions: readonly Version[]): string =>
  listSome([...new Set(versions.map(({ series }) => showPath(series.path)))], MAX_PLACES);

export const definitionOf = ({ name, definition }: Column, length: number): string =>
  `${shown(name)} ${clip(oneLine(definition), length)}`.trim();

export function removalOf(graph: Graph, removal: Removal): string {
  if (removal.how === "renamed") return `renamed to ${shown(removal.to!)} at ${at(graph, removal)}`;
  return removal.how === "dropped"
    ? `dropped at ${at(graph, removal)}`
    : `dropped: it is left out at ${at(graph, removal)}`;
}

export function modelRows(graph: Graph, { models, likeness, versions }: Table): Row[] {
  const rows = models.map(({ node, orm }, position) => ({
    text: spaced(`model: ${nameOf(graph, node)} ${rangeOf(graph, node)}`, `(${orm.label})`),
    rank: position === 0 ? 0 : rankIn("namesakes", position),
    nodes: [node],
  }));
  if (!likeness) return rows;
  const { node, shared } = likeness;
  const reason = `[it has the name, and ${shared.size} of the ${versions[0]!.shape.columns.length} columns]`;
  return [{ text: spaced(`? model: ${nameOf(graph, node)} ${rangeOf(graph, node)}`, reason), rank: 1, nodes: [node] }];
}

/** What may have changed a table, and was not understood. */
export function unreadRows(graph: Graph, { versions, models }: Table): Row[] {
  const { faults } = graph.data.files;
  const files = [...versions.flatMap(({ series }) => series.files), ...models.map(({ node }) => graph.fileOf(node))];
  const faulty = [...new Set(files)].flatMap((file) =>
    faults[file] ? `${pathOf(graph, file)} (${oneLine(faults[file].detail)})` : [],
  );
  const places = versions
    .flatMap(({ shape, unknown }) => [...shape.unknown, ...unknown])
    .filter(({ file }) => !faults[file]);
  const unknown = [...new Set(places.map((place) => at(graph, place)))];
  return [
    faulty.length > 0 && `not read in full, so the columns may differ: ${listSome(faulty, MAX_PLACES)}`,
    unknown.length > 0 && `not followed, as a name or the columns are computed: ${listSome(unknown, MAX_PLACES)}`,
  ].flatMap((text) => (text ? [{ text, rank: 0 }] : []));
}

export interface AccessList {
  readonly accesses: readonly Access[];
  /** Outside production code, many lines that do not hold this name are only counted. */
  readonly name: string;
  readonly showing: Showing;
}

/** Tests write and read tables all the time. They come after this many rows of other lists, and past so many are counted. */
const OTHER_CODE = { delay: 12, listed: 8 };

/** The writers, and then the readers. Code can reach a table in ways that leave no name, so neither list says "all". */
export const accessSheet = (graph: Graph, list: AccessList): Sheet =>
  [true, false].map((writes) => accessSection(graph, list, writes));

function accessSection(graph: Graph, { accesses, name, showing }: AccessList, writes: boolean): Section {
  const label = writes ? "writers" : "readers";
  const sites = accesses
    .filter((one) => one.writes === writes)
    .map(({ file, line, doubt }): Site => ({ file, line, within: graph.nodeAt(file, line), ...(doubt && { doubt }) }));
  const isCentral = ({ within }: Site): boolean => graph.roleOf(within) === "production";
  const rankOf = (site: Site, position: number): number => {
    if (!isCentral(site)) return rankIn("otherUses", position + OTHER_CODE.delay);
    return rankIn(site.doubt ? "possible" : "uses", writes ? position / 2 : position);
  };
  const lineOf = ({ file, line }: Site): TextLine => {
    const path = graph.paths[file]!;
    return { path, file, line, text: showing.sources(path)?.lines[line - 1] ?? "" };
  };
  const others = sites.filter((site) => !isCentral(site));
  const nameless = others.filter((site) => !holdsWord(lineOf(site).text, name));
  const folded = new Set(nameless.length > OTHER_CODE.listed ? nameless : []);
  const counts = folded.size > 0 ? [countRow(graph, "", Array.from(folded, lineOf), "in tests and the like")] : [];
  const guesses = sites.filter(({ doubt }) => doubt).length;
  const size = `${plural(sites.length, "site")} found${guesses > 0 ? ` (${formatCount(guesses)} possible)` : ""}`;
  return {
    heading: (listed, total) => {
      if (total === 0) return `${label}: none found`;
      return `${label}: ${size}${listed < total ? `, ${formatCount(listed)} ${folded.size > 0 ? "listed or counted" : "listed"}` : ""}`;
    },
    keep: true,
    rows: [
      ...siteRows(graph, sites.filter(isCentral), showing, rankOf),
      ...siteRows(
        graph,
        others.filter((site) => !folded.has(site)),
        showing,
        rankOf,
      ),
      ...counts.map((row): Row => ({ ...row, count: folded.size, detailStage: "aside" })),
    ],
  };
}
