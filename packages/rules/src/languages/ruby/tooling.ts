import type { Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  names: {
    test: /^test_.*\.rb$|_spec\.rb$/,
    fixture: /^rails[-_]?(?:utils?|helpers?|setup|support)\.\w+$/,
    config: /^gemfile$/,
  },
  picksTestsByName: /\.rb$/,
  runners: [{ command: /^rspec(?: |$)/, files: /\.rb$/ }],
};
