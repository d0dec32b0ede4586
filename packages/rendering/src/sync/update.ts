import { type AnchorSite, type Graph, groupBy, type NodeId } from "@fovea/graph";
import type { Break, Comparison, Leftover, NotCompared, Retyped, SharedHistory, SymbolChange } from "@fovea/impact";
import { counted, lineList, nameOf, pathOf, rangeOf, type SourceLines } from "../answers/phrases.ts";
import { rimRows, type WarmNode } from "../answers/rim.ts";
import { definitionLine } from "../answers/symbol.ts";
import { line, type Row, type Section, type Sheet } from "../budget/sheet.ts";
import { breakRows } from "../impact/breaks.ts";
import { leftoverSection, notComparedSection } from "../impact/doubts.ts";
import { uncheckedSections } from "../impact/unchecked.ts";
import { clip } from "../text/clip.ts";
import { listSome, plural } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";
import { type Preview, previewedUses, previewSection } from "./preview.ts";

/** The order of admission. Within a list, a row's place adds less than 1. */
const RANK = {
  broken: 1,
  leftover: 1.9,
  doubtful: 2,
  routes: 2,
  retyped: 2,
  open: 2,
  stale: 2,
  next: 2,
  notCompared: 2,
  dependents: 3,
  companions: 3,
  preview: 4,
};
/** An update is read unasked, so it names the warmest few and leaves the rest to `impact`. */
const MAX_DEPENDENTS = 6;
const MAX_NAMED_FILES = 3;
const MAX_ROUTE = 120;

const AUTHORS = {
  own: "you changed",
  other: "another session changed",
  mixed: "you and another session changed",
  unattributed: "changed on disk, author unknown:",
} as const;

/** One thing that follows from a change. */
export type Consequence =
  | { readonly is: "break"; readonly broken: Break }
  /** The lines of one file that still hold an old name. */
  | { readonly is: "leftover"; readonly leftover: Leftover }
  /** A removed route's site is in the old graph. */
  | { readonly is: "route"; readonly how: "added" | "removed"; readonly site: AnchorSite }
  | { readonly is: "retyped"; readonly retyped: Retyped }
  /** The agent has read the definition as it was. */
  | { readonly is: "stale"; readonly change: SymbolChange }
  | { readonly is: "dependent"; readonly warm: WarmNode & { readonly seed: NodeId }; readonly isBroken: boolean }
  | { readonly is: "companion"; readonly companion: SharedHistory & { readonly path: string } };

export interface Update {
  /** The changed files that the consequences follow from. */
  readonly causes: readonly { readonly path: string; readonly author: keyof typeof AUTHORS }[];
  /** The most surprising first. */
  readonly consequences: readonly Consequence[];
  readonly notCompared: readonly NotCompared[];
  /** The lines that earlier updates called broken, and that still are. */
  readonly open: readonly Break[];
  /** The main changed symbol and its uses, or else the call that shows them. */
  readonly preview: Preview | undefined;
  readonly next: string | undefined;
  readonly source: SourceLines;
}

