// In a compiled language a name that leads nowhere is an error, unless something that the graph does not read supplies it.
import { type Doubt, familyOf, type Graph, hierarchyOf, type NodeId, NOT_A_CALL } from "@fovea/graph";
import { Expressions, Op } from "@fovea/model";
import type { Suppliers } from "@fovea/rules";
import {
  type BreakDoubt,
  factOf,
  hasOnlyBases,
  isMemberOfType,
  isNamed,
  semanticsAt,
  type Sides,
  stillExists,
} from "./break.ts";

const MACRO_NAME = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/;

/** Why a use that led to `target` of the old graph, and now leads nowhere, may still compile. */
export function doubtAboutSupply(
  sides: Sides,
  suppliers: Suppliers,
  use: Doubt,
  target: NodeId,
): BreakDoubt | undefined {
  const { before, after, nodeNow } = sides;
  const name = before.name(target);
  const isImported = use.reason === "not-exported" && !suppliers.macros && !isMemberOfType(before, target);
  if (stillExists(sides, target) && !isImported) return "defined-elsewhere";
  if (!isImported && hasStandIn(sides, use.file, target)) return "defined-elsewhere";
  if (mayBeHidden(sides, suppliers, use, target)) return "defined-elsewhere";
  if (use.reason === "type-unknown" && !hasSameSurroundings(sides, use, name)) return "type-unknown";
  if (!isMemberOfType(before, target))
    return mayBeLibrarys(sides, suppliers, use.file, target) ? "defined-elsewhere" : undefined;

  const owner = nodeNow[before.owner(target)]!;
  if (owner < 0) return "type-unknown";
  const types = use.reason === "type-unknown" ? [owner, ...hierarchyOf(after, owner, "down")] : [owner];
  if (hasNewImports(sides, use.file) && use.reason !== "no-such-member") return "defined-elsewhere";
  if (!types.every((type) => hasPlainBases(sides, suppliers, type, name))) return "base-unknown";
  return mayGenerate(sides, suppliers, owner, name) ? "defined-elsewhere" : undefined;
}

/** Whether no library's base of a type can have a member of this name. */
export function hasPlainBases(sides: Sides, { libraryBases }: Suppliers, type: NodeId, name: string): boolean {
  const plain = Object.keys(libraryBases).filter((base) => !libraryBases[base]!.test(name));
  return hasOnlyBases(sides, type, plain);
}

/** Whether the compiler, a generator or a delegate may give a type this member. */
export function mayGenerate(sides: Sides, suppliers: Suppliers, type: NodeId, name: string): boolean {
  const { after } = sides;
  const { generators, builtInMembers } = suppliers;
  const isGenerated = (layer: NodeId): boolean =>
    !!generators &&
    (generators.members.test(name) || after.members(layer).some((member) => isFieldNamed(after, member, name))) &&
    (sides.facts(after, after.fileOf(layer))?.imports.some(({ specifier }) => generators.imports.test(specifier)) ??
      true);
  const isOpen = (layer: NodeId): boolean =>
    after.is(layer, "partial") ||
    after.is(layer, "unwrittenMembers") ||
    (layer !== type && !!after.data.files.faults[after.fileOf(layer)]);
  return (
    !!builtInMembers?.test(name) ||
    [type, ...hierarchyOf(after, type, "up")].some((layer) => isOpen(layer) || isGenerated(layer))
  );
}

const isFieldNamed = (graph: Graph, member: NodeId, name: string): boolean =>
  graph.kind(member) === "field" && graph.name(member) === name;

/** A namesake that the use may mean by a way that the graph does not follow. */
function hasStandIn({ before, after, nodeNow, nodeBefore }: Sides, file: number, target: NodeId): boolean {
  const owner = isMemberOfType(before, target) ? nodeNow[before.owner(target)]! : -1;
  const kin = new Set(owner < 0 ? [] : [owner, ...hierarchyOf(after, owner, "down")]);
  return after.named(before.name(target)).some((other) => {
    if (familyOf(after, after.fileOf(other)) !== familyOf(after, file)) return false;
    // A class's constructors may have been left under its old name.
    if (before.kind(target) === "class" && after.kind(other) === "method") return false;
    // A field is not called, unless it is new and so perhaps a record's.
    const isOldField = after.kind(other) === "field" && nodeBefore[other]! >= 0;
    if (isOldField && before.kind(target) === "method" && semanticsAt(after, file)?.separateCallables) return false;
    // A body outside its class declares no member.
    const isBody =
      nodeBefore[other]! >= 0 && isMemberOfType(after, other) && after.owner(other) !== after.parent(other);
    if (isBody && before.owner(target) === before.parent(target)) return false;
    const isTwin = after.qualifiedName(other) === before.qualifiedName(target);
    return isTwin || nodeBefore[other]! < 0 || !isMemberOfType(after, other) || kin.has(after.owner(other));
  });
}

