import { folderHolding, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: {
    test: /[a-z0-9](?:Tests?|IT|TestCase)\.(?:java|groovy)$|[a-z0-9](?:Spec|Suite)\.groovy$/,
    config: /\.gradle(?:\.kts)?$/,
  },
  packageFolders: /(\/src\/\w+\/(?:java|kotlin|scala|groovy))\/.*\//,
  picksTestsByName: /\.java$/,
  testRun(test) {
    const folder = folderHolding(test, "pom.xml", "build.gradle", "build.gradle.kts");
    // A script is no class that a build could run.
    if (folder === undefined || /\.(?:kts|sc)$/.test(test.path)) return undefined;
    return test.has(folder, "pom.xml")
      ? { folder, program: "mvn test", target: test.stem, separator: [" -Dtest=", ","] }
      : { folder, program: "gradle test", target: test.stem, separator: [" --tests ", " --tests "] };
  },
  mainFunction: "also",
};
