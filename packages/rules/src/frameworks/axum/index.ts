import type { Framework } from "../framework.ts";

export const axum: Framework = {
  id: "axum",
  family: "rust",
  library: /^axum\b.*Router(?:\.(?:new|default)\(\))?\.\w+$/,
  chained: "layer route_layer with_state fallback fallback_service clone",
  rules: [
    { does: "serve", names: "route", path: [0], target: [1], verbsInTarget: true },
    { does: "mount", names: "nest nest_service", path: [0], target: [1] },
    { does: "mount", names: "merge", target: [0], pathless: true },
  ],
};
