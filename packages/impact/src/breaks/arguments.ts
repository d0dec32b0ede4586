import { type Edge, type Graph, type NodeId, UNCOUNTED } from "@fovea/graph";
import { type Expr, Expressions, Op, VARIADIC } from "@fovea/model";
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

/** A call as it is written. */
interface Written {
  readonly x: Expressions;
  readonly row: Expr;
  readonly callee: Expr;
  readonly items: readonly Expr[];
}

/** Calls that fitted a function's old parameters and do not fit its new ones. */
export function unfitCalls(sides: Sides): Break[] {
  const { before, after } = sides;
  return sides.symbols.flatMap(({ how, old, now }) => {
    if (how !== "signature" || rulesAt(after, after.fileOf(now))?.suppliers) return [];
    const lostKeywords = keywordsLost(sides, old, now);
    if (lostKeywords.length === 0 && hasSameArity(before, old, after, now)) return [];
    return after.edgesTo(now).flatMap((edge): Break[] => {
      const { kind, argumentCount: count, file, line, from } = edge;
      if ((kind !== "calls" && kind !== "constructs") || count >= UNCOUNTED) return [];
      const written = writtenCall(sides, edge);
      const counts = mayPassReceiver(after, edge, written) ? [count, count - 1] : [count];
      const fits = (graph: Graph, node: NodeId): boolean => counts.some((one) => graph.accepts(node, one));
      const namesLostKeyword = written?.items.some(
        (item) => written.x.op(item) === Op.named && lostKeywords.includes(written.x.text(item)),
      );
      // A call that fitted neither side shows that its arguments were misread.
      if (!namesLostKeyword && (fits(after, now) || !fits(before, old))) return [];
      const doubt = generalDoubt(after, file, after.fileOf(now)) ?? doubtAbout(sides, edge, written);
      return [{ file, line, within: from, cause: { is: "arguments", now }, doubt }];
    });
  });
}

/** Calls that a change wrote, and that do not fit the function that they call. */
export function newUnfitCalls(sides: Sides): Break[] {
  const { before, after, nodeNow, nodeBefore } = sides;
  return sides.files.flatMap(({ old, now: file, cosmetic }) => {
    if (file < 0 || cosmetic || generalDoubt(after, file, file) || after.role(file) === "generated") return [];
    // An overload that the graph does not see may take the call.
    if (rulesAt(after, file)?.suppliers) return [];
    const known = new Set(
      old < 0 ? [] : before.edgesIn(old).map(({ to, argumentCount }) => `${nodeNow[to]} ${argumentCount}`),
    );
    return after.edgesIn(file).flatMap((edge): Break[] => {
      const { kind, argumentCount: count, line, from, to } = edge;
      const isCounted = (kind === "calls" || kind === "constructs") && count < UNCOUNTED;
      if (!isCounted || after.accepts(to, count) || known.has(`${to} ${count}`)) return [];
      // One that fits the function's old parameters is among the breaks of their change.
      if (nodeBefore[to]! >= 0 && before.accepts(nodeBefore[to]!, count)) return [];
      const written = writtenCall(sides, edge);
      if (mayPassReceiver(after, edge, written) && after.accepts(to, count - 1)) return [];
      // Nothing shows that such a call was ever read rightly, so a doubtful one is not worth a word.
      const isDoubtful = generalDoubt(after, file, after.fileOf(to)) ?? doubtAbout(sides, edge, written);
      // Elsewhere such a call may be meant: it still runs, in a test of the error or in a file that is not type-checked.
      const doubt = rulesAt(after, file)?.typing === "compiled" ? undefined : "dynamic";
      return isDoubtful ? [] : [{ file, line, within: from, cause: { is: "miscalled", now: to }, doubt }];
    });
  });
}

