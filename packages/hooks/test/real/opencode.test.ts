import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import {
  ARE_ALL_WANTED,
  countOf,
  expectWired,
  type Host,
  installed,
  KEY,
  PLATFORM,
  sceneFor,
  SENT_BACK,
} from "./harness.ts";

const WAIT_MS = 150_000;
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
    const chunk = (delta: object, reason?: string) => ({
      id: `chat_${id}`,
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    if (typeof step === "string") return [chunk({ role: "assistant", content: step }), chunk({}, "stop")];
    const call = {
      index: 0,
      id: `call_${id}`,
      type: "function",
      function: { name: step.tool, arguments: JSON.stringify(step.args) },
    };
    return [chunk({ role: "assistant", tool_calls: [call] }), chunk({}, "tool_calls")];
  },
  focus: (query) => ({ tool: "fovea_fovea_focus", args: { query } }),
  search: (pattern) => ({ tool: "grep", args: { pattern } }),
  edit: (filePath, oldString, newString) => [
    { tool: "read", args: { filePath } },
    { tool: "edit", args: { filePath, oldString, newString } },
  ],
};

// `opencode run` ends with the turn, so the end of a turn is tried in the server, which its terminal interface also uses.
it.runIf(ARE_ALL_WANTED)(
  "has the tools, answers and breaks after setup, is sent back once, and maps a subagent",
  async () => {
    const scene = await sceneFor(opencode);
    expect((await scene.fovea("setup")).stdout).toMatch(/^OpenCode: wired/);
    const server = spawn(opencode.program(), ["serve", "--hostname", "127.0.0.1", "--port", "0"], {
      cwd: scene.shop.path,
      env: scene.hostEnv,
    });
    onTestFinished(async () => {
      if (server.kill()) await once(server, "exit");
    });
    let said = "";
    server.stdout.on("data", (text) => (said += text));
    const url = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(said)?.[0], WAIT_MS);
    const args = ["run", "--attach", url, "go"];

    await expectWired(opencode, scene, args);
    const sentBack = () => scene.requests().filter((request) => SENT_BACK.test(request));
    await vi.waitUntil(() => sentBack().length > 0, WAIT_MS);
    expect(countOf("has left code broken", sentBack().at(-1)!)).toBe(1);

    const task = { tool: "task", args: { description: "Look", prompt: "Look around.", subagent_type: "general" } };
    const [parent, subagent] = await scene.converse([task], args);
    expect(parent).not.toContain("<repo-map");
    expect(subagent).toMatch(/<repo-map.*cancelOrder/);
  },
  2 * WAIT_MS,
);
