import {
  accessorsOf,
  type Doubt,
  DOUBTS,
  type Edge,
  familyOf,
  type Graph,
  groupBy,
  hierarchyOf,
  type NodeId,
  possibleUses,
} from "@fovea/graph";
import { Expressions, hashText, type ImportFact, nameParts, Op } from "@fovea/model";
import { packOf } from "@fovea/rules";
import { type Break, type BreakCause, generalDoubt, isSameContent, rulesAt, type Sides } from "./break.ts";
import { silentMisses } from "./silent-misses.ts";
import { lostTwins } from "./twins.ts";
import { doubtAboutUse } from "./use-certainty.ts";

/** A use that leads nowhere, with the hash of its name. */
export type Miss = Doubt & { readonly name: number };

/** Names and imports that led to a definition before the change, and now lead nowhere. */
export function danglingUses(sides: Sides): Break[] {
  const { before } = sides;
  const gone = new Set(
    sides.files
      .flatMap(({ old }) => (old < 0 ? [] : [before.fileNode(old), ...before.symbolsOf(old)]))
      .filter((old) => isGone(sides, old)),
  );
  const goneByName = groupBy(gone, (old) => before.tables.nodes.name[old]!);
  const breaks = suspectFiles(sides, gone).flatMap((file) => {
    const found = explainedMisses(sides, file, goneByName);
    const reported = new Set(found.map(({ line }) => line));
    const silent = silentMisses(sides, file, gone)
      .filter(({ use, target }) => !reported.has(use.line) && !isGone(sides, before.owner(target)))
      .map(({ use, target }): Break => {
        const doubt = doubtAboutUse(sides, use, target, true);
        return { file, line: use.line, within: use.from, cause: causeOf(sides, target), doubt };
      });
    return [...found, ...silent, ...silentLosses(sides, file, gone, found)];
  });
  return [
    ...breaks,
    ...lostTwins(sides, gone),
    ...[...goneByName.values()].flatMap((olds) => usesOnUnknownTypes(sides, olds)),
  ];
}

function isGone({ before, after, nodeNow }: Sides, old: NodeId): boolean {
  const now = nodeNow[old]!;
  return now < 0 || before.name(old) !== after.name(now);
}

export function causeOf(sides: Sides, old: NodeId): BreakCause {
  const { before, after, nodeNow } = sides;
  const now = nodeNow[old]!;
  if (now < 0) return { is: "gone", old };
  return isGone(sides, old) || before.pathOf(old) !== after.pathOf(now)
    ? { is: "gone", old, now }
    : { is: "out-of-reach", now };
}

/** The files that changed, that used something now gone, or whose unresolved uses differ. */
function suspectFiles(sides: Sides, gone: ReadonlySet<NodeId>): number[] {
  const { before, after, fileBefore } = sides;
  const marks = new Uint8Array(before.nodeCount);
  for (const node of gone) marks[node] = 1;
  const [{ edges, doubts: old }, { doubts: now }] = [before.tables, after.tables];
  return after.paths.flatMap((_, file) => {
    const was = fileBefore[file]!;
    let isSuspect =
      !isSameContent(sides, file) || old.at[was + 1]! - old.at[was]! !== now.at[file + 1]! - now.at[file]!;
    for (let row = now.at[file]!, shift = old.at[was]! - row; !isSuspect && row < now.at[file + 1]!; row++)
      isSuspect = now.name[row] !== old.name[row + shift] || now.reason[row] !== old.reason[row + shift];
    for (let row = edges.at[was]!; !isSuspect && row < edges.at[was + 1]!; row++)
      isSuspect = marks[edges.to[row]!] === 1;
    return isSuspect ? [file] : [];
  });
}

export function missesIn({ tables: { doubts } }: Graph, file: number): Miss[] {
  const misses: Miss[] = [];
  for (let row = doubts.at[file]!; file >= 0 && row < doubts.at[file + 1]!; row++)
    misses.push({
      file,
      from: doubts.from[row]!,
      name: doubts.name[row]!,
      reason: DOUBTS[doubts.reason[row]!]!,
      line: doubts.line[row]!,
      argumentCount: doubts.argumentCount[row]!,
    });
  return misses;
}

