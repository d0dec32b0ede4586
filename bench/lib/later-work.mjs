// Questions whose answers are known, because a later commit gave them.
import { commitsIn, filesAt } from "./git.mjs";

const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|cs|rb|php|c|cc|cpp|h|swift|scala|dart|ex|proto|vue|svelte)$/;
const GENERATED = /\/(?:gen|generated|genproto|vendor)\/|[._](?:pb2?(?:_grpc)?|gen|min)\./;
const TEST = /\/(?:__tests__|testing|e2e|(?:[\w-]+[-_])?tests?)\/|\/test_|[-._](?:test|spec|e2e)[-.]|Tests?\.\w+$/;
/** Work whose title says nothing of where it is. */
const UPKEEP = /^\W*(?:build|bump|chore|ci|docs?|merge|pre-commit|release|revert|style|tests?|v?\d+\.\d+)\b/i;
const LEAST_WORDS = 4;
const MOST_FILES = 5;

/** Judged by path alone, and apart from fovea's own idea of a file's role. */
export const isProductionCode = (path) => SOURCE.test(path) && !GENERATED.test(`/${path}`) && !TEST.test(`/${path}`);

export const saysWhere = (title) => !UPKEEP.test(title) && title.split(" ").length >= LEAST_WORDS;

/** For each commit after `base`, up to `tip`: its title, and the production files of `base` that it changed. */
export function laterWork(root, base, tip) {
  const existing = new Set(filesAt(root, base).filter(isProductionCode));
  return commitsIn(root, `${base}..${tip}`)
    .map(({ title, files }) => ({ question: title, files: files.filter((path) => existing.has(path)) }))
    .filter(({ question }) => saysWhere(question))
    .filter(({ files }) => files.length > 0 && files.length <= MOST_FILES);
}
