import type { Framework } from "../framework.ts";

export const gorilla: Framework = {
  id: "gorilla",
  family: "go",
  library: /\/gorilla\/mux\.(?:NewRouter\(\)|Router)\.\w+$/,
  chained: "Subrouter StrictSlash UseEncodedPath SkipClean Methods Name NewRoute Host",
  verbsAfter: "Methods",
  rules: [
    { does: "serve", names: "Handle HandleFunc", path: [0], target: [1], nests: true },
    { does: "serve", names: "Handler HandlerFunc", target: [0], pathless: true, nests: true },
    { does: "group", names: "PathPrefix Path", path: [0] },
  ],
};
