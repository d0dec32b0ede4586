import type { Framework } from "../framework.ts";

const VERBS = "get post put patch delete head options";

export const actix: Framework = {
  id: "actix",
  family: "rust",
  imports: /^actix_web\b/,
  chained: "wrap wrap_fn app_data guard name",
  rules: [
    { does: "serve", names: VERBS, path: [0], decorator: true },
    { does: "serve", names: "route", path: [0], verb: ["method"], decorator: true },
    { does: "serve", names: "route to", path: [0], target: [-1], verbsInTarget: true, pathless: true },
    { does: "group", names: "scope resource", path: [0] },
    { does: "mount", names: "service configure", target: [0], pathless: true },
  ],
};
