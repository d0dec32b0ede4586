import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ARE_ALL_WANTED, expectWired, type Host, installed, KEY, PLATFORM, sceneFor, SENT_BACK } from "./harness.ts";

const config = (url: string) => `model = "gpt-5.5"
model_provider = "scripted"
# Codex waits one second for a server, and a busy test machine takes longer to start Node.
mcp_optional_startup_grace_ms = 30000
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { plugins = false, remote_plugin = false, apps = false }
otel = { exporter = "none", metrics_exporter = "none" }

[model_providers.scripted]
name = "scripted"
base_url = "${url}/v1"
env_key = "SCRIPTED_KEY"
wire_api = "responses"

[mcp_servers.other]
command = "other"
enabled = false
`;

const codex: Host = {
  name: "codex",
  program() {
    const vendor = join(installed("@openai/codex@0.177.4"), `@openai/codex-${PLATFORM}/vendor`);
    return join(vendor, readdirSync(vendor)[0]!, "bin/codex");
  },
  prepare({ home, url }) {
    home.write({ ".codex/config.toml": config(url) });
    return { SCRIPTED_KEY: KEY };
  },
  // The switch stands for a user who has trusted the hooks in /hooks. It is for this throwaway home alone.
  args: ["exec", "--sandbox", "workspace-write", "--dangerously-bypass-hook-trust", "go"],
  isStep: ({ tools }) => Boolean(tools?.length),
  events(step, id) {
    const itemOf = () => {
      if (typeof step === "string")
        return { type: "message", role: "assistant", content: [{ type: "output_text", text: step }] };
      const call = { call_id: `call_${id}`, name: step.tool };
      if (step.tool === "apply_patch") return { type: "custom_tool_call", ...call, ...step.args };
      const namespace = step.tool.startsWith("fovea_") ? "mcp__fovea" : undefined;
      return { type: "function_call", ...call, namespace, arguments: JSON.stringify(step.args) };
    };
    const response = { id: `resp_${id}` };
    return [
      { type: "response.created", response },
      { type: "response.output_item.done", item: itemOf() },
      { type: "response.completed", response },
    ];
  },
  focus: (query) => ({ tool: "fovea_focus", args: { query } }),
  search: (name) => ({ tool: "exec_command", args: { cmd: `rg -n ${name}` } }),
  edit(path, old, now) {
    const line = (parameters: string) => `export function cancelOrder(${parameters}) {`;
    const input = `*** Begin Patch\n*** Update File: ${path}\n@@\n-${line(old)}\n+${line(now)}\n*** End Patch\n`;
    return [{ tool: "apply_patch", args: { input } }];
  },
};

it.runIf(ARE_ALL_WANTED)(
  "has the tools, the graph's answers and the breaks after setup, and is sent back once",
  async () => {
    const scene = await sceneFor(codex);
    expect((await scene.fovea("setup")).stdout).toMatch(/^Codex: wired/);
    const [, sentBack, ...more] = await expectWired(codex, scene);
    expect(sentBack).toMatch(SENT_BACK);
    expect(more).toEqual([]);
  },
);
