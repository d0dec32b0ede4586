import { baseOf, DOUBTS, type Edge, type Graph, groupBy, type NodeId, stemOf } from "@fovea/graph";
import { hashText, type NameFact, nameKey } from "@fovea/model";
import { spaceOf } from "@fovea/rules";
import type { Break, BreakDoubt, Sides } from "./break.ts";
import { causeOf, type Miss, missesIn } from "./uses.ts";

const keyOf = ({ space, name }: NameFact): number => hashText(nameKey(space, name));
const isUndeclared = ({ reason }: Pick<Miss, "reason">): boolean => reason.endsWith("undeclared");

/** References by a framework's convention that led somewhere before the change, or are new, and now lead nowhere. */
export function lostNames(sides: Sides): Break[] {
  const { at, reason } = sides.after.tables.doubts;
  const codes = DOUBTS.map((one) => isUndeclared({ reason: one }));
  return sides.after.paths.flatMap((_, file) =>
    reason.subarray(at[file], at[file + 1]).some((code) => codes[code]) ? lostIn(sides, file) : [],
  );
}

function lostIn(sides: Sides, file: number): Break[] {
  const { before, after, nodeBefore, nodeNow } = sides;
  const old = sides.fileBefore[file]!;
  const known = new Set(missesIn(before, old).map(({ name }) => name));
  const all = missesIn(after, file).filter(isUndeclared);
  const misses = all.filter(({ name }) => !known.has(name));
  if (misses.length === 0) return [];
  const [references, earlier] = [referencesIn(sides, after, file), referencesIn(sides, before, old)];
  const [byPlace, earlierByKey] = [groupBy(references, (one) => `${one.line} ${keyOf(one)}`), groupBy(earlier, keyOf)];
  const implied = groupBy(
    earlier.filter((one) => one.implied),
    ({ symbol }) => before.fileNode(old) + 1 + symbol,
  );
  const [edgesBefore, edgesNow] = [edgesByLine(before, old), edgesByLine(after, file)];
  const missed = new Set(all.map(({ name }) => name));
  const spacesInUse = new Set(references.filter((one) => !missed.has(keyOf(one))).map(({ space }) => space));

  return misses.flatMap((miss): Break[] => {
    const reference = byPlace.get(`${miss.line} ${miss.name}`)?.[0];
    if (!reference) return [];
    const site = { file, line: miss.line, within: miss.from };
    // An implied reference changes with the name of what it is in.
    const forms = earlierByKey.get(miss.name) ?? (reference.implied ? implied.get(nodeBefore[miss.from]!) : undefined);
    const reached = new Set(edgesNow.get(miss.line)?.map(({ to }) => to));
    const lost = (edgesBefore.get(forms?.[0]!.line ?? 0) ?? [])
      .map(({ to }) => to)
      .filter((to) => !reached.has(nodeNow[to]!));
    const target = lost.find((to) => isNamedBy(before, to, reference)) ?? lost[0];
    if (target !== undefined)
      return [{ ...site, cause: causeOf(sides, target), doubt: doubtAbout(sides, miss, reference, target) }];
    // A space with no other name in use here may be declared in a way that is not read.
    const { isComplete, supplied } = spaceOf(reference.space);
    const isOwn = isComplete && spacesInUse.has(reference.space) && !supplied?.test(reference.name);
    if (forms || !isOwn || reference.optional || miss.reason !== "undeclared") return [];
    return [
      { ...site, cause: { is: "unknown", name: reference.name, lacks: "declaration" }, doubt: "defined-elsewhere" },
    ];
  });
}

const referencesIn = ({ facts }: Sides, graph: Graph, file: number): NameFact[] =>
  (file < 0 ? [] : (facts(graph, file)?.names ?? [])).filter(({ does }) => does === "refers");

const edgesByLine = (graph: Graph, file: number): Map<number, Edge[]> =>
  groupBy(
    (file < 0 ? [] : graph.edgesIn(file)).filter(({ evidence }) => evidence === "convention"),
    ({ line }) => line,
  );

/** Tells apart the targets of one line. */
function isNamedBy(graph: Graph, node: NodeId, { name }: NameFact): boolean {
  const own = graph.kind(node) === "file" ? stemOf(graph.pathOf(node)).replace(/^_|\..*/g, "") : graph.name(node);
  return name.endsWith(own) || own.endsWith(name) || name.includes(`${own}.`);
}

function doubtAbout(
  sides: Sides,
  miss: Miss,
  { space, name, optional }: NameFact,
  old: NodeId,
): BreakDoubt | undefined {
  const { before, after, fileNow, nodeNow, nodeBefore } = sides;
  const { breaks, supplied } = spaceOf(space);
  const [now, home] = [nodeNow[old]!, fileNow[before.fileOf(old)]!];
  const isFile = before.kind(old) === "file";
  if (!isFile && after.data.files.faults[home]) return "syntax-error";
  if (["example", "docs", "vendored", "fixture"].includes(after.role(miss.file))) return "not-built-here";
  if (optional) return "dynamic";

  const lastName = (graph: Graph, node: NodeId): string => (isFile ? baseOf(graph.pathOf(node)) : graph.name(node));
  const isRenamed = now >= 0 && lastName(before, old) !== lastName(after, now);
  // It may have gone to a place, or into a form, that no rule reads.
  const hasHeir = isFile
    ? sides.files.some(
        (pair) =>
          pair.now >= 0 && pair.now !== home && pair.old < 0 && isSameStem(after.paths[pair.now]!, before.pathOf(old)),
      )
    : home < 0 || after.named(before.name(old)).some((other) => nodeBefore[other]! < 0 && other !== now);
  const isMoved = now >= 0 && !isRenamed && (isFile || before.fileOf(old) !== sides.fileBefore[after.fileOf(now)]);
  const isSure = isRenamed ? breaks !== undefined : breaks === "lost" && !isMoved;
  return isSure && !hasHeir && miss.reason === "undeclared" && !supplied?.test(name) ? undefined : "defined-elsewhere";
}

const isSameStem = (a: string, b: string): boolean => baseOf(a).split(".")[0] === baseOf(b).split(".")[0];
