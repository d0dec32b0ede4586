import type { Framework } from "../framework.ts";
import { markedParameters } from "../optional-parts.ts";

const VERBS = "Get Post Put Patch Delete Head Options";

export const fiber: Framework = {
  id: "fiber",
  family: "go",
  library: /\/fiber(?:\/v\d+)?\.(?:New\(\)|App|Router|Group)\.\w+$/,
  parts: /Router|Group/,
  ignoresCase: true,
  spellings: markedParameters,
  rules: [
    { does: "serve", names: `${VERBS} All`, path: [0], target: [-1] },
    { does: "serve", names: "Add", verb: [0], path: [1], target: [-1] },
    { does: "mount", names: "Mount Route Use", path: [0], target: [1] },
    { does: "group", names: "Group", path: [0] },
  ],
};
