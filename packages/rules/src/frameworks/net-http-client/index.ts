import type { Framework } from "../framework.ts";

const VERBS = "Get Post Put Patch Delete Head Options";

export const netHttpClient: Framework = {
  id: "net/http client",
  family: "go",
  library: /^net\/http(?:\/httptest|\.(?:DefaultClient|Client(?:\(\))?))?\.\w+$|\/resty(?:\/v\d+)?\..*R\(\)/,
  rules: [
    { does: "request", names: `${VERBS} PostForm`, path: [0] },
    { does: "request", names: "NewRequest", verb: [0], path: [1] },
    { does: "request", names: "NewRequestWithContext", verb: [1], path: [2] },
  ],
};
