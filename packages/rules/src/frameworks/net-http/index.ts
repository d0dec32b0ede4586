import type { Framework } from "../framework.ts";

export const netHttp: Framework = {
  id: "net/http",
  family: "go",
  library: /^net\/http(?:\.(?:NewServeMux\(\)|ServeMux|DefaultServeMux))?\.\w+$/,
  stripsPrefix: "StripPrefix",
  leadingHost: /^(?:[\w-]+\.)+[a-z]{2,}(?=\/)/,
  rules: [{ does: "serve", names: "Handle HandleFunc", path: [0], target: [1], nests: true, loose: true }],
};
