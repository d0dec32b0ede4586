import { type Graph, hierarchyOf, type NodeId, shapesFit } from "@fovea/graph";
import { CALL_SIGNATURE, type Expr, Expressions, Op } from "@fovea/model";
import type { Suppliers } from "@fovea/rules";
import { hasSameArity } from "../symbol-changes.ts";
import {
  type Break,
  type BreakDoubt,
  factOf,
  generalDoubt,
  isNamed,
  rulesAt,
  semanticsAt,
  type Sides,
} from "./break.ts";
import { hasPlainBases, holdsExpansion, mayGenerate } from "./suppliers.ts";

/** Types that met an interface or abstract class before the change, and no longer do. */
export function unmetContracts(sides: Sides): Break[] {
  const { before, after, nodeNow, nodeBefore } = sides;
  const [membersBefore, membersNow] = [memberTables(before), memberTables(after)];
  const isSubtype = subtypingIn(after);
  const breaks: Break[] = [];
  for (const [oldType, oldContract] of affectedPairs(sides)) {
    const [type, contract] = [nodeNow[oldType]!, nodeNow[oldContract]!];
    if (type < 0 || contract < 0 || !isConcrete(after, type)) continue;
    const isImplicit = !!semanticsAt(after, after.fileOf(type))?.structuralInterfaces;
    // A declared tie must still be declared. An implicit one that still holds needs no look.
    if (isSubtype(type, contract) === isImplicit) continue;

    for (const [key, member] of membersNow(contract)) {
      const builtIn = rulesAt(after, after.fileOf(type))?.suppliers?.builtInMembers;
      if (!isRequired(after, member) || builtIn?.test(after.name(member))) continue;
      const [offered, oldMember] = [membersNow(type).get(key), nodeBefore[member]!];
      const isLacking = offered === undefined || (!isImplicit && isRequired(after, offered));
      const oldOffered = oldMember < 0 ? undefined : membersBefore(oldType).get(keyOf(before, oldMember));
      // What the graph could not find before the change either is no news.
      const wasOwed = oldMember >= 0 && isRequired(before, oldMember);
      if (wasOwed && (oldOffered === undefined || (!isImplicit && isRequired(before, oldOffered)))) continue;
      if (!isLacking && (fits(after, offered, member) || (wasOwed && !fits(before, oldOffered!, oldMember)))) continue;

      const within = isLacking ? type : offered;
      const file = after.fileOf(within);
      const doubt =
        generalDoubt(after, file, file) ??
        generalDoubt(after, file, after.fileOf(member)) ??
        (isLacking ? doubtAboutLack(sides, type, after.name(member)) : doubtAboutFit(after, offered, member)) ??
        (isImplicit && !isUsedAs(sides, after, type, contract) ? "use-unproven" : undefined);
      const cause = { is: isLacking ? "lacks" : "differs", member, contract: after.owner(member) } as const;
      breaks.push({ file, line: after.line(within), within, cause, doubt });
    }
  }
  // Mending a type mends those that extend or embed it.
  const lacking = new Set(breaks.map(({ within, cause }) => `${within} ${JSON.stringify(cause)}`));
  return breaks.filter(
    ({ within, cause }) =>
      !lineageOf(after, within)
        .slice(1)
        .some((base) => lacking.has(`${base} ${JSON.stringify(cause)}`)),
  );
}

/** Pairs come in runs that share a type or a contract, so the last list of each is kept. */
function subtypingIn(graph: Graph): (type: NodeId, contract: NodeId) => boolean {
  let above = { of: -1, all: new Set<NodeId>() };
  let below = above;
  let lastContract = -1;
  return (type, contract) => {
    if (contract === lastContract && below.of !== contract)
      below = { of: contract, all: new Set(hierarchyOf(graph, contract, "down")) };
    lastContract = contract;
    if (below.of === contract) return below.all.has(type);
    if (above.of !== type) above = { of: type, all: new Set(hierarchyOf(graph, type, "up")) };
    return above.all.has(contract);
  };
}

