import { type Doubt, type Graph, hierarchyOf, type NodeId } from "@fovea/graph";
import { Expressions, Op } from "@fovea/model";
import { type BreakRules, packOf, templateOf } from "@fovea/rules";
import { type BreakDoubt, factOf, hasOnlyBases, rulesAt, type Sides, stillExists } from "./break.ts";
import { doubtAboutFiles } from "./parse-faults.ts";
import { doubtAboutSupply } from "./suppliers.ts";

/**
 * Why a use that led to `target` of the old graph, and now leads nowhere, may still work.
 * `wasUsed` is false when the use is new, and only shares its name with the target.
 */
export function doubtAboutUse(sides: Sides, use: Doubt, target: NodeId, wasUsed: boolean): BreakDoubt | undefined {
  const { after } = sides;
  const { file, reason } = use;
  const general = doubtAboutFiles(sides, file, target);
  if (general) return general;
  const rules = rulesAt(after, file)!;
  if (mayBeSupplied(sides, use, target)) return "defined-elsewhere";
  if (!wasUsed && reason === "no-such-member") return "type-unknown";
  if (!wasUsed) return rules.closed ? undefined : "defined-elsewhere";
  if (rules.suppliers) return doubtAboutSupply(sides, rules.suppliers, use, target);
  if (reason === "no-such-member" || reason === "type-unknown") return doubtAboutMember(sides, rules, use, target);
  if (rules.closed) return undefined;
  return reason === "not-exported" ? doubtAboutExport(sides, rules, target) : doubtAboutName(sides, rules, use, target);
}

/** A component also gets members from props, mixins and stores, which name them by a string or a key. */
function mayBeSupplied({ before, after, fileNow, nodeBefore, facts }: Sides, { file }: Doubt, target: NodeId): boolean {
  const isOfObject = before.kind(target) === "method" && ["file", "decl"].includes(before.kind(before.owner(target)));
  const isOfComponent =
    templateOf(after.language(file))?.isComponent || (isOfObject && packOf(after.language(file))?.library.options);
  const table = isOfComponent && fileNow[before.fileOf(target)] === file ? facts(after, file)?.expressions : undefined;
  if (!table) return false;
  const [name, x] = [before.name(target), new Expressions(table)];
  for (let row = 1; row < x.count; row++)
    if ((x.op(row) === Op.string || x.op(row) === Op.named) && x.text(row) === name) return true;
  return after.named(name).some((other) => nodeBefore[other]! < 0);
}

function doubtAboutMember(sides: Sides, rules: BreakRules, use: Doubt, target: NodeId): BreakDoubt | undefined {
  const { before, after, nodeNow, nodeBefore } = sides;
  const [name, owner] = [before.name(target), nodeNow[before.owner(target)]!];
  // The receiver has another type now, which may be wrongly inferred.
  if (stillExists(sides, target) || owner < 0) return "type-unknown";
  if (use.reason === "type-unknown") {
    // The lookup went on to a library's base. That hides nothing if the base has no members, and the code is as it was.
    const { emptyBases } = rules;
    const isUnedited = before.digest(nodeBefore[use.from]!) === after.digest(use.from);
    const hidesNothing = emptyBases && !emptyBases.except.test(name) && hasOnlyBases(sides, owner, emptyBases.names);
    if (!hidesNothing || !isUnedited || after.named(name).length > 0) return "type-unknown";
  }
  if (rules.closed) return undefined;
  // A narrowed receiver may be of a subtype, and the member may have moved to where the graph cannot follow.
  const heirs = new Set(hierarchyOf(after, owner, "down"));
  if (after.named(name).some((other) => nodeBefore[other]! < 0 || heirs.has(after.owner(other))))
    return "defined-elsewhere";
  if (rules.derivedMembers) {
    const fact = factOf(sides, before, target);
    return !fact || fact.contract ? "defined-elsewhere" : undefined;
  }
  const isOpen =
    (rules.openFields && before.kind(target) === "field") ||
    [owner, ...hierarchyOf(after, owner, "up")].some((type) => hasCatchAll(after, rules, type));
  return isOpen || before.has(target, "assigned") ? "dynamic" : undefined;
}

function doubtAboutExport(sides: Sides, rules: BreakRules, target: NodeId): BreakDoubt | undefined {
  const { before, after, fileNow, nodeNow } = sides;
  const home = fileNow[before.fileOf(target)]!;
  if (home >= 0 && hasCatchAll(after, rules, after.fileNode(home))) return "dynamic";
  if (!stillExists(sides, target)) return undefined;
  const exporter = rulesAt(after, after.fileOf(nodeNow[target]!));
  return !exporter || exporter.hiddenExports ? "defined-elsewhere" : undefined;
}

function doubtAboutName(
  sides: Sides,
  rules: BreakRules,
  { file, line }: Doubt,
  target: NodeId,
): BreakDoubt | undefined {
  const { after } = sides;
  // An import inside a function holds for that function alone.
  const isInScope = (imported: number): boolean => {
    const holder = after.nodeAt(file, imported);
    const isLocal = ["function", "method"].includes(after.kind(holder));
    return !isLocal || (after.line(holder) <= line && line <= after.endLine(holder));
  };
  const hasWildcard = (): boolean =>
    sides
      .facts(after, file)
      ?.imports.some((one) => one.name === "*" && !rules.ownWildcards?.test(one.specifier) && isInScope(one.line)) ??
    true;
  const mayBeGlobal = rules.hiddenGlobals ? stillExists(sides, target) : hasWildcard();
  return mayBeGlobal || rules.laterGlobals?.test(sides.before.name(target)) ? "defined-elsewhere" : undefined;
}

const hasCatchAll = (graph: Graph, { catchAllMembers }: BreakRules, holder: NodeId): boolean =>
  !!catchAllMembers && graph.members(holder).some((member) => catchAllMembers.includes(graph.name(member)));
