// Where functions share a name, a call breaks only if none of them takes it.
import { type Edge, familyOf, type Graph, groupBy, hierarchyOf, type NodeId, UNCOUNTED } from "@fovea/graph";
import { Expressions, Op } from "@fovea/model";
import { writtenCall } from "./arguments.ts";
import {
  type Break,
  type BreakDoubt,
  factOf,
  generalDoubt,
  isMemberOfType,
  rulesAt,
  semanticsAt,
  type Sides,
  stillExists,
} from "./break.ts";
import { hasPlainBases, mayBeHidden, mayBeLibrarys, mayGenerate } from "./suppliers.ts";
import { causeOf } from "./uses.ts";

const isCallable = (graph: Graph, node: NodeId): boolean => ["function", "method"].includes(graph.kind(node));
const isCountedCall = ({ kind, argumentCount, evidence }: Edge): boolean =>
  (kind === "calls" || kind === "may-call") && argumentCount < UNCOUNTED && evidence !== "alias";

/** Calls that a function took before it changed or went, and that none of its namesakes takes now. */
export function unfitOverloads(sides: Sides): Break[] {
  const { before, after } = sides;
  const changed = sides.symbols.flatMap(({ how, old }) =>
    ["signature", "removed", "renamed"].includes(how) &&
    isCallable(before, old!) &&
    rulesAt(before, before.fileOf(old!))?.suppliers &&
    !isConstructor(before, old!)
      ? [old!]
      : [],
  );
  const ofFunctions = [...groupBy(changed, (old) => before.name(old))].flatMap(([name, olds]) => {
    const namesakes = after.named(name).filter((node) => rulesAt(after, after.fileOf(node))?.suppliers);
    const calls = namesakes
      .filter((node) => isCallable(after, node))
      .flatMap((node) => after.edgesTo(node))
      .filter(isCountedCall);
    const sites = groupBy(calls, ({ file, line, argumentCount }) => `${file} ${line} ${argumentCount}`);
    return [...sites.values()].flatMap((edges) => judgeCall(sides, edges, olds, namesakes) ?? []);
  });
  return [...ofFunctions, ...unfitConstructions(sides)];
}

/** `edges` are one call's, to each definition that it may mean. */
function judgeCall(
  sides: Sides,
  edges: readonly Edge[],
  olds: readonly NodeId[],
  namesakes: readonly NodeId[],
): Break | undefined {
  const { before, after, nodeNow, nodeBefore } = sides;
  const edge = edges[0]!;
  const { file, line, from, argumentCount: count } = edge;
  const suppliers = rulesAt(after, file)?.suppliers;
  const caller = nodeBefore[from]!;
  if (!suppliers || caller < 0) return undefined;
  const isUnedited = before.digest(caller) === after.digest(from);
  const oldLine = line - after.line(from) + before.line(caller);
  const earlier = before
    .edgesFrom(caller)
    .filter((one) => isCountedCall(one) && one.argumentCount === count && olds.includes(one.to))
    .filter((one) => !isUnedited || one.line === oldLine);
  const old = earlier.find(({ to }) => takes(sides, before, to, count))?.to;
  if (old === undefined) return undefined;
  const isKept = stillExists(sides, old);
  const site = {
    file,
    line,
    within: from,
    cause: isKept ? ({ is: "arguments", now: nodeNow[old]! } as const) : causeOf(sides, old),
  };

  if (edges.some(({ to }) => takes(sides, after, to, count))) {
    // An overload of as many parameters is left, and only their types can tell.
    const isAnother = edges.every(({ to }) => before.header(old).parameters !== after.header(to).parameters);
    const wasSure = earlier.some(({ kind }) => kind === "calls");
    return !isKept && isAnother && isUnedited && wasSure ? { ...site, doubt: "call-unclear" } : undefined;
  }
  const rivals = namesakes.filter((other) => isRival(sides, edge, other));
  // A default may be written in a prototype, or in the method that this one overrides.
  const taker = rivals.find((other) => isCallable(after, other) && takes(sides, after, other, count));
  if (taker !== undefined) {
    const isSameFunction = after.kind(edge.to) === "function" || hierarchyOf(after, edge.to, "up").includes(taker);
    return isKept && isSameFunction ? undefined : { ...site, doubt: "call-unclear" };
  }

  const doubtOf = (): BreakDoubt | undefined => {
    const isUnlisted = suppliers.unlistedParameters && after.tables.nodes.accepted[edge.to] === 0;
    if (isUnlisted || !writtenCall(sides, edge) || rivals.some((other) => !isCallable(after, other)))
      return "call-unclear";
    if (mayBeHidden(sides, suppliers, edge, old)) return "defined-elsewhere";
    if (!isMemberOfType(after, edge.to))
      return !isKept && mayBeLibrarys(sides, suppliers, file, old) ? "defined-elsewhere" : undefined;
    const [owner, name] = [after.owner(edge.to), after.name(edge.to)];
    if (!hasPlainBases(sides, suppliers, owner, name)) return "base-unknown";
    return mayGenerate(sides, suppliers, owner, name) ? "defined-elsewhere" : undefined;
  };
  const home = sides.fileNow[before.fileOf(old)]!;
  return { ...site, doubt: generalDoubt(after, file, home) ?? generalDoubt(after, file, file) ?? doubtOf() };
}

