import { findSymbols, type Graph, hierarchyOf, type NodeId, nodeMatches, type SymbolMatches } from "@fovea/graph";
import { line, quoted } from "@fovea/rendering";
import * as Effect from "effect/Effect";
import type { FocusRequest, Interpreter } from "./finding.ts";
import { symbolFinding } from "./symbols.ts";
import { asText } from "./text.ts";

/** Words around a name that ask only what its own answer says. */
const ABOUT_NAME = [
  /^(?:class|interface|struct|enum|trait|def|fn|func|function) (\S+)$/,
  /^(?:who|what) (?:calls|uses|implements|extends) (\S+?)\??$/i,
  /^where(?: is|'s| are) (\S+) (?:defined|declared|used|called|implemented)\??$/i,
  /^(?:(?:find|list|show) )?(?:all |the )?(?:callers|uses|usages|references|implementations|definition) (?:of|to) (\S+)$/i,
];
const QUALIFIED = /^(.+)(?:\.|::|#)([^.:#()]+)(?:\(\))?$/;

export const asSymbol: Interpreter = (request) => {
  const { query, filters, snapshot } = request;
  const { graph } = snapshot;
  if (/\s/.test(query)) return asPhrase(request);
  const matches = findSymbols(graph, query, filters);
  // An early graph lacks the bases of a type, and so cannot tell what it inherits.
  if (snapshot.earlyFor && !(matches?.how === "exact" && isDirect(graph, query, matches)))
    return Effect.succeed(undefined);
  const inherited = inheritedMembers(graph, query, matches).filter((node) => nodeMatches(graph, node, filters));
  if (inherited.length === 0) {
    if (!matches) return Effect.succeed(undefined);
    return matches.how === "exact" ? symbolFinding(request, matches) : respelledFinding(request, matches);
  }
  return Effect.map(symbolFinding(request, { how: "exact", best: inherited, others: [] }), (finding) => ({
    ...finding,
    sheet: [line(`${quoted(query, 80)} is inherited:`), ...finding.sheet],
  }));
};

/** A symbol that is only spelled like the query must not hide the lines that hold the query itself. */
const respelledFinding = Effect.fnUntraced(function* (request: FocusRequest, matches: SymbolMatches) {
  const finding = yield* symbolFinding(request, matches);
  const text = yield* asText(request);
  return text ? { ...finding, sheet: [...finding.sheet, ...text.sheet] } : finding;
});

function asPhrase(request: FocusRequest): ReturnType<Interpreter> {
  const { graph } = request.snapshot;
  const [name] = ABOUT_NAME.flatMap((phrase) => phrase.exec(request.query)?.[1]?.replaceAll("`", "") ?? []);
  const matches = name === undefined ? undefined : findSymbols(graph, name, request.filters);
  // A plain word that only some field has, or that is only like a name, is the subject of a question.
  const isName = matches?.how === "exact" && (graph.kind(matches.best[0]!) !== "field" || !/^\p{Ll}+$/u.test(name!));
  return isName ? symbolFinding({ ...request, query: name! }, matches) : Effect.succeed(undefined);
}

/** Whether a match is the named type's own member, or in no type at all. */
function isDirect(graph: Graph, query: string, { best }: SymbolMatches): boolean {
  const [, owner] = QUALIFIED.exec(query) ?? [];
  const owners = best.map((node) => graph.owner(node));
  return owner === undefined || owners.some((one) => graph.kind(one) === "file" || owner.endsWith(graph.name(one)));
}

/** For `Type.member` where the type has none of its own, that of its nearest base. */
function inheritedMembers(graph: Graph, query: string, direct: SymbolMatches | undefined): NodeId[] {
  const [, owner, name] = QUALIFIED.exec(query) ?? [];
  if (owner === undefined || (direct?.how === "exact" && isDirect(graph, query, direct))) return [];
  const types = findSymbols(graph, owner, {});
  const members = (types?.how === "exact" ? types.best : []).flatMap(
    (type) =>
      hierarchyOf(graph, type, "up")
        .flatMap((base) => graph.members(base))
        .find((member) => graph.name(member) === name) ?? [],
  );
  return [...new Set(members)];
}
