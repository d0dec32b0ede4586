import type { AnchorReader } from "@fovea/graph";
import type { CustomRules } from "@fovea/rules";
import { joinAnchors } from "./join/index.ts";
import { NoteTaker } from "./read/index.ts";

/** What `buildGraph` takes to find anchors, by the built-in rules and a repository's own. */
export const anchorReader = (custom?: CustomRules): AnchorReader => ({
  noteTakerFor: (program) => new NoteTaker(program, custom),
  join: joinAnchors,
});
