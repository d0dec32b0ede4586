import { join } from "node:path";
import { expect, it } from "vitest";
import { TOP } from "../machine.ts";
import { countOf, expectWired, type Host, installed, KEY, PLATFORM, sceneFor, SENT_BACK } from "./harness.ts";

const OFF = [
  "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
  "CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL",
  "DISABLE_TELEMETRY",
  "DISABLE_ERROR_REPORTING",
  "DISABLE_AUTOUPDATER",
];

const claude: Host = {
  name: "claude",
  program: () => join(installed("@anthropic-ai/claude-code@2.1.358"), `@anthropic-ai/claude-code-${PLATFORM}/claude`),
  prepare: ({ url }) => ({
    ...Object.fromEntries(OFF.map((name) => [name, "1"])),
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: KEY,
    // As against Anthropic's own address, where a server's tools are hidden unless they ask to be shown.
    ENABLE_TOOL_SEARCH: "true",
  }),
  args: ["-p", "go", "--permission-mode", "acceptEdits"],
  isStep: ({ tools }) => Boolean(tools?.length),
  events(step, id) {
    const isText = typeof step === "string";
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id: `msg_${id}_${Date.now()}`,
      type: "message",
      role: "assistant",
      model: "m",
      content: [],
      usage,
    };
    const block = isText
      ? { type: "text", text: "" }
      : { type: "tool_use", id: `toolu_${message.id}`, name: step.tool, input: {} };
    const delta = isText
      ? { type: "text_delta", text: step }
      : { type: "input_json_delta", partial_json: JSON.stringify(step.args) };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: isText ? "end_turn" : "tool_use" }, usage },
      { type: "message_stop" },
    ];
  },
  focus: (query) => ({ tool: "mcp__fovea__fovea_focus", args: { query } }),
  search: (name) => ({ tool: "Bash", args: { command: `grep -rn ${name} .` } }),
  edit: (file_path, old_string, new_string) => [
    { tool: "Read", args: { file_path } },
    { tool: "Edit", args: { file_path, old_string, new_string } },
  ],
};

it("has the tools, the graph's answers and the breaks after setup, and is sent back once", async () => {
  const scene = await sceneFor(claude);
  expect((await scene.fovea("setup")).stdout).toMatch(/^Claude Code: wired/);
  const [, sentBack, ...more] = await expectWired(claude, scene);
  expect(sentBack).toMatch(SENT_BACK);
  expect(more).toEqual([]);
  // Claude Code has rewritten its settings by now.
  expect(await scene.fovea("setup --check")).toMatchObject({ status: 0 });
});

it("gives a subagent the map, and lets neither it nor a compacted context inherit what was shown", async () => {
  const scene = await sceneFor(claude);
  await scene.fovea("setup");
  const asking = [claude.focus("renderPage"), claude.search("cancelOrder")];
  const task = {
    description: "Look",
    prompt: "Look around.",
    subagent_type: "general-purpose",
    run_in_background: false,
  };
  const expectWhole = (request: string) => {
    expect(countOf("fovea graph:", request)).toBe(1);
    expect(request).toContain("return 1;");
  };

  const requests = await scene.converse([...asking, { tool: "Agent", args: task }, ...asking]);
  expect(requests[2]).not.toContain("<repo-map");
  expect(requests[3]).toMatch(/<repo-map.*cancelOrder/);
  expectWhole(requests[5]!);

  await scene.converse(["<summary>Looked around.</summary>"], ["-p", "/compact", "--continue"]);
  const compacted = await scene.converse(asking, [...claude.args, "--continue"]);
  expect(compacted[0]).not.toMatch(/fovea graph:|return 1;/);
  expectWhole(compacted[2]!);
});

it("works as a plugin from this repository's marketplace", async () => {
  const scene = await sceneFor(claude);
  for (const args of [
    ["marketplace", "add", TOP],
    ["install", "fovea@fovea"],
  ])
    expect(await scene.start("plugin", ...args)).toMatchObject({ status: 0 });
  expect((await scene.fovea("setup")).stdout).toBe("Claude Code: wired by its plugin, so left as it is\n");
  const server = "mcp__plugin_fovea_fovea";
  const plugged: Host = { ...claude, focus: (query) => ({ tool: `${server}__fovea_focus`, args: { query } }) };
  await expectWired(plugged, scene, [...claude.args, "--allowedTools", server]);
});
