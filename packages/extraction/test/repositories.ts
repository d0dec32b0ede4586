// The facts of tiny repositories, from the real ast-grep, for the tests of the packages that work on facts.
import type { FileFacts } from "@fovea/model";
import { type Texts, withoutMarkers } from "@fovea/rules/testing";
import { contentHash } from "@fovea/workspace";
import { runInWorkspace } from "@fovea/workspace/testing";
import { extractFacts, languageOf } from "../src/index.ts";

export interface ExtractedFile {
  readonly path: string;
  readonly language: string;
  readonly key: string;
  readonly text: string;
  readonly facts: FileFacts;
}

/** Each repository's files in a known language, sorted by path. Starting the parser is slow, so it runs once for all. */
export async function extractRepositories(repositories: readonly Texts[]): Promise<ExtractedFile[][]> {
  const listed = repositories.map((files) =>
    Object.entries(withoutMarkers(files))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([path, text]) => {
        const language = languageOf(path, text.split("\n", 1)[0]);
        return language ? [{ path, language, text, key: contentHash(`${language} ${text}`) }] : [];
      }),
  );
  const contents = [...new Map(listed.flat().map((file) => [file.key, file])).values()];
  const facts = await runInWorkspace(
    extractFacts(contents.map(({ language, text }) => ({ language, bytes: Buffer.from(text) }))),
  );
  const byKey = new Map(contents.map(({ key }, at) => [key, facts[at]!]));
  return listed.map((files) => files.map((file) => ({ ...file, facts: byKey.get(file.key)! })));
}

/** Extracts all the repositories when the first is asked for, so that tests that are filtered out cost nothing. */
export function extractOnDemand(repositories: readonly Texts[]) {
  let all: Promise<ExtractedFile[][]> | undefined;
  return async (index: number) => (await (all ??= extractRepositories(repositories)))[index]!;
}
