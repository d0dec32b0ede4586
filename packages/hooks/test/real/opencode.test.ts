import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ARE_ALL_WANTED, expectWired, type Host, installed, KEY, PLATFORM, sceneFor } from "./harness.ts";

const OFF = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"];

const opencode: Host = {
  name: "opencode",
  program: () => join(installed("opencode-ai@1.19.5"), `opencode-${PLATFORM}/bin/opencode`),
  prepare({ home, url }) {
    const options = { baseURL: `${url}/v1`, apiKey: KEY };
    const provider = { scripted: { npm: "@ai-sdk/openai-compatible", options, models: { m: {} } } };
    // OpenCode fetches its plugin library, unless its folder has that already.
    const library = installed("@opencode-ai/plugin@1.19.3");
    const copy = (name: string) => ({ [name]: readFileSync(join(library, "..", name)) });
    home
      .folder(".config/opencode")
      .write({ ...copy("package.json"), ...copy("package-lock.json") })
      .write({ "opencode.json": JSON.stringify({ model: "scripted/m", share: "disabled", provider }, null, 2) })
      .link("node_modules", library);
    return Object.fromEntries(OFF.map((name) => [`OPENCODE_DISABLE_${name}`, "true"]));
  },
  args: ["run", "go"],
  isStep: ({ tools }) => Boolean(tools?.length),
  events(step, id) {
    const chunk = (delta: object, reason?: string) => ({ id: `chat_${id}`, choices: [{ index: 0, delta, finish_reason: reason }] });
    if (typeof step === "string") return [chunk({ role: "assistant", content: step }), chunk({}, "stop")];
    const call = { index: 0, id: `call_${id}`, type: "function", function: { name: step.tool, arguments: JSON.stringify(step.args) } };
    return [chunk({ role: "assistant", tool_calls: [call] }), chunk({}, "tool_calls")];
  },
  focus: (query) => ({ tool: "fovea_fovea_focus", args: { query } }),
  search: (pattern) => ({ tool: "grep", args: { pattern } }),
  edit: (filePath, oldString, newString) => [
    { tool: "read", args: { filePath } },
    { tool: "edit", args: { filePath, oldString, newString } },
  ],
};

it.runIf(ARE_ALL_WANTED)("has the tools, the graph's answers and the breaks after setup", async () => {
  const scene = await sceneFor(opencode);
  expect((await scene.fovea("setup")).stdout).toMatch(/^OpenCode: wired/);
  await expectWired(opencode, scene);
});
