import { type Doubt, familyOf, hierarchyOf, type NodeId } from "@fovea/graph";
import { Expressions, Op } from "@fovea/model";
import { type BreakDoubt, factOf, generalDoubt, isNamed, isTypeScript, type Sides } from "./break.ts";

/** Names that a project often defines for itself until its runtime or language has them. */
const PLATFORM_NAMES =
  /^(?:fetch|Request|Response|Headers|Blob|File|FormData|URL\w*|Abort\w+|\w*Event\w*|Text(?:En|De)coder|\w+Stream|WebSocket|Worker|[cC]rypto\w*|structuredClone|queueMicrotask|(?:request|cancel)\w+(?:Frame|Callback)|[ab]to[ab]|performance|navigator|\w+Error|\w*ExceptionGroup|Awaited|NoInfer|Omit|\w*Disposable|\w*Iterator|a?(?:iter|next))$/;

/** Python's bases that give a class no ordinary members. */
const BARE_BASES = new Set(["ABC", "Generic", "Protocol", "NamedTuple", "object"]);

/**
 * Why a use that led to `target` of the old graph, and now leads nowhere, may still work.
 * `wasUsed` is false when the use is new, and only shares its name with the target.
 */
export function doubtAboutUse(
  sides: Sides,
  { file, from, reason }: Doubt,
  target: NodeId,
  wasUsed: boolean,
): BreakDoubt | undefined {
  const { before, after, fileNow, nodeNow } = sides;
  const [family, name, home] = [familyOf(after, file), before.name(target), fileNow[before.fileOf(target)]!];
  const general = generalDoubt(after, file, home) ?? generalDoubt(after, file, file);
  if (general) return general;
  if (!wasUsed) return reason === "no-such-member" ? "type-unknown" : family === "go" ? undefined : "defined-elsewhere";
  const stillExists = nodeNow[target]! >= 0 && after.name(nodeNow[target]!) === name;
  const hasMagic = (node: NodeId): boolean =>
    node >= 0 && after.members(node).some((member) => /^__getattr(?:ibute)?__$/.test(after.name(member)));

  if (reason === "no-such-member" || reason === "type-unknown") {
    const owner = nodeNow[before.owner(target)]!;
    // The receiver has another type now, which may be wrongly inferred.
    if (stillExists || owner < 0) return "type-unknown";
    // The lookup went on to a library's base. That hides nothing if the base has no members, and the code is as it was.
    const isUnedited = before.digest(sides.nodeBefore[from]!) === after.digest(from);
    if (
      reason === "type-unknown" &&
      !(
        family === "python" &&
        isUnedited &&
        hasOnlyBareBases(sides, owner) &&
        !name.startsWith("__") &&
        after.named(name).length === 0
      )
    )
      return "type-unknown";
    if (family === "go") return undefined;
    // A narrowed receiver may be of a subtype, and the member may have moved to where the graph cannot follow.
    const heirs = new Set(hierarchyOf(after, owner, "down"));
    if (after.named(name).some((other) => sides.nodeBefore[other]! < 0 || heirs.has(after.owner(other))))
      return "defined-elsewhere";
    // A trait's method can be derived.
    if (family === "rust")
      return (factOf(sides, before, target)?.contract ?? 0) > 0 || !factOf(sides, before, target)
        ? "defined-elsewhere"
        : undefined;
    const isOpen =
      family === "python"
        ? [owner, ...hierarchyOf(after, owner, "up")].some(hasMagic)
        : !isTypeScript(after, file) && before.kind(target) === "field";
    return isOpen || before.has(target, "assigned") ? "dynamic" : undefined;
  }
  if (family === "go") return undefined;
  if (reason === "not-exported") {
    if (family === "python") return home >= 0 && hasMagic(after.fileNode(home)) ? "dynamic" : undefined;
    // CommonJS and Rust's macros can export a name in ways that the graph does not follow.
    return stillExists && !isTypeScript(after, after.fileOf(nodeNow[target]!)) ? "defined-elsewhere" : undefined;
  }
  const imports = sides.facts(after, file)?.imports;
  const mayBeGlobal =
    family === "javascript"
      ? stillExists
      : (imports?.some((entry) => entry.name === "*" && entry.specifier !== "super") ?? true);
  return mayBeGlobal || PLATFORM_NAMES.test(name) ? "defined-elsewhere" : undefined;
}

function hasOnlyBareBases(sides: Sides, type: NodeId): boolean {
  const { after } = sides;
  return [type, ...hierarchyOf(after, type, "up")].every((layer) => {
    const facts = sides.facts(after, after.fileOf(layer));
    if (!facts) return false;
    const x = new Expressions(facts.expressions);
    const known = hierarchyOf(after, layer, "up").map((base) => after.name(base));
    return (factOf(sides, after, layer)?.bases ?? []).every((base) => {
      const named = x.op(base) === Op.generic || x.op(base) === Op.index ? x.first(base) : base;
      return isNamed(x, named) && (BARE_BASES.has(x.text(named)) || known.includes(x.text(named)));
    });
  });
}
