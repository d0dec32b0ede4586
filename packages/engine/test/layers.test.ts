// Each layer is swapped through the library, as its user would.
import { existsSync } from "node:fs";
import { GitError } from "@fovea/workspace";
import { tempFolder, tempRepository, testWorkspace } from "@fovea/workspace/testing";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { expect, it, onTestFinished } from "vitest";
import {
  CommitHistory,
  engineLayer,
  FactExtraction,
  FileDiscovery,
  type Layers,
  openFovea,
  RouteRules,
  runOperation,
} from "../src/index.ts";

const FILES = {
  "cart.ts": "export function total() {}\n",
  "checkout.ts": 'import { total } from "./cart";\nhub.endpoint("/pay", total);\n',
  "old/legacy.ts": 'import { total } from "../cart";\ntotal();\n',
};

async function open(path: string, layers: Layers = {}, env = {}) {
  const fovea = await openFovea(path, { workspace: testWorkspace(env), layers });
  onTestFinished(fovea.dispose);
  return fovea;
}

/** Extraction that renames `total`, and counts the files that it is given. */
function renaming(name: string, version?: string) {
  const seen = { files: 0 };
  const own = FactExtraction.useSync((usual) =>
    FactExtraction.of({
      ...usual,
      ...(version && { version }),
      extract: (inputs) => {
        seen.files += inputs.length;
        return usual.extract(
          inputs.map(({ language, bytes }) => ({
            language,
            bytes: Buffer.from(Buffer.from(bytes).toString().replaceAll("total", name)),
          })),
        );
      },
    }),
  );
  return { seen, extraction: Layer.provide(Layer.effect(FactExtraction, own), FactExtraction.layer) };
}

it("maps, draws and searches only the files that a swapped discovery lists", async () => {
  const own = FileDiscovery.useSync((usual) =>
    FileDiscovery.of({
      list: (root, options) =>
        Effect.map(usual.list(root, options), (listing) => ({
          ...listing,
          paths: listing.paths.filter((path) => !path.startsWith("old/")),
        })),
    }),
  );
  const { path } = tempRepository(FILES);
  const fovea = await open(path, { discovery: Layer.provide(Layer.effect(FileDiscovery, own), FileDiscovery.layer) });
  for (const { text } of [await fovea.tree(), await fovea.focus({ query: "total" })]) {
    expect(text).toContain("checkout.ts");
    expect(text).not.toContain("legacy");
  }
  expect((await (await open(path)).focus({ query: "total" })).text).toContain("old/legacy.ts");
});

it("links a swapped extraction's facts, and shares them through the cache only under the same version", async () => {
  const [{ path }, env] = [tempRepository(FILES), { FOVEA_CACHE_DIR: tempFolder().path }];
  const functionsWith = async (extraction?: Layers["extraction"]) => {
    const { nodes } = (await (await open(path, { extraction }, env)).graph()).details;
    return nodes.filter(({ kind }) => kind === "function").map(({ name }) => name);
  };
  expect(await functionsWith(renaming("first").extraction)).toEqual(["first"]);
  expect(await functionsWith()).toEqual(["total"]);
  expect(await functionsWith(renaming("other").extraction)).toEqual(["other"]);

  const [cold, warm] = [renaming("named", "1"), renaming("named", "1")];
  for (const { extraction } of [cold, warm]) expect(await functionsWith(extraction)).toEqual(["named"]);
  expect([cold.seen.files, warm.seen.files]).toEqual([3, 0]);
});

it("finds routes by swapped rules as they are at each call, and writes none of them into the repository", async () => {
  const folder = tempRepository(FILES);
  const own = [{ id: "hub", langs: ["TypeScript"], pattern: "$R.endpoint($P, $$$H)" }];
  const read = () => Effect.succeed({ text: JSON.stringify({ rules: own }) });
  const fovea = await open(folder.path, { rules: Layer.succeed(RouteRules, { read }) });
  expect((await fovea.anchors()).details.anchors).toMatchObject([{ id: "ANY /pay", rule: "hub" }]);
  await expect(fovea.rules({ adopt: true })).rejects.toThrow("the rules in use are not its own");
  expect(existsSync(folder.at(".fovea"))).toBe(false);
  own.pop();
  expect((await fovea.anchors()).details.anchors).toEqual([]);
});

it("answers a question from a swapped history", async () => {
  const units = [{ commit: "1", time: 0, title: "Stop the flicker", files: ["cart.ts"] }];
  const read = () => Effect.succeed({ head: "1", time: 0, shallow: false, units });
  const fovea = await open(tempRepository(FILES).path, { history: Layer.succeed(CommitHistory, { read }) });
  expect((await fovea.focus({ query: "flicker again" })).text).toMatch(/cart\.ts.*"Stop the flicker"/);
});

it("hands a layer's failure to the caller under its own tag", async () => {
  const failure = new GitError({ command: "ls-files", reason: "failed", detail: "offline" });
  const layer = engineLayer(testWorkspace(), {
    discovery: Layer.succeed(FileDiscovery, { list: () => Effect.fail(failure) }),
  });
  const asking = runOperation("sketch", {}, { cwd: tempRepository(FILES).path });
  expect(await Effect.runPromise(Effect.provide(Effect.catchTag(asking, "GitError", Effect.succeed), layer))).toBe(
    failure,
  );
});
