import type { ExtractionInput, Parsed } from "@fovea/extraction";

/** A text for the parser. Its rules are sent once for all the texts that share them. */
export interface SentJob {
  readonly text: string;
  readonly extension: string;
  readonly rules: number;
}

/** A worker starts no process: it hands its texts back to be parsed, and goes on with the reports. */
export type ToWorker =
  | { readonly is: "extract"; readonly id: number; readonly inputs: readonly ExtractionInput[] }
  | { readonly is: "parsed"; readonly id: number; readonly parsed: readonly Parsed[] };

export type FromWorker =
  | {
      readonly is: "parse";
      readonly id: number;
      readonly jobs: readonly SentJob[];
      readonly ruleFiles: readonly string[];
    }
  | { readonly is: "facts"; readonly id: number; readonly facts: readonly EncodedFacts[] };

/** A file's facts as they are stored. */
export interface EncodedFacts {
  readonly bytes: Uint8Array;
  /** The parser was killed or ran out of time. */
  readonly hasFailed: boolean;
}
