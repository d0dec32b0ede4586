import {
  ancestorsOf,
  baseOf,
  familyOf,
  folderOf,
  type Graph,
  groupBy,
  hierarchyOf,
  isWithin,
  joinPath,
  type NodeId,
  stemOf,
} from "@fovea/graph";
import { CHECKPOINTS } from "@fovea/rules";
import type { Comparison } from "./compare.ts";

/** Among more implementations than this, a change to one is that one's own business, unless most got it. */
const FEW_SIBLINGS = 4;
/** Two folders are twins when they share this many files of a kind, and this share of them. */
const TWINS = { leastPaired: 3, leastShare: 0.75, levelsUp: 3 };
/** In a numbered series, such as migrations, only the latest count: one folder may have started long before its twin. */
const LATEST = 8;
const SCHEMA_LANGUAGES = new Set(["proto", "graphql"]);
/** What generators add to a source's name. */
const GENERATED_AFFIX = /(?:_(?:pb2?|grpc|connect(?:web|query)?|gen|generated))+$/;

/** Something that the shape of the code says belongs in a change, and is not in it. Nodes and files are the new graph's. */
export type Omission =
  /** `changed` implement the same `contract` as `node`, which was left alone. */
  | { readonly is: "sibling"; readonly node: NodeId; readonly contract: NodeId; readonly changed: readonly NodeId[] }
  /** `file` was generated from `source`, and does not have the symbol `lacks` that the source gained. */
  | { readonly is: "generated"; readonly file: number; readonly source: number; readonly lacks?: NodeId | undefined }
  /** `file` holds the whole schema, and was not written again after the new `migration`. */
  | { readonly is: "checkpoint"; readonly file: number; readonly migration: number; readonly command: string }
  /** `folder` has twins for `paired` of the `of` earlier files beside the new `file`, and got nothing new. */
  | {
      readonly is: "twin";
      readonly folder: string;
      readonly file: number;
      readonly paired: number;
      readonly of: number;
      /** Only the latest of the earlier files were counted. */
      readonly isLatest: boolean;
    };

export const omissionsOf = (comparison: Comparison): Omission[] => [
  ...staleGenerated(comparison),
  ...staleCheckpoints(comparison),
  ...untouchedSiblings(comparison),
  ...missingTwins(comparison),
];

function untouchedSiblings({ after, symbols, breaks }: Comparison): Omission[] {
  const touched = new Set(symbols.flatMap(({ now }) => now ?? []));
  const broken = new Set(breaks.map(({ within }) => within));
  const isImplementation = (node: NodeId): boolean =>
    after.kind(node) === "method" && !after.has(node, "abstract") && after.roleOf(node) === "production";
  const edited = symbols.flatMap(({ how, now }) =>
    (how === "body" || how === "signature") && isImplementation(now) ? [now] : [],
  );
  const contracts = new Set(
    edited.flatMap((node) => hierarchyOf(after, node, "up")).filter((node) => after.has(node, "abstract")),
  );
  const reported = new Set<NodeId>();
  return [...contracts].flatMap((contract) => {
    const all = hierarchyOf(after, contract, "down").filter(isImplementation);
    const changed = all.filter((node) => touched.has(node));
    const isMost = changed.length > 1 && changed.length * 2 >= all.length;
    // One changed implementation says something only of those that are written in parallel with it.
    const isParallel = (node: NodeId): boolean =>
      all.length <= FEW_SIBLINGS &&
      changed.some((other) => {
        const [one, another] = [after.pathOf(node), after.pathOf(other)];
        return (
          baseOf(one) === baseOf(another) ||
          (folderOf(one) === folderOf(another) && after.members(after.owner(contract)).length > 1)
        );
      });
    return all
      .filter((node) => !touched.has(node) && !broken.has(node) && (isMost || isParallel(node)))
      .filter((node) => !reported.has(node) && reported.add(node))
      .map((node): Omission => ({ is: "sibling", node, contract, changed }));
  });
}

