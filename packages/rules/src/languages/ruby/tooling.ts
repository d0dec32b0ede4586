import { folderHolding, pathFrom, type TestFile, type TestRun, type Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: {
    test: /^test_.*\.rb$|_spec\.rb$/,
    fixture: /^rails[-_]?(?:utils?|helpers?|setup|support)\.\w+$/,
    config: /^gemfile$/,
  },
  picksTestsByName: /\.rb$/,
  testRun,
  runners: [{ command: /^(?:rspec|(?:bin\/)?rails test)(?: |$)/, files: /\.rb$/ }],
};

/** Ruby itself runs only the first file that it is given. */
const REQUIRE_EACH = `-e 'require "./#{ARGV.shift}" until ARGV.empty?'`;

function testRun(test: TestFile): TestRun {
  const bundled = folderHolding(test, "Gemfile");
  const folder = folderHolding(test, "Gemfile", ".rspec", "Rakefile") ?? "";
  const [launcher, target] = [bundled === undefined ? "" : "bundle exec ", pathFrom(folder, test.path)];
  const isSpec = test.path.endsWith("_spec.rb");
  if (isSpec && !/^require ["']minitest/m.test(test.text)) return { folder, program: `${launcher}rspec`, target };
  if (test.has(folder, "bin/rails") && test.has(folder, "config/application.rb"))
    return { folder, program: "bin/rails test", target };
  return { folder, program: `${launcher}ruby -Ilib -I${isSpec ? "spec" : "test"} ${REQUIRE_EACH}`, target };
}