/** The old graph's pairs of a type and a contract of it, where a member of either has changed. */
function affectedPairs({ before, after, symbols, nodeBefore }: Sides): [NodeId, NodeId][] {
  const owners = new Set<NodeId>();
  for (const { how, old, now } of symbols) {
    const [graph, node] = old === undefined ? [after, now] : [before, old];
    if (how === "body" || !["method", "field"].includes(graph.kind(node))) continue;
    owners.add(old === undefined ? nodeBefore[after.owner(node)]! : before.owner(node));
  }
  const pairs = new Map<string, [NodeId, NodeId]>();
  for (const owner of owners) {
    if (owner < 0 || before.kind(owner) === "file") continue;
    // A type that only satisfies the owner takes no members from it, so its other contracts stand.
    const below = [owner, ...hierarchyOf(before, owner, "down")];
    const heirs = new Set(below.filter((type) => lineageOf(before, type).includes(owner)));
    for (const type of heirs)
      for (const contract of hierarchyOf(before, type, "up")) pairs.set(`${type} ${contract}`, [type, contract]);
    for (const contract of heirs.size < below.length ? heirs : [])
      for (const type of hierarchyOf(before, contract, "down")) pairs.set(`${type} ${contract}`, [type, contract]);
  }
  return [...pairs.values()];
}

/** A type and all that it declares to extend, embed or implement, nearest first. */
function lineageOf(graph: Graph, type: NodeId): NodeId[] {
  const lineage = new Set([type]);
  for (const layer of lineage) for (const base of basesOf(graph, layer)) lineage.add(base);
  return [...lineage];
}

const basesOf = (graph: Graph, type: NodeId): NodeId[] =>
  graph
    .edgesFrom(type)
    .flatMap(({ kind, evidence, to }) =>
      (kind === "inherits" || kind === "implements") && evidence !== "method-set" ? [to] : [],
    );

/** Each type's members by name, its own and those it inherits. One with a body hides one without. */
function memberTables(graph: Graph): (type: NodeId) => Map<string, NodeId> {
  const tables = new Map<NodeId, Map<string, NodeId>>();
  return (type) => {
    if (tables.has(type)) return tables.get(type)!;
    const table = new Map<string, NodeId>();
    for (const member of lineageOf(graph, type).flatMap((layer) => graph.members(layer))) {
      const earlier = table.get(keyOf(graph, member));
      if (earlier === undefined || (isRequired(graph, earlier) && !graph.has(member, "abstract")))
        table.set(keyOf(graph, member), member);
    }
    tables.set(type, table);
    return table;
  };
}

/** Overloads are told apart by their number of parameters. */
function keyOf(graph: Graph, member: NodeId): string {
  const isOverload = graph.kind(member) === "method" && rulesAt(graph, graph.fileOf(member))?.suppliers;
  return isOverload ? `${graph.name(member)}/${graph.tables.nodes.accepted[member]}` : graph.name(member);
}

const isRequired = (graph: Graph, member: NodeId): boolean =>
  graph.has(member, "abstract") && !graph.has(member, "optional") && graph.name(member) !== CALL_SIGNATURE;

const isConcrete = (graph: Graph, type: NodeId): boolean =>
  graph.kind(type) !== "interface" &&
  !graph.has(type, "abstract") &&
  !graph.is(type, "ambient") &&
  !graph.is(type, "sealed") &&
  !graph.members(type).some((member) => graph.has(member, "abstract"));

function fits(graph: Graph, offered: NodeId, member: NodeId): boolean {
  const { required, accepted, shape } = graph.tables.nodes;
  if (graph.kind(offered) !== "method" || graph.kind(member) !== "method") return true;
  const rule = rulesAt(graph, graph.fileOf(offered))?.implementations;
  if (rule === "same-count") return true;
  if (rule === "need-no-more") return required[offered]! <= accepted[member]!;
  if (rule === "take-every-call")
    return required[offered]! <= required[member]! && accepted[offered]! >= accepted[member]!;
  return hasSameArity(graph, offered, graph, member) && shapesFit(shape[offered]!, shape[member]!);
}

function doubtAboutFit(graph: Graph, offered: NodeId, member: NodeId): BreakDoubt | undefined {
  if (rulesAt(graph, graph.fileOf(offered))?.typing === "dynamic") return "dynamic";
  // With as many parameters, the types' names differ, and two names can stand for one type.
  const mayAlias = (method: NodeId): boolean =>
    graph.is(method, "synonymTypes") ||
    graph
      .edgesFrom(method)
      .some(({ to, line }) => line === graph.line(method) && (graph.is(to, "alias") || graph.kind(to) === "decl"));
  return hasSameArity(graph, offered, graph, member) && [offered, member].some(mayAlias) ? "type-unknown" : undefined;
}

