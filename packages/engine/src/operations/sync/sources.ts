import { discover, FileDiscovery, resolveRoot, type Root } from "@fovea/discovery";
import { familyOf, filesOf, hasGraphPart, type NodeId, relationsOf } from "@fovea/graph";
import { readChanges } from "@fovea/history";
import { type DiffEvidence, NO_EVIDENCE } from "@fovea/impact";
import { accountFor } from "@fovea/search";
import { type CodeMap, SyncSources } from "@fovea/sync-provenance";
import { contentHash, type Workspace } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { keyOfHash } from "../../indexing/facts-store.ts";
import { Indexes } from "../../indexing/indexes.ts";
import { learnContents } from "../../indexing/learn.ts";
import type { Snapshot } from "../../indexing/root-index.ts";
import { SUPPORT } from "../../indexing/support.ts";
import { Sessions } from "../../sessions.ts";
import { asSourceLines, readLines, snapshotOf } from "../answering.ts";
import { diffEvidence } from "../impact/diff-evidence.ts";
import { findLeftovers } from "../impact/leftovers.ts";
import { whyNotInGraph } from "../impact/not-compared.ts";
import { occurrencesOf } from "../occurrences.ts";
import type { LowerServices } from "../operation.ts";
import { historyOf } from "../past.ts";

type Needs = Indexes | Sessions | LowerServices | Workspace;

/** Gives sync the engine's indexes and sessions. */
export const syncSources: Layer.Layer<SyncSources, never, Needs> = Layer.effect(
  SyncSources,
  Effect.gen(function* () {
    const sessions = yield* Sessions;
    const run = Effect.provideContext(yield* Effect.context<Needs>());
    const mapOf = (snapshot: Snapshot): CodeMap => {
      const { root, graph, discovery, index } = snapshot;
      let searched: Snapshot | undefined;
      const searchable = Effect.suspend(() =>
        searched ? Effect.succeed(searched) : Effect.map(withSearch(snapshot), (whole) => (searched = whole)),
      );
      let others: ReadonlySet<string> | undefined;
      return {
        graph,
        closed: discovery.boundaries.flatMap(({ path, state }) => (state === "closed" ? [path] : [])),
        stampOf: (nested) => run(stampOf(root, nested)),
        hasFacts: (key) => index.facts.has(key),
        link: (files) => run(index.relink(graph, files)),
        compareWith: (before) => run(index.compare(before, graph)),
        findLeftovers: (comparison, changed) =>
          run(
            Effect.flatMap(searchable, (whole) => findLeftovers(whole, { ...comparison, after: whole.graph }, changed)),
          ),
        evidenceSince: (commit) => run(Effect.flatMap(searchable, (whole) => evidenceSince(whole, commit))),
        accountFor: (node) => run(Effect.flatMap(searchable, (whole) => accountIn(whole, node))),
        isLeftOut: (path) => snapshot.unreadable.includes(path) || (others ??= new Set(discovery.others)).has(path),
        whyLeftOut: (path) => whyNotInGraph(snapshot, path),
        readLines: (files) => run(Effect.map(readLines(snapshot, files), asSourceLines)),
      };
    };
    return SyncSources.of({
      session: ({ root, session }) => sessions.of(root, session),
      map: (call, entered) => run(Effect.map(snapshotOf(call, [], entered), mapOf)),
      history: (root) => run(historyOf(root)),
      learn: (root, language, bytes) => run(learn(root, language, bytes)),
      keyOf: keyOfHash,
    });
  }),
);

const stampOf = (root: Root, nested: string): Effect.Effect<string, never, Needs> =>
  resolveRoot({ cwd: root.path, root: nested }).pipe(
    Effect.flatMap((found) => FileDiscovery.use(({ list }) => discover(found, { ...SUPPORT, list }))),
    Effect.map(({ files }) => contentHash(files.map((file) => file.path + file.stamp).join("\0"))),
    Effect.orElseSucceed(() => ""),
  );

/** Most checks need no search, so the graph comes without that part. */
const withSearch = Effect.fnUntraced(function* (snapshot: Snapshot) {
  const { index, graph } = snapshot;
  return hasGraphPart(graph, "search") ? snapshot : { ...snapshot, graph: yield* index.relink(graph, filesOf(graph)) };
});

/** This is only advice, so a commit that is gone, or no git at all, fails no check. */
const evidenceSince = (snapshot: Snapshot, base: string | undefined): Effect.Effect<DiffEvidence, never, Needs> =>
  readChanges(snapshot.root, { base, uncommitted: true }).pipe(
    Effect.flatMap(({ files }) => diffEvidence(snapshot, files)),
    Effect.orElseSucceed(() => NO_EVIDENCE),
  );

const accountIn = Effect.fnUntraced(function* (snapshot: Snapshot, node: NodeId) {
  const { graph } = snapshot;
  const [name, known] = [graph.name(node), relationsOf(graph, node)];
  const home = { path: graph.pathOf(node), family: familyOf(graph, graph.fileOf(node)) };
  const { lines, passedOver, unsearched } = yield* occurrencesOf(snapshot, { name, nodes: [node], home });
  const account = accountFor(graph, { name, relations: new Map([[node, known]]), occurrences: lines });
  return { account, isPartial: passedOver + unsearched.length > 0 };
});

const learn = Effect.fnUntraced(function* (root: Root, language: string, bytes: Uint8Array) {
  const { facts } = yield* (yield* Indexes).of(root);
  const [key] = yield* learnContents(facts, [{ language, bytes }]);
  yield* facts.save();
  return key!;
});
