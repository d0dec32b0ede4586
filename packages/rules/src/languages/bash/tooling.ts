import type { Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { test: /^test_.*\.sh$|\.bats$/ },
};
