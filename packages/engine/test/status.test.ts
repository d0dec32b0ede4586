import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { open, project } from "./fixture.ts";

it("counts each anchor once under its kind, and gives ast-grep's version only where it is known", async () => {
  const { folder, ask } = project(`
    --- server.ts
    import express from "express"
    express().get("/a", () => {}).post("/a", () => {})
    fetch("/a")
    --- shop.graphql
    scalar Bill`);
  const { text, details } = await ask("status");
  expect(details.anchors).toEqual({ route: 2, graphql: 1 });
  expect(text).toContain("anchors: route 2, graphql 1\n");

  const { command, version } = details.astGrep;
  expect(execFileSync(command, ["--version"], { encoding: "utf8" })).toBe(`ast-grep ${version}\n`);
  expect(text).toContain(`ast-grep: ${version} at ${command} (packaged)`);
  const named = await open(folder, { FOVEA_AST_GREP: command }).ask("status");
  expect(named.text).toContain(`ast-grep: ${command} (FOVEA_AST_GREP)`);
});
