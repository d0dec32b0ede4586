// A `match` that names every case, and has no arm for the rest, must name each new one.
import { type Graph, groupBy, type NodeId } from "@fovea/graph";
import { type CaseList, Expressions, Op } from "@fovea/model";
import { type Break, factOf, generalDoubt, isNamed, rulesAt, semanticsAt, type Sides } from "./break.ts";

/** Matches that named all the cases of an enum or a sealed type, and lack a new one. */
export function unmatchedCases(sides: Sides): Break[] {
  const { before, after, nodeBefore, nodeNow } = sides;
  const added = sides.files
    .flatMap(({ now }) => (now >= 0 && rulesAt(after, now)?.exhaustiveMatches ? after.symbolsOf(now) : []))
    .filter((node) => nodeBefore[node]! < 0)
    .flatMap((node) => wholesOf(sides, after, node).map((type) => ({ node, type })));
  return [...groupBy(added, ({ type }) => type)].flatMap(([type, news]) => {
    if (nodeBefore[type]! < 0) return [];
    const cases = casesOf(sides, after, type);
    const owed = casesOf(sides, before, nodeBefore[type]!).flatMap((old) => (nodeNow[old]! < 0 ? [] : nodeNow[old]!));
    const files = new Set(owed.flatMap((one) => after.edgesTo(one).map(({ file }) => file)));
    return [...files].flatMap((file) =>
      (sides.facts(after, file)?.caseLists ?? []).flatMap((list) => {
        const names = new Set(list.cases.map(({ name }) => name));
        const named = cases.filter((one) => names.has(after.name(one)));
        const isWhole = named.length === names.size && owed.every((one) => named.includes(one));
        if (!isWhole || !isAbout(sides, file, list, type, named)) return [];
        // As a statement, it may test a value of a wider type.
        const isUnsure = after.is(type, "sealed") && !testsDeclared(sides, file, list, after.name(type));
        const doubt = generalDoubt(after, file, after.fileOf(type)) ?? (isUnsure ? "type-unknown" : undefined);
        const site = { file, line: list.line, within: after.nodeAt(file, list.line), doubt };
        return news.flatMap(({ node }): Break[] =>
          named.includes(node) ? [] : [{ ...site, cause: { is: "case", now: node } }],
        );
      }),
    );
  });
}

const isSubtyping = ({ kind }: { readonly kind: string }): boolean => kind === "inherits" || kind === "implements";

/** The types of which a definition is one case. */
function wholesOf(sides: Sides, graph: Graph, node: NodeId): NodeId[] {
  if (graph.kind(node) === "class" && !graph.has(node, "abstract")) {
    const bases = graph.edgesFrom(node).filter(isSubtyping);
    // Another of its bases may be a case that covers it.
    return bases.length === 1 && graph.is(bases[0]!.to, "sealed") ? [bases[0]!.to] : [];
  }
  const parent = graph.parent(node);
  const isCase = graph.kind(node) === "field" && graph.kind(parent) === "type" && /^[A-Z]/.test(graph.name(node));
  if (!isCase || graph.has(node, "optional")) return [];
  const fact = factOf(sides, graph, node);
  const isProperty = !semanticsAt(graph, graph.fileOf(node))?.positionalFields && (fact?.type || fact?.value);
  return isProperty ? [] : [parent];
}

function casesOf(sides: Sides, graph: Graph, type: NodeId): NodeId[] {
  if (graph.is(type, "sealed")) return graph.edgesTo(type).flatMap((edge) => (isSubtyping(edge) ? edge.from : []));
  return graph.members(type).filter((member) => wholesOf(sides, graph, member).includes(type));
}

/** Whether the patterns name this type's cases. An arm may well turn another type's case into its namesake. */
function isAbout(sides: Sides, file: number, { cases }: CaseList, type: NodeId, named: readonly NodeId[]): boolean {
  const { after } = sides;
  const x = new Expressions(sides.facts(after, file)!.expressions);
  const { name, qualifier, line } = cases[0]!;
  const node = named.find((one) => after.name(one) === name)!;
  if (!after.edgesTo(node).some((edge) => edge.file === file && edge.line === line)) return false;
  const qualifiers: string[] = [];
  for (let row = 1; row < x.count; row++)
    if (x.line(row) === line && isNamed(x, row) && x.text(row) === name)
      qualifiers.push(x.op(row) === Op.member && isNamed(x, x.first(row)) ? x.text(x.first(row)) : "");
  const alike = qualifiers.filter((one) => one === qualifier);
  return qualifiers.length === 1 || (qualifier === after.name(type) && alike.length === 1);
}

function testsDeclared({ after, facts }: Sides, file: number, { subject }: CaseList, typeName: string): boolean {
  const x = new Expressions(facts(after, file)!.expressions);
  if (x.op(subject) !== Op.local || x.op(x.first(subject)) !== Op.typed) return false;
  const written = x.first(x.first(subject));
  const type = x.op(written) === Op.generic ? x.first(written) : written;
  return isNamed(x, type) && x.text(type) === typeName;
}
