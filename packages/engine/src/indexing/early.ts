import type { Discovery } from "@fovea/discovery";
import { languageOf, type ParseError, type ParseServices, plainText } from "@fovea/extraction";
import { type Graph, linkAround, type Need } from "@fovea/graph";
import type { FileFacts } from "@fovea/model";
import { Files, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { FactsStore } from "./facts-store.ts";
import { type FileToLearn, learnFiles } from "./learn.ts";

/** To read more of the files than this for one answer would take about as long as the whole index. */
const MOST_SHARE = 0.5;
const LEAST_ALLOWED = 50;
const FILES_PER_READ = 500;

/** What a query asks about. A place's name is known only once its file is read. */
export type Sought =
  | { readonly name: string }
  | { readonly path: string; readonly nameIn: (facts: FileFacts) => string[] };

/** A graph with the definitions and uses of a few names, or nothing if only the whole graph can be sure of them. */
export const earlyGraph = Effect.fnUntraced(function* (
  discovery: Discovery,
  store: FactsStore,
  sought: readonly Sought[],
): Effect.fn.Return<{ graph: Graph; earlyFor: string[] } | undefined, ParseError, Files | ParseServices> {
  const root = discovery.root.path;
  const files = discovery.files.map(({ path, size, shebang }) => ({
    path,
    size,
    language: languageOf(path, shebang)!,
  }));
  const [names, shown]: [string[], number[]] = [[], []];
  for (const one of sought) {
    if ("name" in one) {
      names.push(one.name);
      continue;
    }
    const file = files.findIndex(({ path }) => path === one.path);
    const take = (_: number, __: string, facts: FileFacts): void => void names.push(...one.nameIn(facts));
    if (file < 0 || !(yield* supply(root, store, files, { is: "facts", files: [file], take }))) return undefined;
    shown.push(file);
  }
  const steps = linkAround({ files, names, shown, mostFiles: Math.max(LEAST_ALLOWED, files.length * MOST_SHARE) });
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value && { graph: step.value, earlyFor: names };
    if (!(yield* supply(root, store, files, step.value))) return undefined;
  }
});

/** False if a file could not be read: the whole index knows how to say so. */
const supply = Effect.fnUntraced(function* (
  root: string,
  store: FactsStore,
  files: readonly FileToLearn[],
  need: Need,
) {
  if (need.is === "facts") {
    const wanted = need.files.map((file) => files[file]!);
    const learnt = yield* learnFiles(root, store, wanted);
    for (const file of need.files) {
      const source = learnt.get(files[file]!.path)!;
      if (typeof source === "string" || !store.has(source.key)) return false;
      need.take(file, source.key, store.get(source.key)!);
    }
    return true;
  }
  const { maxFileBytes, maxProtocolFileBytes } = yield* Limits;
  const maxBytes = Math.max(maxFileBytes, maxProtocolFileBytes);
  for (let start = 0; start < need.files.length; start += FILES_PER_READ) {
    const batch = need.files.slice(start, start + FILES_PER_READ);
    const paths = batch.map((file) => files[file]!.path);
    for (const [at, read] of (yield* (yield* Files).read(root, paths, { maxBytes })).entries()) {
      if (!read.ok) return false;
      need.take(batch[at]!, plainText(read.bytes));
    }
  }
  return true;
});
