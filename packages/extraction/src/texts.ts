import type { FileFacts } from "@fovea/model";
import { contentHash } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { extractFacts } from "./extract.ts";
import { languageOf } from "./language-of.ts";
import type { ParseError, ParseServices } from "./parser/run.ts";

export interface ExtractedText {
  readonly path: string;
  /** Equal keys mean equal facts. */
  readonly key: string;
  readonly facts: FileFacts;
}

/** The facts of texts that are held in memory, by path. Those in no known language are left out. */
export function extractTexts(
  texts: Readonly<Record<string, string>>,
): Effect.Effect<ExtractedText[], ParseError, ParseServices> {
  const inputs = Object.entries(texts).flatMap(([path, text]) => {
    const language = languageOf(path, text.split("\n", 1)[0]);
    return language
      ? [{ path, language, bytes: new TextEncoder().encode(text), key: contentHash(`${language} ${text}`) }]
      : [];
  });
  return Effect.map(extractFacts(inputs), (facts) =>
    inputs.map(({ path, key }, at) => ({ path, key, facts: facts[at]! })),
  );
}
