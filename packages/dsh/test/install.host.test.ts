// These need the bundle, which `npm test` builds.
import { beforeAll, expect, it } from "vitest";
import { dshHome, installDsh, PACKAGE } from "./support/cli.ts";
import { textOf } from "./support/scripted-model.mjs";
import { shop } from "./support/shop.ts";

beforeAll(installDsh, 600_000);

const lastHeard = ({ messages }) => textOf(messages.slice(-1));

it("works in a headless run after `dsh plugin add` of the tarball", async () => {
  const { run, pack, converse } = dshHome();
  await run("dsh", ["plugin", "--profile", "headless", "add", await pack()]);
  const folder = shop();
  const path = folder.at("api/orders.ts");
  const replies = [
    ["fovea_focus", { query: "cancelOrder" }],
    ["grep", { pattern: "render" }],
    ["skill", { name: "fovea" }],
    ["subagent", { description: "Look around", prompt: "Look around.", run_in_background: false }],
    "The subagent is done.",
    ["str_replace_editor", { command: "view", path }],
    ["str_replace_editor", { command: "str_replace", path, old_str: "id: string", new_str: "id: string, why: string" }],
    "That is all.",
    "I see what it broke.",
  ];
  const { stdout, requests } = await converse(["headless", "Add a reason."], folder.path, { replies });
  expect(lastHeard(requests[1])).toMatch(/api\/orders\.ts:1-3[^]*api\/sweep\.ts/);
  expect(lastHeard(requests[2])).toMatch(/^Found 3 matches[^]*fovea graph:/);
  expect(lastHeard(requests[3])).toContain("Reading an answer");
  expect(requests.flatMap(({ system }, at) => (/<repo-map[^]*\{\{a:1\}\}/.test(system) ? [at] : []))).toEqual([4]);
  expect(lastHeard(requests[8])).toMatch(/^fovea:[^]*api\/sweep\.ts:3/);
  expect(stdout.trim()).toBe("I see what it broke.");

  const guided = await converse(["headless", "/fovea-guide Look around."], folder.path, { replies: [] });
  expect(JSON.stringify(requests[0])).not.toContain("Reading an answer");
  expect(JSON.stringify(guided.requests[0])).toContain("Reading an answer");

  const misspelt = converse(["headless", "Hello."], folder.path, { replies: [] }, { sync: { mod: "hidden" } });
  await expect(misspelt).rejects.toThrow("sync.mod is not a setting");
});

it("install:local links the checkout into the web profile, and uninstall:local restores what was there", async () => {
  const { run, pack, converse, manifestOf } = dshHome();
  const local = (action: string, ...args: string[]) =>
    run("npm", ["run", "--silent", `${action}:local`, "--", "--skip-build", ...args], PACKAGE);
  await run("dsh", ["plugin", "--profile", "web", "add", await pack()]);
  const before = manifestOf("web");
  await expect(local("uninstall")).rejects.toThrow("Nothing was changed");
  await local("install");
  await local("install");
  expect(manifestOf("web").dependencies["@fovea/dsh"]).toMatch(/^link:/);

  const code = `const [{ details }, { fovea }] = [await tools.fovea_focus({ query: "sweep" }), await tools.grep({ pattern: "render" })];
    return details.as + " and " + fovea.details.as;`;
  const replies = [
    ["fovea_sketch", {}],
    ["grep", { pattern: "cancelOrder" }],
    "Done.",
    ["run_code", { code, description: "Ask fovea" }],
  ];
  const script = { replies, presets: ["standard", "code", "minimal"] };
  const web = ["web", "--no-open", "--port", "0"];
  const { requests } = await converse(web, shop().path, script, { grep: { mode: "replace" } });
  expect(lastHeard(requests[2])).toMatch(/^fovea graph:[^]*api\/sweep\.ts/);
  expect(lastHeard(requests[4])).toContain("symbol and symbol");
  const minimalTools = requests[5].tools.map(({ name }) => name);
  expect(minimalTools).toContain("fovea_focus");
  expect(minimalTools).not.toContain("grep");

  expect((await local("uninstall")).stderr).toContain("Restored file:");
  expect(manifestOf("web")).toEqual(before);

  await local("install", "--profile", "headless");
  expect(manifestOf("headless").dsh.profile.bundles).toContain("@fovea/dsh");
  await local("uninstall", "--profile", "headless");
  expect(JSON.stringify(manifestOf("headless"))).not.toContain("fovea");
});
