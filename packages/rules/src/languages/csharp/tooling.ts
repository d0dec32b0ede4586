import type { Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { test: /[a-z0-9](?:Tests?|IT|TestCase)\.cs$/, config: /\.csproj$/ },
  testRun(test) {
    const projectIn = (folder: string) => test.namesIn(folder).find((name) => name.endsWith(".csproj"));
    const folder = test.folders.find(projectIn);
    if (folder === undefined) return undefined;
    const target =
      /\bclass (\w+Tests?)\b/.exec(test.text)?.[1] ?? /^\s*public [\w ]*class (\w+)/m.exec(test.text)?.[1] ?? test.stem;
    // A filter without an operator matches part of a test's full name.
    return { folder, program: "dotnet test", operands: [projectIn(folder)!], target, separator: [" --filter ", "\\|"] };
  },
  mainFunction: "also",
};
