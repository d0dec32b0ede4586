import type { FileFacts } from "@fovea/model";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type ExtractionInput, extractFacts, Extractor } from "./extract.ts";
import type { ParseError, ParseServices } from "./parser/run.ts";

/** Turns the contents of files into their facts. */
export class FactExtraction extends Context.Service<
  FactExtraction,
  {
    /** One result for each input, in order. It must depend on content and language alone. */
    readonly extract: (inputs: readonly ExtractionInput[]) => Effect.Effect<readonly FileFacts[], ParseError>;
    /** Names your own extraction in the cache. Change it when the facts would. Without one, no later engine reuses them. */
    readonly version?: string;
  }
>()("fovea/extraction/FactExtraction") {
  /** Parses with ast-grep, after masking secrets. */
  static readonly layer: Layer.Layer<FactExtraction, never, ParseServices> = Layer.effect(
    FactExtraction,
    Effect.map(Effect.context<ParseServices>(), (needs) => {
      const shared = new Extractor();
      return { extract: (inputs) => Effect.provideContext(extractFacts(inputs, shared), needs) };
    }),
  );
}
