import type { Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { test: /[a-z0-9](?:Tests?|IT|TestCase)\.swift$/ },
  installed: /Pods/,
};
