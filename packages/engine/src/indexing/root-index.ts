import {
  discover,
  type DiscoveredFile,
  type Discovery,
  type FileDiscovery,
  type LikelyFiles,
  type Root,
} from "@fovea/discovery";
import { type FactExtraction, languageOf, type ParseError, type RouteRules } from "@fovea/extraction";
import { filesOf, type Graph, type GraphPart, type SourceFile } from "@fovea/graph";
import type { Comparison } from "@fovea/impact";
import { packOf } from "@fovea/rules";
import { Cache, type FileError, type GitError, Limits, type Workspace } from "@fovea/workspace";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Latch from "effect/Latch";
import * as Semaphore from "effect/Semaphore";
import { readJson, writeJson } from "../stored.ts";
import { type AppliedRules, applyRules, keyed, nextRetryOfRules, type RulesText } from "./custom-rules.ts";
import { earlyGraph, type Sought } from "./early.ts";
import { FactsStore } from "./facts-store.ts";
import { takeOver } from "./finisher.ts";
import { type FileToLearn, learnFiles } from "./learn.ts";
import { compare, type FactsOfRoot, link } from "./linking.ts";
import { type Stamps, stampsOf } from "./stamps.ts";
import { ALL_PARTS, loadGraph, saveGraph, withParts } from "./stored-graph.ts";
import { likelyFiles, SUPPORT } from "./support.ts";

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
  readonly #factsOfRoot: FactsOfRoot;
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
    this.#factsOfRoot = { path: root.path, store: this.facts };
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
        discovery ??= yield* this.#discover(Effect.undefined);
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

  #discover(likely: Effect.Effect<LikelyFiles | undefined>): Effect.Effect<Discovery, IndexError, Workspace> {
    return Effect.flatMap(this.enrolled, (enrolled) =>
      discover(this.root, { ...SUPPORT, list: this.#list, enrolled, likely }),
    );
  }

  /** The graph of other contents, such as the files before a change. The store must have learnt every new key. */
  relink(graph: Graph, files: readonly SourceFile[]): Effect.Effect<Graph, IndexError, Workspace> {
    return this.#lock.withPermit(Effect.flatMap(this.rules, (rules) => this.#link(files, rules, graph)));
  }

  compare(
    before: Graph,
    after: Graph,
    renamedFiles: ReadonlyMap<string, string> = new Map(),
  ): Effect.Effect<Comparison, ParseError, Workspace> {
    return compare(this.#factsOfRoot, [before, after], renamedFiles);
  }

  /** What a rules file finds in a graph's files, and what is wrong with it. */
  applyRules(rules: RulesText, graph: Graph): Effect.Effect<AppliedRules, ParseError, Workspace> {
    return applyRules(this.root.path, `${this.#prefix}patterns`, rules, filesOf(graph));
  }

  #refresh(...[parts, onProgress, early]: Parameters<Refresh>): ReturnType<Refresh> {
    return Effect.gen({ self: this }, function* () {
      // The cache is read while git lists the files, and while they are looked at.
      const loading = yield* Effect.forkChild(this.#graph ? Effect.void : this.#load(), { startImmediately: true });
      const likely = Effect.map(Fiber.join(loading), () => this.#graph && likelyFiles(this.#graph));
      const adding = Effect.andThen(Fiber.join(loading), this.#add(parts));
      const [discovery] = yield* Effect.all([this.#discover(likely), adding], { concurrency: 2 });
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
      const untouched = isUntouched ? yield* withParts(this.#prefix, previous, parts) : undefined;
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
      let graph = isSame ? yield* withParts(this.#prefix, previous, parts) : undefined;
      if (!graph) {
        graph = yield* this.#link(readable, rules, previous, onProgress);
        yield* this.facts.save(new Set(graph.data.files.keys));
        yield* saveGraph(this.#prefix, graph);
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
    const reading = Effect.all([loadGraph(this.#prefix), readJson<Stamps>(`${this.#prefix}stamps`)]);
    return Effect.map(reading, ([graph, stamps]) => {
      this.#graph = graph;
      this.#stamps = stamps;
    });
  }

  /** Gives the graph those of some parts that the cache still has for it. */
  #add(parts: readonly GraphPart[]): Effect.Effect<void, never, Cache> {
    return Effect.gen({ self: this }, function* () {
      this.#graph = (this.#graph && (yield* withParts(this.#prefix, this.#graph, parts))) ?? this.#graph;
    });
  }

  #link(
    files: readonly SourceFile[],
    rules: RulesText,
    previous: Graph | undefined,
    onProgress?: Progress,
  ): Effect.Effect<Graph, ParseError, Workspace> {
    return Effect.gen({ self: this }, function* () {
      return yield* link(this.#factsOfRoot, {
        files,
        previous: previous && (yield* withParts(this.#prefix, previous, ALL_PARTS)),
        rulesFor: (linked) =>
          rules.key === "" ? Effect.undefined : applyRules(this.root.path, `${this.#prefix}patterns`, rules, linked),
        onProgress: (done, total) => onProgress?.({ stage: "linking", done, total }),
      });
    });
  }
}
