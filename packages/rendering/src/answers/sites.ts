import type { Graph, UseSite } from "@fovea/graph";
import type { Row } from "../budget/sheet.ts";
import { listSome } from "../text/count.ts";
import { DOUBT_WORDS, nameOf, pathOf, roleMark, type SourceLines, sourceOf, spaced } from "./phrases.ts";

/** More lines than this in one row would make it the whole answer. */
const LINES_PER_ROW = 12;

/**
 * Use sites as rows: one for each function in production code, and one for each file of other code.
 * `rankOf` gets a row's first site, and its position among the rows that are as certain and as central as it is.
 */
export function siteRows(
  graph: Graph,
  sites: readonly UseSite[],
  source: SourceLines,
  rankOf: (site: UseSite, position: number) => number,
): Row[] {
  const isCentral = ({ within }: UseSite): boolean => graph.roleOf(within) === "production";
  const groups = new Map<string, UseSite[][]>();
  for (const site of sites) {
    const key = `${site.file} ${isCentral(site) ? site.within : ""} ${site.via} ${site.doubt}`;
    const chunks = groups.get(key) ?? groups.set(key, [[]]).get(key)!;
    if (chunks.at(-1)!.length === LINES_PER_ROW) chunks.push([]);
    chunks.at(-1)!.push(site);
  }
  const ordered = [...groups.values()].flat().sort((a, b) => Number(!!a[0]!.doubt) - Number(!!b[0]!.doubt));

  // When not all fit, calls tell more than annotations, and a row from every file more than every row from a few.
  const [nextInFile, nextInTier] = [counter(), counter()];
  const callsFirst = ordered.toSorted(
    (a, b) => Number(b.some(({ isCall }) => isCall)) - Number(a.some(({ isCall }) => isCall)),
  );
  const turns = callsFirst
    .map((group) => ({ group, turn: nextInFile(`${group[0]!.file}`) }))
    .sort((a, b) => a.turn - b.turn);
  const ranks = new Map(
    turns.map(({ group }) => [group, rankOf(group[0]!, nextInTier(`${isCentral(group[0]!)} ${!group[0]!.doubt}`))]),
  );

  return ordered.map((group) => {
    const { file, line, via, doubt } = group[0]!;
    const within = [...new Set(group.map((site) => site.within))].filter((node) => graph.kind(node) !== "file");
    const place = `${doubt ? "? " : ""}${pathOf(graph, file)}:${group.map((site) => site.line).join(",")}${roleMark(graph, file)}`;
    const names = listSome(
      within.map((node) => nameOf(graph, node)),
      2,
    );
    const note = doubt ? `[${DOUBT_WORDS[doubt]}]` : via === undefined ? "" : `[via ${nameOf(graph, via)}]`;
    const text = isCentral(group[0]!) || group.length === 1 ? source(file, line) : undefined;
    return {
      text: spaced(place, names, note),
      detail: text && spaced(place, names, sourceOf(text), note),
      rank: ranks.get(group)!,
      count: group.length,
      nodes: within.length > 0 ? within : [graph.fileNode(file)],
    };
  });
}

/** Gives 0, 1, 2… for each key. */
function counter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => counts.set(key, (counts.get(key) ?? -1) + 1).get(key)!;
}
