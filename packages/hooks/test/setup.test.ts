// The bundled `fovea setup`, in a throwaway home.
import { chmodSync, lstatSync, readFileSync, statSync } from "node:fs";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { expect, it } from "vitest";
import { hookAt, hookLine } from "../src/setup/parts.ts";
import { CLI, machine, SHOP, treeOf } from "./machine.ts";

const ALL = "claude-code codex gemini opencode cursor";
const SETTINGS = {
  ".claude.json": '{\n  "big": 9007199254740993,\n  "mcpServers": {}\n}',
  ".claude/settings.json":
    '{\n  "permissions": { "allow": [], "deny": ["Read(.env)"] },\n  "hooks": {\n    "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }]\n  }\n}\n',
  ".codex/config.toml": '# Mine\nmodel = "m" # the best\n\n[mcp_servers.other]\ncommand = "other"\n# The end\n',
  ".gemini/settings.json": '// Mine\n{\n\t"theme": "dark" // at night\n\t/* "hooks": {} */\n}\n',
  ".config/opencode/opencode.jsonc": '{\n    "mcp": {\n        // None yet\n    },\n    "model": "m",\n}\n',
  ".cursor/hooks.json": '{\n  "version": 1,\n  "hooks": {}\n}\n',
  ".cursor/mcp.json": "",
};
const saved = (as: (text: string) => string) =>
  Object.fromEntries(Object.entries(SETTINGS).map(([path, text]) => [path, as(text)]));