/** The edges that stand for a name written on their line. */
const namingEdges = (graph: Graph, file: number): Edge[] =>
  (file < 0 ? [] : graph.edgesIn(file)).filter(
    ({ kind, evidence, to }) =>
      evidence !== "alias" &&
      evidence !== "convention" &&
      (["calls", "uses", "imports", "inherits"].includes(kind) ||
        (kind === "implements" && !["method", "field"].includes(graph.kind(to)))),
  );

/** The file's new unresolved uses, each with the definition that it used to reach. */
function explainedMisses(sides: Sides, file: number, goneByName: ReadonlyMap<number, NodeId[]>): Break[] {
  const { before, after, nodeNow } = sides;
  const [old, isSame] = [sides.fileBefore[file]!, isSameContent(sides, file)];
  // In an edited file lines shift, so a use is known by the symbol around it.
  const placeBefore = ({ line, from }: Edge | Miss): number => (isSame ? line : nodeNow[from]!);
  const placeNow = ({ line, from }: Miss): number => (isSame ? line : from);
  const known = new Set(missesIn(before, old).map((miss) => `${placeBefore(miss)} ${miss.name} ${miss.reason}`));
  const misses = missesIn(after, file).filter((miss) => !known.has(`${placeNow(miss)} ${miss.name} ${miss.reason}`));
  if (misses.length === 0) return [];

  const edges = namingEdges(before, old);
  const byName = groupBy(edges, ({ to }) => before.tables.nodes.name[to]!);
  for (const edge of edges)
    for (const name of accessorsOf(before, edge.to).map((accessor) => hashText(accessor)))
      if (!byName.get(name)?.push(edge)) byName.set(name, [edge]);
  const reached = groupBy(namingEdges(after, file), ({ line }) => line);
  const linesUsing = (some: readonly Edge[]): number => new Set(some.map(({ line }) => line)).size;
  const usesNow = groupBy(namingEdges(after, file), ({ from, to }) => `${from} ${to}`);
  const { implicitSelf } = packOf(after.language(file))?.semantics ?? {};
  /** In an edited symbol, a name that leads nowhere may be new code beside uses of a namesake that all still work. */
  const isLost = (to: NodeId, miss: Miss, here: readonly Edge[]): boolean =>
    isSame ||
    isGone(sides, to) ||
    linesUsing(here.filter((edge) => edge.to === to)) > linesUsing(usesNow.get(`${miss.from} ${nodeNow[to]}`) ?? []);
  const imports = brokenImports(sides, file, misses, edges);
  const breaks = [...imports.breaks];
  for (const miss of misses) {
    const namesakes = byName.get(miss.name) ?? [];
    const here = namesakes.filter((edge) => placeBefore(edge) === placeNow(miss));
    const isOnValue = miss.reason === "no-such-member" || miss.reason === "type-unknown";
    const candidates = [
      ...here.map(({ to }) => to),
      ...(isSame
        ? []
        : [...namesakes.map(({ to }) => to), ...(goneByName.get(miss.name) ?? [])].filter((to) => isGone(sides, to))),
    ].filter(
      (to) =>
        familyOf(before, before.fileOf(to)) === familyOf(after, file) &&
        (!isOnValue || isMember(before, to)) &&
        isLost(to, miss, here) &&
        // In `User.email == email`, the bare name never was the member that the line still reaches.
        !(miss.reason === "unbound" && reached.get(miss.line)?.some((edge) => edge.to === nodeNow[to])),
    );
    const target = candidates.find((to) => isGone(sides, to)) ?? candidates[0];
    if (target === undefined) continue;
    const wasHere = here.some(({ to }) => to === target);
    const site = { file, line: miss.line, within: miss.from };

    if (miss.reason === "import-unresolved") {
      // The import's own line is the one to mend. A package of several files has no edge there, so its names stand in.
      const home = before.fileNode(before.fileOf(target));
      if (imports.breaks.length === 0 && imports.isLeftAsItWas && wasHere && isGone(sides, home))
        breaks.push({ ...site, cause: causeOf(sides, home), doubt: generalDoubt(after, file, file) });
    } else if (miss.reason === "type-unknown") {
      if (wasHere && isGone(sides, target) && !isGone(sides, before.owner(target)))
        breaks.push({ ...site, cause: causeOf(sides, target), doubt: doubtAboutUse(sides, miss, target, true) });
    } else if (wasHere || !isOnValue || !isGone(sides, before.owner(target))) {
      const wasUsed = wasHere || (!isOnValue && namesakes.some(({ to }) => to === target));
      // A name that this file never reached is most likely a namesake, unless the language has no hidden globals.
      if (!wasUsed && miss.reason === "unbound" && !rulesAt(after, file)?.closed) continue;
      const isBareName = miss.reason === "unbound" && !isSame && !implicitSelf;
      if (isBareName && (!wasUsed || isMember(before, target)) && mayBeImported(sides, file, before.name(target)))
        continue;
      breaks.push({ ...site, cause: causeOf(sides, target), doubt: doubtAboutUse(sides, miss, target, wasUsed) });
    }
  }
  return breaks;
}