function doubtAboutLack(sides: Sides, type: NodeId, name: string): BreakDoubt | undefined {
  const { after } = sides;
  const fails = rulesAt(after, after.fileOf(type))?.lackFails;
  if (fails === "never") return "dynamic";
  if (fails === "when-constructed" && !after.edgesTo(type).some(({ kind }) => kind === "calls")) return "use-unproven";
  const suppliers = rulesAt(after, after.fileOf(type))?.suppliers;
  if (suppliers) return doubtAboutSupplied(sides, suppliers, type, name);
  for (const layer of lineageOf(after, type)) {
    const fact = factOf(sides, after, layer);
    const isContract =
      after.kind(layer) === "interface" || after.members(layer).some((member) => after.name(member) === name);
    // A library's base, or an interface merged with the class, may supply the member.
    const hasHiddenBase = !fact || (fact.bases?.length ?? 0) > basesOf(after, layer).length;
    const isMerged = after
      .named(after.name(layer))
      .some((other) => other !== layer && after.parent(other) === after.parent(layer));
    if (!isContract && (hasHiddenBase || isMerged)) return "base-unknown";
  }
  return undefined;
}

function doubtAboutSupplied(sides: Sides, suppliers: Suppliers, type: NodeId, name: string): BreakDoubt | undefined {
  const { after } = sides;
  const [file, lineage] = [after.fileOf(type), lineageOf(after, type)];
  if (!hasPlainBases(sides, suppliers, type, name)) return "base-unknown";
  // Each constant of an enum may have a body of its own, and a field may stand for its getter.
  const isOpen =
    after.kind(type) === "type" ||
    after.members(type).some((member) => after.kind(member) === "field" && after.name(member) === name) ||
    (!suppliers.macros && lineage.some((layer) => after.language(after.fileOf(layer)) !== after.language(file))) ||
    (suppliers.macros && lineage.some((layer) => holdsExpansion(sides, layer)));
  return isOpen || mayGenerate(sides, suppliers, type, name) ? "defined-elsewhere" : undefined;
}

/** Whether a type is meant as this interface, and did not match it by chance. */
function isUsedAs(sides: Sides, graph: Graph, type: NodeId, contract: NodeId): boolean {
  const usesOf = (node: NodeId) => graph.edgesTo(node).filter(({ kind }) => kind === "uses");
  // A conversion is written as a call.
  const mentions = graph.edgesTo(type).filter(({ kind }) => kind === "uses" || kind === "calls");
  const namers = new Set(mentions.map(({ from }) => from));
  const lines = new Set(mentions.map(({ file, line }) => `${file} ${line}`));
  const isOwnMethod = (node: NodeId): boolean => graph.owner(node) === type;
  // `var _ Store = (*DB)(nil)`, or a function that makes the type and gives the interface as its result.
  const isGivenAs = usesOf(contract).some(
    ({ from, file, line }) =>
      namers.has(from) &&
      (graph.kind(from) === "decl" || graph.kind(from) === "file"
        ? lines.has(`${file} ${line}`)
        : !isOwnMethod(from) && makes(sides, graph, from, { type: graph.name(type), contract: graph.name(contract) })),
  );
  if (isGivenAs) return true;
  // Nothing else is left to fill an interface that is in use, and that speaks of the repository's own types.
  const isOwn = graph.members(contract).some((member) => graph.edgesFrom(member).some(({ kind }) => kind === "uses"));
  const isFilled = hierarchyOf(graph, contract, "down").some((other) => graph.kind(other) !== "interface");
  return isOwn && !isFilled && usesOf(contract).length > 0;
}

/** Whether a function's first result is the contract, and the type is not something that it is given. */
function makes(sides: Sides, graph: Graph, maker: NodeId, names: Record<"type" | "contract", string>): boolean {
  const table = sides.facts(graph, graph.fileOf(maker))?.expressions;
  const value = factOf(sides, graph, maker)?.value ?? 0;
  const x = table && new Expressions(table);
  if (x?.op(value) !== Op.function) return false;
  const isType = (expr: Expr, name: string): boolean => isNamed(x, expr) && x.text(expr) === name;
  const { returnType, parameters } = x.callable(value);
  const isGiven = parameters.some(
    (row) => x.op(x.first(row)) === Op.typed && isType(x.first(x.first(row)), names.type),
  );
  return !isGiven && isType(x.op(returnType) === Op.list ? x.item(returnType, 0) : returnType, names.contract);
}
