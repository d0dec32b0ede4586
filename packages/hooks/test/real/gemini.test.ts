import { join } from "node:path";
import { expect, it } from "vitest";
import { ARE_ALL_WANTED, expectWired, type Host, installed, KEY, sceneFor, SENT_BACK } from "./harness.ts";

const SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  tools: { useRipgrep: false },
};

const gemini: Host = {
  name: "gemini",
  program: () => join(installed("@google/gemini-cli@0.72.0"), ".bin/gemini"),
  prepare({ home, url }) {
    home.write({ ".gemini/settings.json": JSON.stringify(SETTINGS, null, 2) });
    return { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: "true" };
  },
  args: ["-m", "gemini-2.5-pro", "--approval-mode", "auto_edit", "-p", "go"],
  isStep: ({ tools }) => Boolean(tools?.length),
  events(step) {
    const part = typeof step === "string" ? { text: step } : { functionCall: { name: step.tool, args: step.args } };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
  focus: (query) => ({ tool: "mcp_fovea_fovea_focus", args: { query } }),
  search: (pattern) => ({ tool: "grep_search", args: { pattern } }),
  edit: (file_path, old_string, new_string) => [
    { tool: "replace", args: { file_path, old_string, new_string, instruction: "Add a reason." } },
  ],
};

it.runIf(ARE_ALL_WANTED)(
  "has the tools, the graph's answers and the breaks after setup, and is sent back once",
  async () => {
    const scene = await sceneFor(gemini);
    expect((await scene.fovea("setup")).stdout).toMatch(/^Gemini CLI: wired/);
    const [, sentBack, ...more] = await expectWired(gemini, scene);
    expect(sentBack).toMatch(SENT_BACK);
    expect(more).toEqual([]);
  },
);

it.runIf(ARE_ALL_WANTED)("gives a subagent the map, and the source that only its parent was shown", async () => {
  const scene = await sceneFor(gemini);
  await scene.fovea("setup");
  const requests = await scene.converse([
    gemini.focus("renderPage"),
    { tool: "invoke_agent", args: { agent_name: "generalist", prompt: "Look around." } },
    gemini.focus("renderPage"),
    { tool: "complete_task", args: { result: { response: "Looked." } } },
  ]);
  expect(requests[2]).toMatch(/Look around\..*<repo-map.*cancelOrder/);
  expect(requests[2]).not.toContain("return 1;");
  expect(requests[3]).toContain("return 1;");
});
