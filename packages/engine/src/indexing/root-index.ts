import { anchorReader } from "@fovea/anchors";
import { discover, type DiscoveredFile, type Discovery, type FileDiscovery, type Root } from "@fovea/discovery";
import { type FactExtraction, languageOf, type ParseError, type RouteRules } from "@fovea/extraction";
import {
  buildGraph,
  decodeGraphPart,
  encodeGraphPart,
  FactsMissing,
  filesOf,
  type Graph,
  GRAPH_PARTS,
  type GraphPart,
  hasGraphPart,
  type SourceFile,
} from "@fovea/graph";
import { compareGraphs, type Comparison } from "@fovea/impact";
import type { FileFacts } from "@fovea/model";
import { packOf } from "@fovea/rules";
import { Cache, contentHash, type FileError, type GitError, Limits, type Workspace } from "@fovea/workspace";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Latch from "effect/Latch";
import * as Semaphore from "effect/Semaphore";
import { readJson, writeJson } from "../stored.ts";
import { type AppliedRules, applyRules, keyed, nextRetryOfRules, type RulesText } from "./custom-rules.ts";
import { earlyGraph, type Sought } from "./early.ts";
import { FactsStore } from "./facts-store.ts";
import { takeOver } from "./finisher.ts";
import { type FileToLearn, learnFiles } from "./learn.ts";
import { type Stamps, stampsOf } from "./stamps.ts";
import { SUPPORT } from "./support.ts";

export type IndexError = FileError | GitError | ParseError;
export type Progress = (step: {
  readonly stage: "reading" | "linking";
  readonly done: number;
  readonly total: number;
}) => void;

/** The graph of a root as its files were a moment ago. */
export interface Snapshot {
  readonly root: Root;
  readonly graph: Graph;
  readonly discovery: Discovery;
  /** Files that were listed and then could not be read. */
  readonly unreadable: readonly string[];
  readonly index: RootIndex;
  /** The index is not ready, and the graph has only the definitions and uses of these names. */
  readonly earlyFor?: readonly string[];
}

/** How long linking may keep the event loop from its host. */
const SLICE_MS = 30;
const USUAL_FILE_BYTES = 8000;
const ALL_PARTS = Object.keys(GRAPH_PARTS) as GraphPart[];

type Refresh = (
  parts: readonly GraphPart[],
  onProgress: Progress | undefined,
  early: (discovery: Discovery) => Effect.Effect<Snapshot | undefined, IndexError, Workspace>,
) => Effect.Effect<Snapshot, IndexError, Workspace>;

/** The services that an index is built with. */
export interface IndexServices {
  readonly cache: Cache["Service"];
  readonly discovery: FileDiscovery["Service"];
  readonly extraction: FactExtraction["Service"];
  readonly rules: RouteRules["Service"];
}

/** Keeps one root's graph equal to its files, in memory and in the cache. */
export class RootIndex {
  readonly root: Root;
  /** Names all that shapes the facts, for cache keys. */
  readonly version: string;
  readonly facts: FactsStore;
  readonly rules: Effect.Effect<RulesText>;
  readonly #list: FileDiscovery["Service"]["list"];
  readonly #prefix: string;
  readonly #lock = Semaphore.makeUnsafe(1);
  /** Open while a refresh has many files to read. */
  readonly #longRefresh = Latch.makeUnsafe(false);
  #graph: Graph | undefined;
  #stamps: Stamps | undefined;

  constructor(root: Root, version: string, { cache, discovery, extraction, rules }: IndexServices) {
    this.root = root;
    this.version = version;
    this.facts = new FactsStore(root, version, cache, extraction);
    this.rules = Effect.suspend(() => Effect.map(rules.read(root.path), keyed));
    this.#list = discovery.list;
    this.#prefix = `${root.id}/${version}/`;
  }

