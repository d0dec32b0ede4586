// A value that is built by listing its fields must list each new one.
import { type Graph, groupBy, hierarchyOf, type NodeId } from "@fovea/graph";
import { CAST, type Expr, Expressions, MAX_LITERAL_ITEMS, Op } from "@fovea/model";
import { type Break, factOf, generalDoubt, isNamed, rulesAt, type Sides } from "./break.ts";

/** Literals that listed all the required fields of their type, and lack one now. */
export function incompleteLiterals(sides: Sides): Break[] {
  const { before, after, nodeBefore } = sides;
  const added = sides.files
    .flatMap(({ now }) => (now >= 0 && rulesAt(after, now)?.completeLiterals ? after.symbolsOf(now) : []))
    .filter((node) => isRequired(after, node) && nodeBefore[after.parent(node)]! >= 0)
    .filter((node) => nodeBefore[node]! < 0 || before.has(nodeBefore[node]!, "optional"));
  return [...groupBy(added, (field) => after.parent(field))].flatMap(([holder, fields]) => {
    const isKeyed = rulesAt(after, after.fileOf(holder))!.completeLiterals === "typed-objects";
    const heirs = isKeyed ? hierarchyOf(after, holder, "down").filter((one) => after.kind(one) === "interface") : [];
    return [holder, ...heirs].flatMap((type) =>
      literalsOf(sides, type, isKeyed).flatMap(({ keys, ...site }) => {
        const old = nodeBefore[type]!;
        const owed = old < 0 ? [] : before.members(old).filter((member) => isRequired(before, member));
        // One that lacked a field before is a pattern, or was misread.
        if (!owed.every((one) => sides.nodeNow[one]! < 0 || keys.includes(before.name(one)))) return [];
        const doubt = generalDoubt(after, site.file, after.fileOf(holder));
        return fields
          .filter((field) => !keys.includes(after.name(field)))
          .map((member): Break => ({ ...site, cause: { is: "lacks", member, contract: holder }, doubt }));
      }),
    );
  });
}

const isRequired = (graph: Graph, node: NodeId): boolean =>
  graph.kind(node) === "field" &&
  !graph.has(node, "optional") &&
  !graph.has(node, "assigned") &&
  graph.writtenCondition(node) === graph.writtenCondition(graph.parent(node));

function isPlainObject(sides: Sides, type: NodeId): boolean {
  const facts = sides.facts(sides.after, sides.after.fileOf(type));
  const aliased = factOf(sides, sides.after, type)?.type;
  return !!facts && (!aliased || new Expressions(facts.expressions).op(aliased) === Op.object);
}

interface Literal extends Pick<Break, "file" | "line" | "within"> {
  readonly keys: readonly string[];
}

/** The literals that are declared to be of a type, and spell out all that they hold. */
function literalsOf(sides: Sides, type: NodeId, isKeyed: boolean): Literal[] {
  const { after } = sides;
  // A class's fields may be static, and an enum's are its cases.
  if (isKeyed ? after.kind(type) === "class" : after.kind(type) === "type") return [];
  // An alias may be a union, of which the literal fills another choice.
  if (after.kind(type) === "type" && !isPlainObject(sides, type)) return [];
  const namings = after.edgesTo(type).filter(({ kind }) => kind === "uses");
  const keyed = after.members(type).flatMap((member) => after.edgesTo(member));
  const files = new Set([...namings, ...keyed].map(({ file }) => file));
  const named = new Set(namings.map(({ file, line }) => `${file} ${line}`));
  const filled = new Set(
    keyed.flatMap(({ file, line, evidence }) => (evidence === "expected-type" ? `${file} ${line}` : [])),
  );
  return [...files].flatMap((file) => {
    const facts = rulesAt(after, file)?.completeLiterals && sides.facts(after, file);
    if (!facts) return [];
    const x = new Expressions(facts.expressions);
    const isType = (written: Expr): boolean => {
      const name = x.op(written) === Op.generic ? x.first(written) : written;
      return isNamed(x, name) && x.text(name) === after.name(type) && named.has(`${file} ${x.line(name)}`);
    };
    const rows: Expr[] = [];
    const offer = (declared: Expr, value: Expr): void => {
      if (x.op(value) === Op.object && x.first(value) !== CAST && isType(declared)) rows.push(value);
    };
    if (isKeyed) for (const symbol of facts.symbols) offer(symbol.type ?? 0, symbol.value ?? 0);
    for (let row = 1; row < x.count; row++) {
      if (isKeyed && x.op(row) === Op.typed) offer(x.first(row), x.second(row));
      if (isKeyed && x.op(row) === Op.function) offer(x.callable(row).returnType, x.callable(row).returned);
      if (isKeyed || x.op(row) !== Op.construct) continue;
      const isFilled = x.items(row).some((item) => filled.has(`${file} ${x.line(item)}`));
      if (isType(x.first(row)) || (isFilled && !isNamed(x, x.first(row)))) rows.push(row);
    }
    return [...new Set(rows)]
      .filter((row) => x.itemCount(row) < MAX_LITERAL_ITEMS && x.items(row).every((item) => x.op(item) === Op.named))
      .map((row) => ({
        file,
        line: x.line(row),
        within: after.fileNode(file) + 1 + x.owner(row),
        keys: x.items(row).map((item) => x.text(item)),
      }));
  });
}
