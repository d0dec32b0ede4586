import { FileDiscovery, mayBeViewPage, summarize, viewPagesAmong } from "@fovea/discovery";
import { languageOf } from "@fovea/extraction";
import type { FileFault, SymbolFact } from "@fovea/model";
import {
  countTokens,
  listSome,
  planTree,
  renderTree,
  REPO_MAP_BUDGET,
  repoMapBlock,
  showPath,
  type TreeDetails,
  type TreeWording,
  wantedFiles,
} from "@fovea/rendering";
import { packOf, roleOfPath } from "@fovea/rules";
import { Files, Limits, Spill } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { Indexes } from "../indexing/indexes.ts";
import { learnFiles } from "../indexing/learn.ts";
import { coverageCounts } from "./coverage.ts";
import type { Operation } from "./operation.ts";

/** Sizes help to choose which files to show, but past this many files they cost more than the map. */
const MAX_SIZED_FILES = 10_000;
/** Below this budget, naming the file with the whole list would crowd out the map. */
const LEAST_BUDGET_FOR_SPILL = 1024;

export interface TreeInput {
  readonly budget?: number;
  readonly maxDepth?: number;
  readonly maxItems?: number;
  readonly repoMap?: boolean;
}

export const tree: Operation<TreeInput, TreeDetails> = {
  summary: "Print the folders and files, with the definitions in them",
  tool: "Folders and files, each file with its functions, types and their docs as `f@LINE > name : doc`. Use it instead of ls or find.",
  impliedRoot: "cwd",
  parameters: {
    budget: { type: "integer", min: 0, max: 2 ** 30, description: "Most bytes in the map; 0 for no limit" },
    maxDepth: { type: "integer", min: 1, max: 1000, description: "Most folder levels" },
    maxItems: { type: "integer", min: 1, max: 10_000_000, description: "Most files and folders", advanced: true },
    repoMap: { type: "boolean", description: "Wrap it as a <repo-map> block for a subagent's prompt", advanced: true },
  },
  run: Effect.fnUntraced(function* ({ repoMap, ...limits }, { root, wording, onCoverage }) {
    const index = yield* (yield* Indexes).of(root);
    const [files, { maxFileBytes }] = [yield* Files, yield* Limits];
    const listing = yield* (yield* FileDiscovery).list(root, { enrolled: yield* index.enrolled });
    const sources = new Set(listing.paths.filter(hasSymbols));
    const sizes = new Map<string, number>();
    const measure = (paths: readonly string[]): Effect.Effect<void> =>
      Effect.map(files.stat(root.path, paths), (stats) =>
        stats.forEach((stat, at) => stat.kind === "file" && sizes.set(paths[at]!, stat.size)),
      );
    if (sources.size <= MAX_SIZED_FILES) yield* measure([...sources]);

    const closed = listing.boundaries.filter(({ state }) => state !== "open").map(({ path }) => path);
    const budget = repoMap ? Math.min(limits.budget || REPO_MAP_BUDGET, REPO_MAP_BUDGET) : limits.budget;
    const plan = planTree(
      { paths: listing.paths, closed, hasSymbols: (path) => sources.has(path), sizeOf: (path) => sizes.get(path) },
      { ...limits, budget },
    );

    const known = new Map<string, readonly SymbolFact[]>();
    const unparsed: string[] = [];
    const faults: FileFault["reason"][] = [];
    for (let wanted = wantedFiles(plan, known); wanted.length > 0; wanted = wantedFiles(plan, known)) {
      yield* measure(wanted.filter((path) => !sizes.has(path)));
      const pages = wanted.filter((path) => mayBeViewPage(path, sizes.get(path) ?? 0));
      for (const path of yield* viewPagesAmong(root.path, pages)) sizes.delete(path);
      const readable = wanted.filter((path) => (sizes.get(path) ?? Infinity) <= maxFileBytes);
      const learnt = yield* learnFiles(
        root.path,
        index.facts,
        readable.map((path) => ({ path, language: languageOf(path)!, size: sizes.get(path)! })),
      );
      for (const path of wanted) {
        const source = learnt.get(path);
        const facts = typeof source === "object" ? index.facts.get(source.key) : undefined;
        if (facts ? facts.fault : sizes.has(path)) unparsed.push(path);
        if (facts?.fault) faults.push(facts.fault.reason);
        known.set(path, facts && !facts.generated ? facts.symbols : []);
      }
    }
    yield* index.facts.save();
    const { source: lister, paths: listed, exclusions, boundaries } = listing;
    onCoverage?.(coverageCounts(summarize(lister, listed.length, exclusions, boundaries), faults));

    const words: TreeWording = {
      root: root.path,
      ignoreMode: listing.source === "git" ? "git ignores" : "standard ignores",
      hints: {
        budget: `raise ${wording.option("budget")}`,
        maxDepth: `raise ${wording.option("maxDepth")}`,
        ...(limits.maxItems && { maxItems: `raise ${wording.option("maxItems")}` }),
        narrow: "map a narrower path",
      },
      notes: unparsed.length > 0 ? [`not read in full: ${listSome(unparsed.sort().map(showPath), 3)}`] : [],
    };
    let map = (repoMap ? repoMapBlock : renderTree)(plan, known, words);
    const isSpilled = map.details.filesNotListed > 0 && !repoMap && plan.maxBytes >= LEAST_BUDGET_FOR_SPILL;
    const spill = isSpilled ? yield* (yield* Spill).save(`${listing.paths.map(showPath).join("\n")}\n`) : undefined;
    if (spill !== undefined) map = renderTree(plan, known, { ...words, cutNote: `every path is in ${spill}` });
    return { ...map, tokens: countTokens(map.text), ok: true };
  }),
};

function hasSymbols(path: string): boolean {
  const language = languageOf(path) ?? "";
  const isCode = packOf(language) !== undefined || ["html", "proto", "graphql"].includes(language);
  return isCode && !path.endsWith(".d.ts") && roleOfPath(path) === "production";
}
