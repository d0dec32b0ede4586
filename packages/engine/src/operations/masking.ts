import { languageOf, isMaskedByPath, MASKED_WORD, shownText } from "@fovea/extraction";
import { packOf } from "@fovea/rules";
import { holdsTerm } from "@fovea/search";
import { factsKey } from "../indexing/facts-store.ts";
import type { Snapshot } from "../indexing/root-index.ts";

/**
 * A listed file's `plain` text as an answer may show it. Looking for secrets is most of what reading costs, so it is
 * spared where the index found none in these very bytes. The graph must have its `search` part.
 */
export function masked({ graph, index }: Snapshot, path: string, bytes: Uint8Array, plain: string): string {
  const file = graph.fileAt(path);
  const language = file < 0 ? languageOf(path) : graph.listedLanguage(file);
  const { keys, faults } = graph.data.files;
  const isClean =
    file >= 0 &&
    index.facts.isBuiltIn &&
    (packOf(language!) !== undefined || language === "markdown") &&
    faults[file] === undefined &&
    !isMaskedByPath(language, path) &&
    !holdsTerm(graph, file, MASKED_WORD) &&
    keys[file] === factsKey(language!, bytes);
  return isClean ? plain : shownText(bytes, path, language);
}
