// Tiny repositories in strings, asked through the real engine, git and ast-grep.
import { caseText, filesOf, withoutMarkers } from "@fovea/rules/testing";
import { type Folder, tempRepository, testWorkspace, type Tree } from "@fovea/workspace/testing";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { onTestFinished } from "vitest";
import { type Caller, engineLayer, type InputOf, type OperationName, runOperation } from "../src/index.ts";

export { filesOf };

/** An engine of its own on a folder, disposed when the test ends. */
export function open(folder: Folder, env: Record<string, string> = {}) {
  const runtime = ManagedRuntime.make(engineLayer(testWorkspace(env)));
  onTestFinished(() => runtime.dispose());
  const ask = <Name extends OperationName>(
    name: Name,
    input: Partial<InputOf<Name>> = {},
    caller: Partial<Caller> = {},
  ) => runtime.runPromise(runOperation(name, input, { cwd: folder.path, root: ".", ...caller }));
  const focus = async (query: string, input: Partial<InputOf<"focus">> = {}) =>
    (await ask("focus", { query, ...input })).text;
  return { folder, runtime, ask, focus };
}

export const project = (files: string | Tree, env: Record<string, string> = {}) =>
  open(tempRepository(typeof files === "string" ? filesOf(files) : files), env);

/** The repository of a language's or a framework's case, to check what an answer says of it. */
export const projectOfCase = (name: string) => project(withoutMarkers(filesOf(caseText(name))));
