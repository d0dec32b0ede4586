// One test, because packing and installing are slow; soft assertions keep its findings apart.
import { existsSync, readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { type Folder, tempFolder, tempRepository } from "@fovea/workspace/testing";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { expect, it } from "vitest";
import { packLibraries } from "../bundler/library.mjs";
import { sourceHash } from "../bundler/source-hash.mjs";
import { filesUnder, packageFolders, readManifest, TOP } from "../lib/checkout.mjs";
import { freshMachine, NODE, SHOP } from "./machine.ts";

const MANUAL = join(TOP, "docs/library.md");

/** Which packages may bring in each host's libraries. `cli` serves MCP too. */
const HOSTS = [
  [/^commander$/, ["cli"]],
  [/^@modelcontextprotocol\//, ["mcp", "cli"]],
  [/^@earendil-works\/|^typebox$/, ["pi", "peek"]],
  [/^@deepseek-ai\//, ["dsh"]],
] as const;

it("packs every package, which then works outside the checkout as its docs say", async () => {
  const machine = freshMachine();
  const tarballs = await packLibraries(machine.own.path);
  const project = tempFolder({ "package.json": '{ "type": "module" }' });
  const expectOutput = async (code: string, command: string[]) => {
    const env = { HOME: tempFolder().path, PATH: project.at("node_modules/.bin") + delimiter + machine.own.at("bin") };
    const output = await machine.run(tempRepository(SHOP), command, env);
    expect.soft(output, code).not.toBe("");
    for (const [, expected] of code.matchAll(/(?:\/\/|#) prints: (.*)/g)) expect.soft(output).toContain(expected);
  };

  // First the library alone, by the manual's own command.
  const [install] = examplesIn(MANUAL, "sh");
  await machine.run(project, ["sh", "-ec", install!.replace("/path/to/fovea/tarballs", machine.own.path)]);
  const examples = examplesIn(MANUAL, "ts");
  expect(examples).not.toEqual([]);
  project.write({
    ...Object.fromEntries(examples.map((code, at) => [`example-${at}.ts`, code])),
    "released.ts": RELEASED_NAMES,
    "misuse.ts": MISUSE,
    "tsconfig.json": JSON.stringify({ compilerOptions: COMPILER_OPTIONS }),
  });
  await machine.run(project, [join(TOP, "node_modules/.bin/tsc")]);
  await machine.run(project, [NODE, "released.js"]);
  for (const [at, code] of examples.entries()) await expectOutput(code, [NODE, project.at(`example-${at}.js`)]);

  await machine.run(project, ["npm", "install", "--legacy-peer-deps", ...Object.values<string>(tarballs)]);

  const imports = [];
  for (const source of packageFolders()) {
    const { name } = readManifest(source);
    const installed = project.at(`node_modules/${name}`);
    const { messages, pkg } = await publint({ pkgDir: installed, pack: false, level: "warning" });
    expect
      .soft(
        messages.map((message) => formatMessage(message, pkg)),
        name,
      )
      .toEqual([]);
    expect.soft(existsSync(join(installed, "README.md")), `${name} has a README`).toBe(true);
    expect.soft(filesUnder(join(installed, "lib")).filter((file) => /(?<!\.d)\.ts$/.test(file))).toEqual([]);
    for (const [host, owners] of HOSTS)
      if (!owners.some((owner) => owner === basename(source)))
        expect
          .soft(
            needsOf(project, name).filter((needed) => host.test(needed)),
            name,
          )
          .toEqual([]);
    // A package with peers loads only inside its host, where its own tests install it.
    if (pkg.exports["."] && !pkg.peerDependencies) imports.push(`import "${name}";`);
  }
  const engine = filesUnder(project.at("node_modules/@fovea/engine/lib")).map((file) => readFileSync(file, "utf8"));
  expect
    .soft(
      engine.some((text) => text.includes(sourceHash())),
      "the engine names its build",
    )
    .toBe(true);
  await machine.expectWorks(project.at("node_modules/.bin/fovea"));

  project.write({ "imports.ts": imports.join("\n") });
  await machine.run(project, [join(TOP, "node_modules/.bin/tsc")]);
  await machine.run(project, [NODE, "imports.js"]);

  // A package with peers runs only in its host. Its example is the install that its own tests make.
  for (const source of packageFolders().filter((folder) => !readManifest(folder).peerDependencies)) {
    const readme = join(source, "README.md");
    const [programs, commands] = [examplesIn(readme, "js"), examplesIn(readme, "sh")];
    expect.soft([...programs, ...commands], `${readme} has an example`).not.toEqual([]);
    for (const code of programs) await expectOutput(code, [NODE, project.write({ "readme.js": code }).at("readme.js")]);
    if (programs.length === 0) for (const code of commands) await expectOutput(code, ["sh", "-ec", code]);
  }
});

/** Each name that the docs of a release have shown. */
const RELEASED_NAMES = `
  export { buildNetwork, HeatField } from "@fovea/diffusion";
  export { Agent, BadRequest, engineLayer, openFovea, OPERATIONS, readObligations, recordEdit, recordPassedTests, recordRead,
    runOperation, searchInCommand, startEpoch, TOOL_WORDING, toolsOf, type Workspace, WorktreeError } from "@fovea/engine";
  export { extractFacts, languageOf } from "@fovea/extraction";
  export { AstGrep, Cache, Files, Git, Limits, nodeWorkspace, Processes, Scratch, Spill } from "@fovea/workspace";
  export { listPaths, resolveRoot } from "@fovea/discovery";
  export { createWorktree, readChanges, removeWorktree } from "@fovea/history";
  export { buildGraph, Graph } from "@fovea/graph";
  export type { FileFacts } from "@fovea/model";
  export { countTokens } from "@fovea/rendering";
  export { LANGUAGE_PACKS } from "@fovea/rules";
  export { roleOfPath } from "@fovea/model";
  export { driftBetween } from "@fovea/sync-provenance";
  import type { Agent } from "@fovea/engine";
  export type Methods = Pick<Agent, "start" | "callTool" | "noteRead" | "noteEditing" | "noteEdit" | "noteShell" | "grep"
    | "check" | "repoMap" | "resetDisclosure" | "reset" | "status" | "end">;`;

/** The packages' own declarations are checked too: a broken one would otherwise turn into `any`. */
const COMPILER_OPTIONS = {
  strict: true,
  skipLibCheck: false,
  module: "nodenext",
  target: "es2023",
  lib: ["esnext", "dom"],
  types: ["node"],
  typeRoots: [join(TOP, "node_modules/@types")],
};

const MISUSE = `import type { Failure, Fovea } from "@fovea/engine";
  declare const fovea: Fovea;
  // @ts-expect-error A query is required.
  await fovea.focus();
  // @ts-expect-error A budget is a number.
  await fovea.sketch({ budget: "large" });
  // @ts-expect-error Details are typed.
  (await fovea.impact()).details.absent;
  // @ts-expect-error Failures are typed.
  const tag: Failure["_tag"] = "NoSuchError";`;

function examplesIn(path: string, language: string) {
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, code]) => code!);
}

/** What installing a package asks for, directly or through others of ours. */
function needsOf(project: Folder, name: string) {
  const needs = new Set([name]);
  for (const needed of needs) {
    const manifest = needed.startsWith("@fovea/") ? readManifest(project.at(`node_modules/${needed}`)) : {};
    const { dependencies, peerDependencies, optionalDependencies } = manifest;
    for (const next of Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies })) needs.add(next);
  }
  return [...needs];
}