/** Whether a bare name may come from a module whose names a file imports all at once. */
export function mayBeImported({ after, facts }: Sides, file: number, name: string): boolean {
  const isHidden = packOf(after.language(file))?.semantics.visibility === "capitalised" && !/^\p{Lu}/u.test(name);
  const isForeign = ({ name: taken, specifier }: ImportFact): boolean =>
    taken === "*" && !rulesAt(after, file)?.ownWildcards?.test(specifier);
  return !isHidden && !!facts(after, file)?.imports.some(isForeign);
}

const isMember = (graph: Graph, node: NodeId): boolean =>
  graph.kind(node) === "method" || graph.qualifiedName(node) !== graph.name(node);

/** Imports that are written as they were, and no longer find their file. */
function brokenImports(
  sides: Sides,
  file: number,
  misses: readonly Miss[],
  oldEdges: readonly Edge[],
): { breaks: Break[]; isLeftAsItWas: boolean } {
  const { before, after } = sides;
  const [old, isSame] = [sides.fileBefore[file]!, isSameContent(sides, file)];
  const unresolved = misses.filter(
    ({ reason, from }) => reason === "import-unresolved" && from === after.fileNode(file),
  );
  const oldImports = unresolved.length === 0 || old < 0 ? [] : (sides.facts(before, old)?.imports ?? []);
  const breaks: Break[] = [];
  let isLeftAsItWas = false;
  for (const miss of unresolved) {
    const written = oldImports.find(({ specifier }) => hashText(specifier) === miss.name);
    const line = written?.line ?? (isSame ? miss.line : undefined);
    isLeftAsItWas ||= line !== undefined;
    const target = oldEdges.find((edge) => edge.line === line && before.kind(edge.to) === "file")?.to;
    if (target === undefined) continue;
    const hasMovedAway = before.paths[old] !== after.paths[file] && written?.specifier.startsWith(".");
    // Otherwise the settings that resolve imports changed, perhaps to ones that the graph does not read.
    const doubt =
      generalDoubt(after, file, file) ?? (isGone(sides, target) || hasMovedAway ? undefined : "defined-elsewhere");
    breaks.push({ file, line: miss.line, within: miss.from, cause: causeOf(sides, target), doubt });
  }
  return { breaks, isLeftAsItWas };
}

