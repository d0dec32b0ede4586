import { folderHolding, pathFrom, type TestFile, type TestRun, type Tooling } from "../tooling.ts";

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
    return test.has(folder, "pom.xml") ? mavenRun(test, folder) : gradleRun(test, folder);
  },
  mainFunction: "also",
};

/** A module is tested from the outermost build, which first builds the modules that it needs. */
function mavenRun(test: TestFile, module: string): TestRun {
  const builds = test.folders.filter((folder) => test.has(folder, "pom.xml"));
  const folder = builds.find((build) => test.has(build, "mvnw")) ?? builds.at(-1)!;
  const program = `${test.has(folder, "mvnw") ? "./mvnw" : "mvn"} test`;
  // Those other modules have no test of the name, which would otherwise fail them.
  const operands =
    folder === module ? [] : ["-pl", pathFrom(folder, module), "-am", "-Dsurefire.failIfNoSpecifiedTests=false"];
  return { folder, program, operands, target: test.stem, separator: [" -Dtest=", ","] };
}

function gradleRun(test: TestFile, module: string): TestRun {
  const folder = test.folders.slice(test.folders.indexOf(module)).find((outer) => test.has(outer, "gradlew")) ?? module;
  const [, sourceSet = "test"] = /^src\/(\w+Test)\//.exec(pathFrom(module, test.path)) ?? [];
  const isAndroid = sourceSet === "test" && test.has(module, "src/main/AndroidManifest.xml");
  const task = isAndroid ? "testDebugUnitTest" : sourceSet.replace("commonTest", "jvmTest");
  const program = test.has(folder, "gradlew") ? "./gradlew" : "gradle";
  // A project's name need not be its folder's.
  const operands = folder === module ? [task] : ["-p", pathFrom(folder, module), task];
  return { folder, program, operands, target: test.stem, separator: [" --tests ", " --tests "] };
}
