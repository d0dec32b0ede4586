import { encodeFacts, type FileFacts } from "@fovea/model";
import type { EncodedFacts } from "./protocol.ts";

export const encoded = (facts: FileFacts): EncodedFacts => ({
  bytes: encodeFacts(facts),
  hasFailed: facts.fault?.reason === "parser-failed",
});