/** What an agent is told unasked: who changed what, then what is broken, then what else it should know. */
export function updateSheet(comparison: Comparison, update: Update): Sheet {
  const { before, after } = comparison;
  const { consequences, preview, notCompared, source } = update;
  const all = <Is extends Consequence["is"]>(is: Is): Extract<Consequence, { is: Is }>[] =>
    consequences.filter((one): one is Extract<Consequence, { is: Is }> => one.is === is);
  const ranked = (texts: readonly string[], rank: number): Row[] =>
    texts.map((text, at) => ({ text, rank: rank + at / (at + 1) }));

  const breaks = all("break").map(({ broken }) => broken);
  const breakSection = (heading: string, isDoubtful: boolean, rank: number): Section => ({
    heading: counted(heading),
    rows: breakRows(
      comparison,
      breaks.filter(({ doubt }) => (doubt !== undefined) === isDoubtful),
      rank,
      source,
    ),
  });
  const leftovers = [...groupBy(all("leftover"), ({ leftover }) => leftover.old)].map(([old, some]) => ({
    old,
    likely: some.flatMap(({ leftover }) => leftover.likely),
    unlikely: [],
  }));
  const routes = all("route").map(({ how, site }) => {
    const place = how === "added" ? `${pathOf(after, site.file)}:${site.line}` : `was in ${pathOf(before, site.file)}`;
    return `${how} ${clip(oneLine(site.id), MAX_ROUTE)}  ${place}`;
  });
  // The cause of a break already gives its new form.
  const retyped = all("retyped").map((one) => one.retyped);
  const explained = new Set([
    ...breaks.map(({ cause }) => (cause.is === "gone" ? `old ${cause.old}` : "now" in cause && cause.now)),
    ...retyped.map(({ node }) => node),
  ]);
  const stale = all("stale")
    .filter(
      ({ change }) => !explained.has(`old ${change.old}`) && !(change.now !== undefined && explained.has(change.now)),
    )
    .map(({ change: { how, old, now } }) => {
      if (now === undefined) return `${nameOf(before, old)} was removed from ${pathOf(before, before.fileOf(old))}`;
      return how === "body" ? `${rangeOf(after, now)}  ${nameOf(after, now)}` : definitionLine(after, now);
    });

  // A use of the previewed symbol is shown by its own line, which says more than its function's range does.
  const brokenLines = new Set(
    [...breaks, ...retyped.flatMap((one) => one.uses)].map((one) => `${one.file} ${one.line}`),
  );
  const uses = (preview ? previewedUses(preview) : []).filter((use) => !brokenLines.has(`${use.file} ${use.line}`));
  const previewed = new Set(uses.map(({ within }) => within));
  const further = all("dependent").filter(({ warm, isBroken }) => !isBroken && !previewed.has(warm.node));
  const dependents = rimRows(
    after,
    further.slice(0, MAX_DEPENDENTS).map(({ warm }) => warm),
    false,
  );
  const companions = all("companion").map(
    ({ companion: { path, source: changed, together, of } }) =>
      `? ${showPath(path)}  changed with ${showPath(changed)} in ${together} of ${of} commits`,
  );
  const open = update.open.filter((one) => !brokenLines.has(`${one.file} ${one.line}`));
  const isContext = breaks.length > 0;
  const showing = { uses, source, rank: RANK.dependents, firmRows: isContext ? 0 : MAX_DEPENDENTS };
  return [
    line(`fovea: ${headline(update)}.`),
    breakSection("broken", false, RANK.broken),
    leftoverSection(leftovers, RANK.leftover),
    breakSection("may be broken", true, RANK.doubtful),
    { heading: counted("routes"), rows: ranked(routes, RANK.routes) },
    ...uncheckedSections(after, retyped, RANK.retyped, source),
    { heading: counted("not as you read it"), rows: ranked(stale, RANK.stale) },
    ...(preview ? [previewSection(after, preview, showing)] : []),
    {
      heading: (shown) => counted(previewed.size > 0 ? "also affected" : "affected")(shown, further.length),
      rows: dependents.map((row, at) => ({ ...row, rank: RANK.preview + at, extra: isContext || previewed.size > 0 })),
    },
    { heading: counted("usually changed too"), rows: ranked(companions, RANK.companions) },
    notComparedSection(notCompared, RANK.notCompared),
    ...(open.length > 0 ? [line(`still broken from earlier: ${openLines(after, open)}`, RANK.open)] : []),
    ...(update.next ? [line(`next: ${update.next}`, RANK.next)] : []),
  ];
}

function headline({ causes, notCompared }: Update): string {
  const clauses = Object.entries(AUTHORS).flatMap(([author, words]) => {
    const paths = causes.flatMap((cause) => (cause.author === author ? [cause.path] : []));
    return paths.length > 0 ? [`${words} ${filesIn(paths)}`] : [];
  });
  return clauses.join("; ") || `${plural(notCompared.length, "file")} changed`;
}

function openLines(graph: Graph, open: readonly Break[]): string {
  const places = [...groupBy(open, ({ file }) => file)].map(
    ([file, some]) =>
      `${pathOf(graph, file)}:${lineList([...new Set(some.map((one) => one.line))].sort((a, b) => a - b))}`,
  );
  return listSome(places, MAX_NAMED_FILES);
}

const filesIn = (paths: readonly string[]): string => listSome(paths.map(showPath), MAX_NAMED_FILES);

export const describeUnkeptState = (cache: string | undefined): string =>
  `sync cannot keep its state${cache === undefined ? "" : ` in ${showPath(cache)}`}, so a later process will miss changes; ` +
  "set FOVEA_CACHE_DIR to a folder with room that you can write to";