function doubtAbout(sides: Sides, edge: Edge, written: Written | undefined): BreakDoubt | undefined {
  const { after } = sides;
  const rules = rulesAt(after, edge.file);
  if (rules?.anyArgumentCount || rulesAt(after, after.fileOf(edge.to))?.anyArgumentCount) return "dynamic";
  if (edge.evidence === "alias" || !written) return "call-unclear";
  const { x, items } = written;
  // The results of a lone call are spread over the parameters.
  if (semanticsAt(after, edge.file)?.multipleResults)
    return items.length === 1 && x.op(items[0]!) === Op.call && !after.accepts(edge.to, 0) ? "call-unclear" : undefined;
  // TypeScript lets a `void` parameter go without an argument, and a component's element passes no list of them.
  if (rules?.hiddenSignatures) {
    const isComponent = edge.kind === "calls" && rules.elementCalls && /^[A-Z]/.test(after.name(edge.to));
    // Parameters without types are from a file that is not checked.
    const isUnclear = (["otherArguments", "untyped", "takesSelf"] as const).some((one) => after.is(edge.to, one));
    return isComponent || isUnclear ? "call-unclear" : undefined;
  }
  return rules?.plainDecorators && isDecorated(sides, edge.to, rules.plainDecorators) ? "dynamic" : undefined;
}

/** The one call on the edge's line that names its target and has its number of arguments. */
export function writtenCall(
  { after, facts }: Sides,
  { file, line, to, kind, argumentCount }: Edge,
): Written | undefined {
  const table = facts(after, file)?.expressions;
  if (!table) return undefined;
  const x = new Expressions(table);
  const name = after.name(kind === "constructs" ? after.owner(to) : to);
  for (let row = 1; row < x.count; row++) {
    if (x.op(row) !== Op.call && x.op(row) !== Op.construct) continue;
    const callee = x.op(x.first(row)) === Op.generic ? x.first(x.first(row)) : x.first(row);
    if (x.line(callee) !== line || x.items(row).length !== argumentCount) continue;
    if (x.op(callee) === Op.super || (isNamed(x, callee) && x.text(callee) === name))
      return { x, row, callee, items: x.items(row) };
  }
  return undefined;
}

/** A method that is called through its type takes its receiver as the first argument. */
function mayPassReceiver(graph: Graph, { file, to, kind }: Edge, written: Written | undefined): boolean {
  const methods = rulesAt(graph, file)?.receiverAsArgument;
  if (kind !== "calls" || graph.kind(to) !== "method" || !methods) return false;
  if (methods === "self-parameter" && !graph.is(to, "takesSelf")) return false;
  if (!written) return true;
  const { x, callee } = written;
  const receiver = x.op(callee) === Op.member ? x.first(callee) : callee;
  if (!isNamed(x, receiver)) return false;
  return methods === "any-method"
    ? x.text(receiver) === graph.name(graph.owner(to))
    : /^_*[A-Z]/.test(x.text(receiver));
}

function isDecorated(sides: Sides, node: NodeId, plain: readonly string[]): boolean {
  const x = new Expressions(sides.facts(sides.after, sides.after.fileOf(node))!.expressions);
  return (factOf(sides, sides.after, node)?.decorators ?? []).some((expr) => {
    const callee = x.op(expr) === Op.call ? x.first(expr) : expr;
    return !isNamed(x, callee) || !plain.includes(x.text(callee));
  });
}

/** The names by which callers could pass an argument, and no longer can. */
function keywordsLost(sides: Sides, old: NodeId, now: NodeId): string[] {
  const { before, after } = sides;
  if (!rulesAt(after, after.fileOf(now))?.keywordArguments || after.has(now, "overloaded")) return [];
  if (after.tables.nodes.accepted[now] === VARIADIC) return [];
  const parametersOf = (graph: Graph, node: NodeId): string[] | undefined => {
    const [facts, value] = [sides.facts(graph, graph.fileOf(node)), factOf(sides, graph, node)?.value ?? 0];
    const x = facts && new Expressions(facts.expressions);
    return x?.op(value) === Op.function ? x.callable(value).parameters.map((row) => x.text(row)) : undefined;
  };
  const kept = parametersOf(after, now);
  return (kept && parametersOf(before, old)?.filter((name) => !kept.includes(name))) ?? [];
}