function staleGenerated({ after, files, symbols }: Comparison): Omission[] {
  const sources = files.flatMap(({ old, now, cosmetic }) =>
    old >= 0 && now >= 0 && !cosmetic && after.role(now) === "production" ? [now] : [],
  );
  if (sources.length === 0) return [];
  const changed = new Set(files.map(({ now }) => now));
  const outputs = groupBy(
    after.paths.flatMap((_, file) =>
      after.role(file) === "generated" && after.symbolsOf(file).length > 0 ? [file] : [],
    ),
    (file) => stemOf(after.paths[file]!).replace(GENERATED_AFFIX, ""),
  );
  const reshaped = groupBy(
    symbols.filter(({ how, now }) => now !== undefined && how !== "body"),
    ({ now }) => after.fileOf(now!),
  );
  return sources.flatMap((source) => {
    const path = after.paths[source]!;
    const isSchema = SCHEMA_LANGUAGES.has(after.language(source));
    // Code is generated from the types of other code, never from its bodies.
    const isReshaped = reshaped
      .get(source)
      ?.some(({ now }) => ["field", "class", "type", "interface"].includes(after.kind(now!)));
    const own = (outputs.get(stemOf(path)) ?? []).filter((file) =>
      isSchema ? isGeneratedFrom(after, file, source) : isReshaped && folderOf(after.paths[file]!) === folderOf(path),
    );
    const added = (reshaped.get(source) ?? []).flatMap(({ how, now }) =>
      how === "added" || how === "renamed" ? [now!] : [],
    );
    // One generator writes several files for a source, and a change need not touch them all.
    return [
      ...groupBy(
        own,
        (file) => `${familyOf(after, file)} ${folderOf(after.paths[file]!).replace(/\/[^/]*connect$/, "")}`,
      ).values(),
    ]
      .filter((group) => !group.some((file) => changed.has(file)))
      .map((group): Omission => {
        const lacks = added.find(
          (node) => !after.spelledLike(after.name(node)).some((other) => group.includes(after.fileOf(other))),
        );
        const file = group.reduce((a, b) => (after.symbolsOf(b).length > after.symbolsOf(a).length ? b : a));
        return { is: "generated", file, source, lacks };
      });
  });
}

function staleCheckpoints({ after, files }: Comparison): Omission[] {
  const added = files.flatMap(({ old, now }) => (old < 0 ? [now] : []));
  if (added.length === 0) return [];
  const changed = new Set(files.map(({ now }) => now));
  return CHECKPOINTS.flatMap(({ files: pattern, folder, command }) =>
    after.paths.flatMap((path, file): Omission[] => {
      if (!pattern.test(path) || changed.has(file)) return [];
      const migration = added.find((one) => after.paths[one]!.startsWith(path.replace(pattern, folder)));
      return migration === undefined ? [] : [{ is: "checkpoint", file, migration, command }];
    }),
  );
}

/** Of several schemas with one name, an output belongs to the one that shares most folders with it. */
function isGeneratedFrom(graph: Graph, output: number, source: number): boolean {
  const folders = folderOf(graph.paths[output]!).split("/");
  const shared = (path: string): number =>
    folderOf(path)
      .split("/")
      .filter((name) => folders.includes(name)).length;
  const path = graph.paths[source]!;
  return !graph.paths.some((other) => other.endsWith(`/${baseOf(path)}`) && shared(other) > shared(path));
}

/** Parallel folders, such as the migrations of several databases, of which only some got a new file. */
function missingTwins({ before, after, files }: Comparison): Omission[] {
  const added = files.flatMap(({ old, now }) => (old < 0 && after.role(now) === "production" ? [now] : []));
  const [seen, found] = [new Set<string>(), [] as Omission[]];
  for (const file of added) {
    const path = after.paths[file]!;
    const extension = path.slice(path.lastIndexOf("."));
    for (const folder of ancestorsOf(folderOf(path)).slice(0, -1).slice(0, TWINS.levelsUp)) {
      if (seen.has(folder + extension)) continue;
      seen.add(folder + extension);
      const parent = folderOf(folder);
      const contents = contentsOfSubfolders(before, parent, extension);
      const earlier = [...(contents.get(baseOf(folder)) ?? [])];
      const series = earlier.filter((one) => /^\/[vV]?\d/.test(one));
      const isLatest = series.length > LATEST && series.length * 2 > earlier.length;
      const own = new Set(
        isLatest ? series.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).slice(-LATEST) : earlier,
      );
      for (const [name, other] of contents) {
        const [twin, paired] = [joinPath(parent, name), [...other].filter((one) => own.has(one)).length];
        const isTwin = twin !== folder && paired >= TWINS.leastPaired && paired >= TWINS.leastShare * own.size;
        if (
          isTwin &&
          !after.paths.includes(twin + path.slice(folder.length)) &&
          !added.some((one) => isWithin(twin, after.paths[one]!))
        )
          found.push({ is: "twin", folder: twin, file, paired, of: own.size, isLatest });
      }
    }
  }
  return [...groupBy(found, (omission) => (omission.is === "twin" ? omission.folder : "")).values()].map(
    ([first]) => first!,
  );
}

/** For each folder in `parent`, the paths below it of the production files with this extension. */
function contentsOfSubfolders(graph: Graph, parent: string, extension: string): Map<string, Set<string>> {
  const prefix = parent === "" ? "" : `${parent}/`;
  const contents = new Map<string, Set<string>>();
  for (let file = graph.firstFileFrom(prefix); graph.paths[file]?.startsWith(prefix); file++) {
    const rest = graph.paths[file]!.slice(prefix.length);
    const slash = rest.indexOf("/");
    if (slash < 0 || !rest.endsWith(extension) || graph.role(file) !== "production") continue;
    const name = rest.slice(0, slash);
    (contents.get(name) ?? contents.set(name, new Set()).get(name)!).add(rest.slice(slash));
  }
  return contents;
}