  /** The nested repositories that have joined the map. */
  get enrolled(): Effect.Effect<readonly string[], never, Cache> {
    return Effect.map(readJson<string[]>(`${this.root.id}/enrolled`), (paths) => [
      ...new Set([...(paths ?? []), ...this.#enrolled]),
    ]);
  }
  /** Kept here too, for a cache that cannot be written. */
  readonly #enrolled = new Set<string>();

  enroll(boundary: string): Effect.Effect<void, never, Cache> {
    this.#enrolled.add(boundary);
    return Effect.flatMap(this.enrolled, (paths) => writeJson(`${this.root.id}/enrolled`, paths));
  }

  /** Brings the graph up to date. Callers take turns, and each finds done what the one before it did. */
  refresh(parts: readonly GraphPart[] = [], onProgress?: Progress): Effect.Effect<Snapshot, IndexError, Workspace> {
    return this.#inTurn(parts, onProgress, () => Effect.succeed(undefined));
  }

  /** Like `refresh`, but where that would take long, it tries for an early graph with just what is sought. */
  refreshOrEarly(
    parts: readonly GraphPart[],
    sought: readonly Sought[],
    onProgress?: Progress,
  ): Effect.Effect<Snapshot, IndexError, Workspace> {
    let isTried = false;
    const early = (discovery?: Discovery): Effect.Effect<Snapshot | undefined, IndexError, Workspace> =>
      Effect.gen({ self: this }, function* () {
        if (isTried) return undefined;
        isTried = true;
        discovery ??= yield* this.#discover(Effect.succeed([]));
        const found = yield* earlyGraph(discovery, this.facts, sought);
        if (found) yield* this.facts.save();
        return found && { ...found, root: this.root, discovery, unreadable: [], index: this };
      });
    // Another caller's first index holds the lock for all its length.
    const besideAnother = Effect.flatMap(Effect.andThen(this.#longRefresh.await, early()), (snapshot) =>
      snapshot ? Effect.succeed(snapshot) : Effect.never,
    );
    return Effect.raceFirst(this.#inTurn(parts, onProgress, early), besideAnother);
  }

  #inTurn(...request: Parameters<Refresh>): ReturnType<Refresh> {
    return this.#lock.withPermit(Effect.ensuring(this.#refresh(...request), this.#longRefresh.close));
  }

  #discover(likely: Effect.Effect<readonly string[]>): Effect.Effect<Discovery, IndexError, Workspace> {
    return Effect.flatMap(this.enrolled, (enrolled) =>
      discover(this.root, { ...SUPPORT, list: this.#list, enrolled, likely }),
    );
  }

  /** The graph of other contents, such as the files before a change. The store must have learnt every new key. */
  relink(graph: Graph, files: readonly SourceFile[]): Effect.Effect<Graph, IndexError, Workspace> {
    return this.#lock.withPermit(
      Effect.gen({ self: this }, function* () {
        return yield* this.#link(files, yield* this.rules, yield* this.#withParts(graph, ALL_PARTS));
      }),
    );
  }

  /** A break is proved from the facts of the file that it is in, so those that the cache has lost are learnt again. */
  compare(
    before: Graph,
    after: Graph,
    renamedFiles: ReadonlyMap<string, string> = new Map(),
  ): Effect.Effect<Comparison, ParseError, Workspace> {
    return Effect.gen({ self: this }, function* () {
      let isLost = false;
      const factsOf = (key: string): FileFacts | undefined => {
        isLost ||= !this.facts.has(key);
        return this.facts.get(key);
      };
      const comparison = compareGraphs(before, after, { renamedFiles, factsOf });
      if (!isLost) return comparison;
      yield* this.#relearn(filesOf(after));
      yield* this.facts.save();
      return compareGraphs(before, after, { renamedFiles, factsOf });
    });
  }

  /** What a rules file finds in a graph's files, and what is wrong with it. */
  applyRules(rules: RulesText, graph: Graph): Effect.Effect<AppliedRules, ParseError, Workspace> {
    return applyRules(this.root.path, `${this.#prefix}patterns`, rules, filesOf(graph));
  }

  #refresh(...[parts, onProgress, early]: Parameters<Refresh>): ReturnType<Refresh> {
    return Effect.gen({ self: this }, function* () {
      const loading = this.#graph ? Effect.void : Effect.provideService(this.#load(), Cache, yield* Cache);
      const likely = Effect.map(loading, () => this.#graph?.paths ?? []);
      const discovery = yield* this.#discover(likely);
      const rules = yield* this.rules;
      const previous = this.#graph;
      const stamps = this.#stamps?.generation === previous?.generation ? this.#stamps?.stamps : undefined;
      const snapshot = (graph: Graph, unreadable: string[] = []): Snapshot => ({
        root: this.root,
        graph: (this.#graph = graph),
        discovery,
        unreadable,
        index: this,
      });

      let retryRulesAt = this.#stamps?.retryRulesAt;
      const areRulesApplied =
        this.#stamps?.rules === rules.key && (yield* Clock.currentTimeMillis) < (retryRulesAt ?? Infinity);
      const isUntouched =
        previous?.fileCount === discovery.files.length &&
        areRulesApplied &&
        discovery.files.every(({ path, stamp }, file) => stamp === stamps?.[file] && path === previous.paths[file]);
      const untouched = isUntouched ? yield* this.#withParts(previous, parts) : undefined;
      if (untouched) return snapshot(untouched);

      const sources = new Map<string, SourceFile | string>();
      const learn = (wanted: readonly FileToLearn[]): Effect.Effect<void, ParseError, Workspace> =>
        learnFiles(this.root.path, this.facts, wanted, (done) =>
          onProgress?.({ stage: "reading", done, total: wanted.length }),
        ).pipe(Effect.map((learnt) => learnt.forEach((source, path) => sources.set(path, source))));
      const toLearn = ({ path, size, shebang }: DiscoveredFile, knownKey?: string): FileToLearn => ({
        path,
        size,
        knownKey,
        language: languageOf(path, shebang)!,
      });
      const touched: FileToLearn[] = [];
      let changedSources = 0;
      for (const [at, file] of discovery.files.entries()) {
        const old = previous?.fileAt(file.path, at) ?? -1;
        const key = previous?.data.files.keys[old];
        if (key !== undefined && stamps?.[old] === file.stamp)
          sources.set(file.path, { path: file.path, language: previous!.listedLanguage(old), key });
        else {
          touched.push(toLearn(file, key));
          // A file whose stamp was too fresh to keep is seldom a changed one.
          if (stamps?.[old] !== 0 && packOf(touched.at(-1)!.language)) changedSources++;
        }
      }
      const isLong = changedSources >= (yield* Limits).earlyAnswerFiles;
      if (isLong) {
        const answered = yield* early(discovery);
        if (answered) return answered;
        yield* this.#longRefresh.open;
        if (yield* takeOver(this.root, () => onProgress?.({ stage: "reading", done: 0, total: touched.length }))) {
          yield* this.facts.reopen();
          this.#graph = undefined;
          return yield* this.#refresh(parts, onProgress, early);
        }
      }
      yield* learn(touched);
      // Linking takes a while too, and a kill in it should not cost the parsing.
      if (isLong) yield* this.facts.save();

      const readable = discovery.files
        .map(({ path }) => sources.get(path)!)
        .filter((source) => typeof source !== "string");
      const isSame =
        previous?.fileCount === readable.length &&
        areRulesApplied &&
        stamps &&
        readable.every(
          ({ path, key }, file) => key === previous.data.files.keys[file] && path === previous.paths[file],
        );
      let graph = isSame ? yield* this.#withParts(previous, parts) : undefined;
      if (!graph) {
        graph = yield* this.#link(
          readable,
          rules,
          previous && (yield* this.#withParts(previous, ALL_PARTS)),
          onProgress,
        );
        yield* this.#save(graph);
        retryRulesAt = rules.key === "" ? undefined : yield* nextRetryOfRules(`${this.#prefix}patterns`);
      }
      const read = discovery.files.filter(({ path }) => typeof sources.get(path) !== "string");
      this.#stamps = { generation: graph.generation, rules: rules.key, retryRulesAt, stamps: stampsOf(graph, read) };
      yield* writeJson(`${this.#prefix}stamps`, this.#stamps);
      const unreadable =
        read.length === sources.size
          ? []
          : [...sources].filter(([, source]) => typeof source === "string" && source !== "missing");
      return snapshot(graph, unreadable.map(([path]) => path).sort());
    });
  }

  #load(): Effect.Effect<void, never, Cache> {
    const core = Cache.use((cache) => cache.get(`${this.#prefix}core`));
    return Effect.map(
      Effect.all([core, readJson<Stamps>(`${this.#prefix}stamps`)], { concurrency: 2 }),
      ([bytes, stamps]) => {
        this.#graph = bytes && decodeGraphPart(bytes);
        this.#stamps = stamps;
      },
    );
  }

  /** Undefined if the cache no longer has one of the parts for this generation. */
  #withParts(graph: Graph, parts: readonly GraphPart[]): Effect.Effect<Graph | undefined, never, Cache> {
    const wanted = parts.filter((part) => !hasGraphPart(graph, part));
    const reading = Effect.forEach(wanted, (part) => Cache.use((cache) => cache.get(this.#prefix + part)), {
      concurrency: 2,
    });
    return Effect.map(reading, (all) =>
      all.reduce<Graph | undefined>((whole, bytes) => whole && bytes && decodeGraphPart(bytes, whole), graph),
    );
  }

  #link(
    files: readonly SourceFile[],
    rules: RulesText,
    previous: Graph | undefined,
    onProgress?: Progress,
  ): Effect.Effect<Graph, ParseError, Workspace> {
    return Effect.gen({ self: this }, function* () {
      const applied =
        rules.key === "" ? undefined : yield* applyRules(this.root.path, `${this.#prefix}patterns`, rules, files);
      const steps = buildGraph({
        files,
        previous,
        generation: generationOf(files, applied?.key ?? ""),
        anchorReader: anchorReader(applied),
        factsOf: (key) => this.facts.get(key),
      });
      onProgress?.({ stage: "linking", done: 0, total: files.length });
      for (let [done, deadline] = [0, performance.now() + SLICE_MS]; ; done++) {
        const step = nextOf(steps);
        if (!step) return yield* this.#link(yield* this.#relearn(files), rules, previous, onProgress);
        if (step.done) return step.value;
        if (performance.now() < deadline) continue;
        onProgress?.({ stage: "linking", done: Math.min(done >> 1, files.length), total: files.length });
        yield* Effect.yieldNow;
        deadline = performance.now() + SLICE_MS;
      }
    });
  }

  /** Another process may have trimmed the store, or the cache may have lost part of it. Gives the files that remain. */
  #relearn(files: readonly SourceFile[]): Effect.Effect<SourceFile[], ParseError, Workspace> {
    const lost = files.filter(({ key }) => !this.facts.has(key)).map((file) => ({ ...file, size: USUAL_FILE_BYTES }));
    return Effect.map(learnFiles(this.root.path, this.facts, lost), (learnt) =>
      files.map((file) => learnt.get(file.path) ?? file).filter((file) => typeof file !== "string"),
    );
  }

  #save(graph: Graph): Effect.Effect<void, never, Cache> {
    const parts = ALL_PARTS.map((part) =>
      Cache.use((cache) => cache.put(this.#prefix + part, ...encodeGraphPart(graph, part))),
    );
    return Effect.all([this.facts.save(new Set(graph.data.files.keys)), ...parts], { concurrency: 4, discard: true });
  }
}

/** Undefined if linking has met a file whose facts the store lacks. */
function nextOf(steps: Generator<void, Graph>): IteratorResult<void, Graph> | undefined {
  try {
    return steps.next();
  } catch (error) {
    if (error instanceof FactsMissing) return undefined;
    throw error;
  }
}

const generationOf = (files: readonly SourceFile[], rulesKey: string): string =>
  contentHash(rulesKey + files.map(({ path, key }) => `${key}${path}`).join("\0")).slice(0, 16);
