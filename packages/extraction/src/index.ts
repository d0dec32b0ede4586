export { type ExtractionInput, extractFacts, extractFactsWith, Extractor } from "./extract.ts";
export { languageOf } from "./language-of.ts";
export {
  parseAll,
  type Parsed,
  type ParseError,
  type ParseJob,
  ParserError,
  type ParseServices,
} from "./parser/run.ts";
export { plainText, shownText, textOf } from "./text/file-text.ts";
export type { RulesFile } from "./patterns/rules-file.ts";
export * from "./patterns/service.ts";
export { FactExtraction } from "./service.ts";
export { type ExtractedText, extractTexts } from "./texts.ts";
export { scanPatterns } from "./patterns/scan.ts";

/** Reading a rules file takes libraries that are slow to load, and most repositories have none. */
export const loadRulesReader = (): Promise<typeof import("./patterns/rules-file.ts")> =>
  import("./patterns/rules-file.ts");
export { standInFor } from "./text/masked-facts.ts";
export { provesSameMeaning } from "./text/same-meaning.ts";
export { applyMasks, isMaskedByPath, maskSecrets } from "@fovea/secrets";
