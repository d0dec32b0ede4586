import { folderHolding, pathFrom, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: { fixture: /^mock_\w+\.go$/, generated: /_gen\.go$|^zz_generated|^go\.sum$/, config: /^go\.(?:mod|work)$/ },
  picksTestsByName: /\.go$/,
  testRun(test) {
    const folder = folderHolding(test, "go.mod");
    if (folder === undefined) return undefined;
    const inner = pathFrom(folder, test.folders[0]!);
    // A file for a platform needs no tag, and one with several conditions is left to its reader.
    const tag = /^\/\/go:build (?!(?:linux|darwin|windows|unix|cgo|\w+bsd|ignore|race|amd64|arm64)\b)(\w+)\s*$/m.exec(
      test.text,
    )?.[1];
    return { folder, program: tag ? `go test -tags ${tag}` : "go test", target: inner === "" ? "." : `./${inner}` };
  },
  runners: [{ command: /^go test(?: |$)/, files: /\.go$/, deepSuffix: "/..." }],
  mainFunction: "only",
};
