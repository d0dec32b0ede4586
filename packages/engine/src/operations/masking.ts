import { applyMasks, isMaskedByPath, languageOf, maskSecrets, plainText } from "@fovea/extraction";
import { factsKey } from "../indexing/facts-store.ts";
import type { Snapshot } from "../indexing/root-index.ts";

/**
 * A listed file's text as an answer may show it. Looking for secrets is most of what reading costs, so it is spared
 * where the index has done that for these very bytes.
 */
export function masked(
  { graph, index }: Snapshot,
  path: string,
  bytes: Uint8Array,
  plain: string = plainText(bytes),
): string {
  const file = graph.fileAt(path);
  if (file < 0) return maskSecrets(plain, languageOf(path), path);
  const language = graph.listedLanguage(file);
  const { at, place } = graph.tables.masks;
  const places = place.subarray(at[file], at[file + 1]);
  const isKnown =
    index.facts.isBuiltIn &&
    places[0] === plain.length &&
    !isMaskedByPath(language, path) &&
    graph.data.files.keys[file] === factsKey(language, bytes);
  return isKnown ? applyMasks(plain, places) : maskSecrets(plain, language, path);
}
