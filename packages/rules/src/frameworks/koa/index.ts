import type { Framework } from "../framework.ts";
import { bracedOrMarked } from "../optional-parts.ts";

const VERBS = "get post put patch delete head options";

export const koa: Framework = {
  id: "koa",
  family: "javascript",
  library: /^(?:koa|@koa\/router|koa-router)(?:\.Router)?(?:\(\))?\.\w+$/,
  base: ["prefix"],
  chained: "routes middleware",
  wrappers: ["routes"],
  ignoresCase: true,
  spellings: bracedOrMarked,
  rules: [
    { does: "serve", names: `${VERBS} del all`, path: [0], target: [-1] },
    { does: "prefix", names: "prefix", path: [0] },
    { does: "mount", names: "use", path: [0], target: [-1, -2], pathless: true },
  ],
};
