import type { Tooling } from "../tooling.ts";

export const tooling: Tooling = {
  picksTestsByName: /\.exs?$/,
  runners: [{ command: /^mix test(?: |$)/, files: /\.exs$/ }],
};