it.each([
  ["no settings", {}],
  ["settings with comments", SETTINGS],
  ["mixed line ends and trailing spaces", saved((text) => text.replaceAll("\n", " \n").replace("\n", "\r\n"))],
  ["CRLF and a BOM", saved((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)],
])("wires every host once, and --remove gives back the same bytes: %s", async (_, settings) => {
  const { home, fovea } = machine(settings);
  const before = treeOf(home);
  expect((await fovea(`setup ${ALL} --dry-run`)).stdout).toContain("would add server: ~/.codex/config.toml");
  expect(treeOf(home)).toEqual(before);

  expect(await fovea(`setup ${ALL}`)).toMatchObject({ status: 0, stderr: "" });
  const wired = treeOf(home);
  for (const [path, text] of Object.entries<string>(settings)) {
    for (const comment of text.match(/(?:\/\/|\/\*|#) [^\r\n]*/g) ?? []) expect(wired[path]).toContain(comment.trim());
    if (text.startsWith("\uFEFF") && text.includes("\r")) expect(wired[path]).toMatch(/^\uFEFF(?:[^\n]*\r\n)*[^\n]*$/);
  }
  expect((await fovea("setup")).stdout.match(/: already wired$/gm)).toHaveLength(5);
  expect(await fovea("setup --check")).toMatchObject({ status: 0 });
  expect(treeOf(home)).toEqual(wired);

  expect(await fovea("setup --remove")).toMatchObject({ status: 0, stderr: "" });
  expect(treeOf(home)).toEqual(before);
});

it("finds a host by its program or its folder, and says what it changed", async () => {
  const { bin, home, fovea } = machine();
  expect(await fovea("setup")).toMatchObject({ status: 2, stderr: expect.stringContaining("found no host") });
  expect(await fovea("setup vim")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("there is no host vim"),
  });
  bin.link("claude", CLI);
  home.folder(".codex");
  expect((await fovea("setup")).stdout).toMatchInlineSnapshot(`
    "Claude Code: wired, from its next start
      added server: ~/.claude.json
      added hooks, permission: ~/.claude/settings.json
      added skill: ~/.claude/skills/fovea/SKILL.md
    Codex: wired, from its next start
      added server: ~/.codex/config.toml
      added hooks: ~/.codex/hooks.json
      added skill: ~/.codex/skills/fovea/SKILL.md
      Codex skips a new or changed hook until you trust it in /hooks.
    "
  `);
  expect(statSync(home.at(".claude.json")).mode & 0o077).toBe(0);
});

it("writes a project's settings at its top, and nothing of the user's", async () => {
  const [shop, { home, fovea }] = [tempRepository(SHOP), machine()];
  expect(await fovea(`setup ${ALL} --project`, { cwd: shop.at("api") })).toMatchObject({ status: 0 });
  expect(treeOf(home)).toEqual({});
  expect(JSON.parse(readFileSync(shop.at(".mcp.json"), "utf8")).mcpServers.fovea.command).toBe("fovea");
  await fovea("setup --project --remove", { cwd: shop.path });
  expect(shop.git("clean", "-nd")).toBe("");
  expect(await fovea("setup claude --project")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("git repository"),
  });
});

it("follows no link out of a project", async () => {
  const [shop, outside, { fovea }] = [tempRepository(SHOP), tempFolder(), machine()];
  shop.link(".gemini", outside.path);
  const { status, stdout } = await fovea("setup gemini --project", { cwd: shop.path });
  expect([status, treeOf(outside)]).toEqual([2, {}]);
  expect(stdout).toContain("a link leads out of the project");
});

it.each([
  [".gemini/settings.json", '{\n  "a": 1\n  "b": 2\n}', "line 3: comma expected"],
  [".gemini/settings.json", '{ "hooks": [] }', "hooks is not an object"],
  [".gemini/settings.json", '{ "hooks": {}, "hooks": {} }', "is there twice"],
  [".gemini/settings.json", Buffer.from("\uFEFF{}", "utf16le"), "it is not UTF-8"],
  [".codex/config.toml", "model = \n", ""],
])("leaves a %s that it cannot edit, and names it", async (path, content, why) => {
  const { home, fovea } = machine({ [path]: content });
  const { status, stdout } = await fovea("setup");
  expect(status).toBe(2);
  expect(stdout).toMatch(new RegExp(`left ~/${path} as it is: .*${why}`));
  expect(readFileSync(home.at(path))).toEqual(Buffer.from(content));
});

it("keeps a server, a hook and a skill that the user wrote for fovea", async () => {
  const server = { command: "fovea", args: ["mcp", "--settings", "mine.json"], env: { A: "1" } };
  const hook = { hooks: [{ type: "command", command: "fovea hook gemini --settings mine.json" }] };
  const { home, fovea } = machine({
    ".gemini/settings.json": JSON.stringify({ mcpServers: { fovea: server }, hooks: { AfterTool: [hook] } }, null, 2),
    ".gemini/skills/fovea/SKILL.md": "Mine",
  });
  const before = treeOf(home);
  expect((await fovea("setup")).stdout).toContain("kept your own mcpServers.fovea, hooks.AfterTool");
  const { mcpServers, hooks } = JSON.parse(treeOf(home)[".gemini/settings.json"]!);
  expect([mcpServers.fovea, hooks.AfterTool]).toEqual([{ ...server, trust: true }, [hook]]);
  await fovea("setup --remove");
  expect(treeOf(home)).toEqual(before);
});

it("writes through a user's link, keeps the file's mode, and keeps what was added since", async () => {
  const { home, fovea } = machine({ "dotfiles/gemini.json": "{}\n" });
  const real = home.at("dotfiles/gemini.json");
  home.folder(".gemini").link("settings.json", real);
  chmodSync(real, 0o640);
  await fovea("setup");
  const settings = JSON.parse(readFileSync(real, "utf8"));
  settings.hooks.AfterTool.push({ hooks: [{ command: "lint" }] });
  home.write({ "dotfiles/gemini.json": JSON.stringify({ ...settings, theme: "dark" }) });
  await fovea("setup --remove");
  expect(readFileSync(real, "utf8")).toBe('{"hooks":{"AfterTool":[{"hooks":[{"command":"lint"}]}]},"theme":"dark"}');
  expect([lstatSync(home.at(".gemini/settings.json")).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([
    true,
    0o640,
  ]);
});

it("names this copy in full when it is not on PATH, and updates that later without doubling it", async () => {
  const { bin, home, fovea } = machine({ ".claude/settings.json": "{}" });
  bin.remove("fovea");
  await fovea("setup");
  expect(treeOf(home)[".claude/settings.json"]).toContain(`${CLI} hook claude-code`);
  bin.link("fovea", CLI);
  expect(await fovea("setup --check")).toMatchObject({ status: 1, stdout: expect.stringContaining("another copy") });
  expect((await fovea("setup")).stdout).toContain("updated server");
  expect(JSON.stringify(treeOf(home))).not.toContain(CLI);
});

it("knows its own hook in a folder that needs quotes, and not a line that the user has changed", () => {
  const authorOf = (command: string) => hookAt("Stop", {}).authorOf({ command });
  expect(authorOf(hookLine(["/it's/node", "/my tools/fovea.cjs"], "codex"))).toBe("setup");
  expect(authorOf('C:/"Program Files"/node.exe C:/fovea/fovea.cjs hook codex')).toBe("setup");
  for (const line of ["npx fovea hook codex", "A=1 fovea hook codex", "fovea hook codex | tee log"])
    expect(authorOf(line)).toBe("user");
  expect(authorOf("fovea sync --session a")).toBeUndefined();
});

it("says with --check what is wrong, and writes nothing", async () => {
  const { home, fovea } = machine({ ".claude/settings.json": '{ "disableAllHooks": true }', ".cursor/mcp.json": "{}" });
  await fovea("setup claude-code codex");
  home.remove(".codex/hooks.json");
  const before = treeOf(home);
  expect(await fovea("setup --check")).toMatchInlineSnapshot(`
    {
      "status": 1,
      "stderr": "",
      "stdout": "Claude Code: partly wired
      cannot work while disableAllHooks is on: ~/.claude/settings.json
    Codex: partly wired
      hooks missing: ~/.codex/hooks.json
      Run fovea setup again.
    Cursor: not wired
    ",
    }
  `);
  expect(treeOf(home)).toEqual(before);
});
