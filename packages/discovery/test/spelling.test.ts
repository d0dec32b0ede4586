import { Files } from "@fovea/workspace";
import { runInWorkspace, tempFolder } from "@fovea/workspace/testing";
import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { resolvePathArgument } from "../src/index.ts";

const [COMPOSED, DECOMPOSED] = ["café".normalize("NFC"), "café".normalize("NFD")];

it.runIf(process.platform === "linux")("takes either Unicode form, and keeps apart names that differ", async () => {
  const mixed = `${COMPOSED}/${DECOMPOSED}.ts`;
  const twins = [`two/${COMPOSED}.ts`, `two/${DECOMPOSED}.ts`];
  const root = tempFolder(Object.fromEntries([mixed, ...twins].map((path) => [path, ""]))).path;
  const typed = [mixed.normalize("NFC"), mixed.normalize("NFD"), ...twins, `TWO/${COMPOSED}.ts`];
  const resolved = await runInWorkspace(Effect.forEach(typed, (path) => resolvePathArgument(root, path)));
  expect(resolved).toEqual([mixed, mixed, ...twins, `TWO/${COMPOSED}.ts`]);
});

it("takes another case where the file system ignores case", async () => {
  const root = tempFolder({ "src/cart.ts": "" }).path;
  const ignoringCase = (files: Files["Service"]): Files["Service"] => ({
    ...files,
    stat: (folder, paths) =>
      files.stat(
        folder,
        paths.map((path) => path.toLowerCase()),
      ),
  });
  const resolving = Effect.updateService(resolvePathArgument(root, "Src/CART.ts"), Files, ignoringCase);
  expect(await runInWorkspace(resolving)).toBe("src/cart.ts");
});
