import { folderHolding, pathFrom, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { fixture: /^mock_\w+\.go$/, generated: /_gen\.go$|^zz_generated|^go\.sum$/, config: /^go\.(?:mod|work)$/ },
  picksTestsByName: /\.go$/,
  testRun(test) {
    const folder = folderHolding(test, "go.mod");
    if (folder === undefined) return undefined;
    const inner = pathFrom(folder, test.folders[0]!);
    return { folder, program: "go test", target: inner === "" ? "." : `./${inner}` };
  },
  runners: [{ command: /^go test(?: |$)/, files: /\.go$/, deepSuffix: "/..." }],
  mainFunction: "only",
};