/** An extension that is called through its class takes its receiver as well. */
function takes(sides: Sides, graph: Graph, node: NodeId, count: number): boolean {
  if (graph.accepts(node, count)) return true;
  const isByParameter = semanticsAt(graph, graph.fileOf(node))?.extensions === "parameter";
  return isByParameter && !!factOf(sides, graph, node)?.owner && graph.accepts(node, count - 1);
}

/** Whether the compiler might consider a namesake for a call. */
function isRival({ after, nodeBefore }: Sides, { to, file }: Edge, other: NodeId): boolean {
  if (familyOf(after, after.fileOf(other)) !== familyOf(after, file)) return false;
  if (after.kind(other) === "field" && semanticsAt(after, file)?.separateCallables) return false;
  if (nodeBefore[other]! < 0 || !isMemberOfType(after, other) || !isMemberOfType(after, to)) return true;
  const owner = after.owner(to);
  const heirs = [owner, ...hierarchyOf(after, owner, "down")];
  const holder = after.owner(other);
  return (
    after.fileOf(other) === file ||
    after.qualifiedName(other) === after.qualifiedName(to) ||
    heirs.some((type) => type === holder || hierarchyOf(after, type, "up").includes(holder))
  );
}

function isConstructor(graph: Graph, node: NodeId): boolean {
  const name = graph.name(node);
  return (
    graph.kind(node) === "method" &&
    (name === graph.name(graph.owner(node)) || !!semanticsAt(graph, graph.fileOf(node))?.constructors?.includes(name))
  );
}

/** Whether a class can be made with this many arguments. Undefined where it has no constructor that is written. */
function constructs(sides: Sides, graph: Graph, type: NodeId, count: number): boolean | undefined {
  const written = graph.members(type).filter((member) => isConstructor(graph, member));
  const primary = factOf(sides, graph, type)?.primaryConstructor;
  if (written.some((member) => graph.accepts(member, count))) return true;
  if (!primary) return written.length > 0 ? false : undefined;
  const { required, accepted } = new Expressions(sides.facts(graph, graph.fileOf(type))!.expressions).callable(primary);
  return count >= required && count <= accepted;
}

/** Constructions that fitted a class, and fit none of its constructors now. */
function unfitConstructions(sides: Sides): Break[] {
  const { before, after, nodeBefore } = sides;
  const types = sides.files.flatMap(({ now }) =>
    now >= 0 && rulesAt(after, now)?.suppliers ? after.symbolsOf(now) : [],
  );
  return types.flatMap((type) => {
    const old = nodeBefore[type]!;
    if (after.kind(type) !== "class" || old < 0 || before.digest(old) === after.digest(type)) return [];
    const home = after.fileOf(type);
    const suppliers = rulesAt(after, home)!.suppliers!;
    const name = after.name(type);
    const constructor = after.members(type).find((member) => isConstructor(after, member));
    const isMadeOtherwise = (): boolean =>
      after.named(name).some((other) => after.kind(other) === "function") ||
      after.members(type).some((member) => after.name(member) === semanticsAt(after, home)?.callOperator) ||
      (!!suppliers.inheritedConstructors && !!factOf(sides, after, type)?.bases) ||
      mayGenerate(sides, suppliers, type, name);
    return after.edgesTo(type).flatMap((edge): Break[] => {
      const { file, line, from, argumentCount: count } = edge;
      if (!isCountedCall(edge) || suppliers.builtInConstructors?.includes(count)) return [];
      const fitted = constructs(sides, before, old, count) ?? count === 0;
      if (!fitted || constructs(sides, after, type, count) !== false) return [];
      const written = writtenCall(sides, edge);
      // The entries of an initialiser are counted with the arguments.
      const isUnclear =
        !written ||
        (written.x.op(written.row) === Op.construct && written.items.some((item) => written.x.op(item) === Op.named));
      const isSupplied = isMadeOtherwise() || mayBeHidden(sides, suppliers, edge, old);
      const doubt =
        generalDoubt(after, file, home) ??
        generalDoubt(after, file, file) ??
        (isUnclear || isSupplied ? "call-unclear" : undefined);
      return [{ file, line, within: from, cause: { is: "arguments", now: constructor ?? type }, doubt }];
    });
  });
}
