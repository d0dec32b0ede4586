import { type AnchorSite, type Graph, nodeRank } from "@fovea/graph";
import type { FileFacts } from "@fovea/model";
import { newUnfitCalls, unfitCalls } from "./breaks/arguments.ts";
import type { Break, Sides } from "./breaks/break.ts";
import { unmatchedCases } from "./breaks/cases.ts";
import { strandedClients } from "./breaks/clients.ts";
import { unmetContracts } from "./breaks/contracts.ts";
import { orphanedRoutes } from "./breaks/handlers.ts";
import { lostKeys } from "./breaks/keys.ts";
import { incompleteLiterals } from "./breaks/literals.ts";
import { lostNames } from "./breaks/names.ts";
import { unfitOverloads } from "./breaks/overloads.ts";
import { lostPluralForms } from "./breaks/plural-forms.ts";
import { lostHalves } from "./breaks/prototypes.ts";
import { unshownSlots } from "./breaks/slots.ts";
import { unknownNames } from "./breaks/unknown.ts";
import { danglingUses } from "./breaks/uses.ts";
import { type ChangedComponent, changedComponents } from "./leftovers/components.ts";
import { type OldName, oldNamesOf } from "./leftovers/old-names.ts";
import { pairGraphs, type Pairing } from "./pairing.ts";
import { type SymbolChange, symbolChanges } from "./symbol-changes.ts";

export interface CompareOptions {
  /** The facts of either graph's files, by key. Without them, a break that only the source can prove stays in doubt. */
  readonly factsOf?: (key: string) => FileFacts | undefined;
  /** Old path to new, where git knows it. A file that moved unchanged is recognised without. */
  readonly renamedFiles?: ReadonlyMap<string, string>;
}

export interface Comparison extends Pairing {
  readonly before: Graph;
  readonly after: Graph;
  readonly symbols: readonly SymbolChange[];
  /** One site for each route or rpc that is newly, or no longer, served or declared. Removed ones are the old graph's. */
  readonly anchors: { readonly added: readonly AnchorSite[]; readonly removed: readonly AnchorSite[] };
  /** The certain ones first, and production code before tests. */
  readonly breaks: readonly Break[];
  /** What to look for in text, which the graph does not link. */
  readonly oldNames: readonly OldName[];
  readonly components: readonly ChangedComponent[];
}

/** What changed between two graphs of one repository, and what no longer fits because of it. */
export function compareGraphs(before: Graph, after: Graph, options: CompareOptions = {}): Comparison {
  const pairing = pairGraphs(before, after, options.renamedFiles ?? new Map());
  const known = new Map<string, FileFacts | undefined>();
  const sides: Sides = {
    ...pairing,
    before,
    after,
    symbols: symbolChanges(before, after, pairing),
    facts(graph, file) {
      const key = graph.data.files.keys[file]!;
      return known.has(key) ? known.get(key) : known.set(key, options.factsOf?.(key)).get(key);
    },
  };
  const finders = pairing.files.every(({ cosmetic }) => cosmetic)
    ? []
    : [
        unmetContracts,
        lostNames,
        danglingUses,
        lostHalves,
        unfitCalls,
        newUnfitCalls,
        unfitOverloads,
        incompleteLiterals,
        lostKeys,
        unmatchedCases,
        strandedClients,
        orphanedRoutes,
        unshownSlots,
        lostPluralForms,
      ];
  const explained = finders.flatMap((find) => find(sides));
  const breaks = [...explained, ...unknownNames(sides, explained)].sort(
    (a, b) =>
      Number(a.doubt !== undefined) - Number(b.doubt !== undefined) ||
      nodeRank(after, a.within) - nodeRank(after, b.within),
  );
  return {
    ...pairing,
    before,
    after,
    symbols: sides.symbols,
    anchors: { added: offeredOnlyBy(after, before), removed: offeredOnlyBy(before, after) },
    breaks: withoutRepeats(breaks),
    components: changedComponents(sides),
    oldNames: oldNamesOf(sides),
  };
}

function offeredOnlyBy(graph: Graph, other: Graph): AnchorSite[] {
  const offers = ({ data }: Graph): AnchorSite[] => data.anchors.filter(({ role }) => role !== "calls");
  const known = new Set(offers(other).map(({ id }) => id));
  const served = new Set(offers(other).flatMap(({ id, role }) => (role === "serves" ? [id] : [])));
  const seen = new Set<string>();
  // A route that a document still describes has come or gone all the same.
  const isOwn = ({ id, kind, role }: AnchorSite): boolean =>
    !(kind === "route" && role === "serves" ? served : known).has(id);
  return offers(graph).filter((site) => isOwn(site) && !seen.has(site.id) && seen.add(site.id));
}

function withoutRepeats(breaks: readonly Break[]): Break[] {
  const seen = new Set<string>();
  return breaks.filter(({ file, line, cause }) => {
    const key = `${file} ${line} ${JSON.stringify(cause)}`;
    return !seen.has(key) && seen.add(key);
  });
}
