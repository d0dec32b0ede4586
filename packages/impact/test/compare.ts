// Comparisons of tiny repositories whose edits are written `⟦old→new⟧`, without git or the engine.
import { anchorReader } from "@fovea/anchors";
import type { ExtractedFile } from "@fovea/extraction/testing";
import { factsByKey, link } from "@fovea/graph/testing";
import { compareGraphs } from "../src/index.ts";

export const compareFiles = (before: readonly ExtractedFile[], after: readonly ExtractedFile[]) =>
  compareGraphs(link(before, anchorReader()), link(after, anchorReader()), {
    factsOf: factsByKey([...before, ...after]),
  });
