import { tooling as java } from "../java/tooling.ts";
import type { Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { test: /[a-z0-9](?:Tests?|IT|TestCase|Spec|Suite)\.scala$/ },
  testRun: java.testRun!,
  mainFunction: "also",
};