/** Whether a macro, a generator or code in another language may stand where the definition stood. */
export function mayBeHidden(
  sides: Sides,
  suppliers: Suppliers,
  use: Pick<Doubt, "file" | "from">,
  target: NodeId,
): boolean {
  const { before, after, symbols } = sides;
  const { file, from } = use;
  if (before.roleOf(target) === "generated" && sides.fileNow[before.fileOf(target)]! < 0) return true;
  if (suppliers.macros) {
    // A macro's body need not be expanded, and a definition for some builds often stands in for the system's.
    return after.is(from, "macro") || before.writtenCondition(target) !== "" || hasNewExpansions(sides, file);
  }
  const isForeign = (graph: Graph, other: number): boolean =>
    graph.language(other) !== after.language(file) && familyOf(graph, other) === familyOf(after, file);
  return (
    isForeign(before, before.fileOf(target)) ||
    symbols.some(({ how, now }) => (how === "added" || how === "moved") && isForeign(after, after.fileOf(now)))
  );
}

/** Whether a macro is used among a type's members, as a mock's methods are declared. */
export function holdsExpansion({ after }: Sides, type: NodeId): boolean {
  const { at, from, argumentCount } = after.tables.doubts;
  const file = after.fileOf(type);
  const callsUnknown = from
    .subarray(at[file], at[file + 1])
    .some((node, row) => node === type && argumentCount[at[file]! + row] !== NOT_A_CALL);
  return (
    callsUnknown ||
    after.edgesFrom(type).some(({ to }) => after.is(to, "macro")) ||
    after.members(type).some((member) => after.kind(member) === "method" && MACRO_NAME.test(after.name(member)))
  );
}

/** Whether the change touched a macro, or wrote an include or a call outside any function, which may define anything. */
function hasNewExpansions(sides: Sides, user: number): boolean {
  const { before, after } = sides;
  const expansionsIn = (graph: Graph, file: number): string[] => {
    const facts = file < 0 ? undefined : sides.facts(graph, file);
    if (!facts) return [];
    const x = new Expressions(facts.expressions);
    const found = facts.imports.map(({ specifier }) => specifier);
    for (let row = 1; row < x.count; row++) {
      const isInFunction = ["function", "method"].includes(facts.symbols[x.owner(row)]?.kind ?? "");
      if (x.op(row) === Op.call && !isInFunction) found.push("()");
    }
    for (const node of graph.symbolsOf(file)) {
      const isCallable = ["function", "method"].includes(graph.kind(node));
      // The parser takes some uses of a macro for declarations.
      if (isCallable && (graph.is(node, "macro") || MACRO_NAME.test(graph.name(node))))
        found.push(`${graph.digest(node)}`);
    }
    return found;
  };
  return sides.files.some(({ old, now }) => {
    if (now < 0 || familyOf(after, now) !== familyOf(after, user)) return false;
    const [earlier, present] = [expansionsIn(before, old), expansionsIn(after, now)];
    const known = new Set(earlier);
    return present.length > earlier.length || present.some((one) => !known.has(one));
  });
}

/** Whether a definition outside any type may have been dropped for a library's. */
export function mayBeLibrarys(sides: Sides, suppliers: Suppliers, file: number, target: NodeId): boolean {
  const { before, after, nodeNow } = sides;
  const fullName = `${before.namespace(before.fileOf(target))}.${before.qualifiedName(target)}`.replace(/^\./, "");
  if (suppliers.libraryNames.test(fullName) || before.writtenCondition(target) !== "") return true;
  // A library's type gains in time what projects add to it.
  const extended = extendedName(sides, target);
  const isOwnType = (node: NodeId): boolean => ["class", "interface", "type"].includes(before.kind(node));
  if (extended !== undefined && suppliers.builtInMembers?.test(before.name(target))) return true;
  if (extended !== undefined && nodeNow[target]! < 0 && !before.named(extended).some(isOwnType)) return true;
  return (
    hasNewImports(sides, file) ||
    sides.files.some(({ now }) => now >= 0 && suppliers.buildFiles.test(after.paths[now]!))
  );
}

function hasNewImports(sides: Sides, file: number): boolean {
  const { before, after } = sides;
  const importsOf = (graph: Graph, one: number): string[] =>
    (one < 0 ? [] : (sides.facts(graph, one)?.imports ?? [])).map(({ specifier, name }) => `${specifier} ${name}`);
  const known = new Set(importsOf(before, sides.fileBefore[file]!));
  return importsOf(after, file).some((one) => !known.has(one));
}

/** The name of the type that an extension of the old graph is for. */
function extendedName(sides: Sides, extension: NodeId): string | undefined {
  const owner = factOf(sides, sides.before, extension)?.owner;
  if (!owner) return undefined;
  const x = new Expressions(sides.facts(sides.before, sides.before.fileOf(extension))!.expressions);
  let type = owner;
  while (x.op(type) === Op.local || x.op(type) === Op.generic) type = x.first(type);
  return isNamed(x, type) ? x.text(type) : "";
}

/** Whether the code around a use is as it was, and so is each declaration that it has named so far. Then so is the receiver's type. */
function hasSameSurroundings(
  { before, after, nodeNow, nodeBefore }: Sides,
  { from, line }: Doubt,
  name: string,
): boolean {
  const old = nodeBefore[from]!;
  if (old < 0 || before.digest(old) !== after.digest(from)) return false;
  const isSame = (to: NodeId): boolean =>
    nodeNow[to]! >= 0 && before.header(to).whole === after.header(nodeNow[to]!).whole;
  const oldLine = line - after.line(from) + before.line(old);
  return before.edgesFrom(old).every((edge) => edge.line > oldLine || before.name(edge.to) === name || isSame(edge.to));
}
