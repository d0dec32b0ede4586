import type { Framework } from "../framework.ts";
import { bracedOrMarked } from "../optional-parts.ts";

const VERBS = "get post put patch delete head options";

export const express: Framework = {
  id: "express",
  family: "javascript",
  library:
    /^(?:express(?:-promise-router)?|restify|polka)(?:\.(?:Router|Express|Application|IRouter|createServer))?(?:\(\))?\.\w+$/,
  parts: /Router|-router/,
  ignoresCase: true,
  spellings: bracedOrMarked,
  rules: [
    { does: "serve", names: `${VERBS} del all`, path: [0], target: [-1], pathless: true, loose: true },
    { does: "group", names: "route", path: [0] },
    { does: "mount", names: "use", path: [0], target: [-1], pathless: true, loose: true },
  ],
};
