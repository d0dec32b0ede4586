import type { Framework } from "../framework.ts";

const VERBS = "get post put patch delete head options";

export const requests: Framework = {
  id: "requests",
  family: "python",
  library:
    /^(?:requests|httpx)(?:\.\w*(?:Session|session|Client)(?:\(\))?)?\.\w+$|(?:Test|API|test\.|Flask)Client(?:\(\))?\.\w+$|\.(?:ClientSession|test_client)(?:\(\))?\.\w+$/,
  base: ["base_url"],
  rules: [
    { does: "request", names: VERBS, path: [0, "url", "path"], loose: true },
    { does: "request", names: "request stream", verb: [0, "method"], path: [1, "url"], loose: true },
  ],
};
