import type { Framework } from "../framework.ts";

const VERBS = "get post put patch delete head options";

export const reqwest: Framework = {
  id: "reqwest",
  family: "rust",
  library: /^reqwest\b/,
  rules: [{ does: "request", names: VERBS, path: [0] }],
};