/** Uses that leave no trace when they fail: a key in a literal, a default import, a tag, a module now taken for a library. */
function silentLosses(sides: Sides, file: number, gone: ReadonlySet<NodeId>, found: readonly Break[]): Break[] {
  const { before, after, nodeNow } = sides;
  const isSame = isSameContent(sides, file);
  const lost = namingEdges(before, sides.fileBefore[file]!).filter(
    ({ to, from, evidence }) =>
      gone.has(to) &&
      nodeNow[from]! >= 0 &&
      (isSame || (evidence === "expected-type" && before.digest(from) === after.digest(nodeNow[from]!))),
  );
  if (lost.length === 0) return [];
  const edgesAt = groupBy(after.edgesIn(file), ({ line }) => line);
  const reported = new Set(found.map(({ line }) => line));
  return lost.flatMap((edge) => {
    const { to, from, evidence, kind } = edge;
    const isKey = evidence === "expected-type";
    // A tag that a framework's rule tied to a component need not spell its name.
    const isTag = evidence === "rule" && nodeNow[to]! < 0;
    if (isKey ? isGone(sides, before.owner(to)) : kind !== "imports" && !isTag) return [];
    const isMet = (line: number): boolean =>
      (edgesAt.get(line) ?? []).some(
        (other) =>
          other.to === nodeNow[to] ||
          (after.name(other.to) === before.name(to) && (!isKey || other.evidence === evidence)) ||
          // `a.js` became `a.ts`, or another definition became the default export.
          (!isKey &&
            other.kind === "imports" &&
            (after.kind(other.to) === "file") === (before.kind(to) === "file") &&
            sides.nodeBefore[other.to]! < 0),
      );
    const lines = isSame ? [edge.line] : keyLines(sides, nodeNow[from]!, before.name(to));
    const isCertain = isKey && isSame && rulesAt(after, file)?.closed;
    const doubt =
      generalDoubt(after, file, sides.fileNow[before.fileOf(to)]!) ??
      (isCertain ? undefined : isKey ? "dynamic" : "defined-elsewhere");
    return lines
      .filter((line) => !isMet(line) && (isKey || !reported.has(line)))
      .map((line) => ({ file, line, within: nodeNow[from]!, cause: causeOf(sides, to), doubt }));
  });
}

/** The lines where a symbol of the new graph writes this key, or keyword argument. */
function keyLines({ after, facts }: Sides, within: NodeId, name: string): number[] {
  const file = after.fileOf(within);
  const table = facts(after, file)?.expressions;
  const [x, lines] = [table && new Expressions(table), [] as number[]];
  for (let row = 1; x && row < x.count; row++)
    if (x.op(row) === Op.named && x.text(row) === name && after.fileNode(file) + 1 + x.owner(row) === within)
      lines.push(x.line(row));
  return lines;
}

/** When most members of a telling name go, the uses of that name on values of unknown type probably meant one of them. */
function usesOnUnknownTypes(sides: Sides, namesakes: readonly NodeId[]): Break[] {
  const { before, after, fileNow, nodeNow } = sides;
  const name = before.name(namesakes[0]!);
  const olds = namesakes.filter(
    (old) =>
      ["method", "field"].includes(before.kind(old)) &&
      before.roleOf(old) === "production" &&
      // A member of an object that a function builds is there for whatever that is passed to.
      !["function", "method"].includes(before.kind(before.owner(old))) &&
      !isGone(sides, before.owner(old)) &&
      hierarchyOf(before, old, "up").length === 0,
  );
  const [old] = olds;
  if (old === undefined || nameParts(name).length < 2) return [];
  const family = familyOf(before, before.fileOf(old));
  const remaining = after.named(name).filter((other) => familyOf(after, after.fileOf(other)) === family);
  if (remaining.length >= olds.length) return [];
  // A file that now uses the member's new home has followed it there, as when it takes the member from a mixin.
  const newHomes = new Set(remaining.flatMap((now) => (sides.nodeBefore[now]! < 0 ? [after.fileOf(now)] : [])));
  const hasFollowed = (file: number): boolean =>
    after.edgesIn(file).some(({ to }) => after.fileOf(to) !== file && newHomes.has(after.fileOf(to)));
  const meantIn = (file: number): NodeId =>
    olds.find((one) => fileNow[before.fileOf(one)] === file) ??
    olds.find((one) => after.edgesIn(file).some(({ to }) => after.fileOf(to) === fileNow[before.fileOf(one)])) ??
    old;
  const places = new Set(possibleUses(before, old).map(({ file, from }) => `${fileNow[file]} ${nodeNow[from]}`));
  const uses = (places.size === 0 ? [] : after.doubtsAbout(name)).filter(({ file, from }) =>
    places.has(`${file} ${from}`),
  );
  return [...groupBy(uses, ({ file }) => file)].flatMap(([file, some]) => {
    const meant = meantIn(file);
    if (fileNow[before.fileOf(meant)] === file && hasFollowed(file)) return [];
    const cause = causeOf(sides, meant);
    return some.map(({ line, from }): Break => ({ file, line, within: from, cause, doubt: "type-unknown" }));
  });
}
