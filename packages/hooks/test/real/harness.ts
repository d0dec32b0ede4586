// Runs a real host against a scripted model on loopback.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { SKILL } from "@fovea/engine";
import { type Folder, tempRepository } from "@fovea/workspace/testing";
import { expect, onTestFinished } from "vitest";
import which from "which";
import { type Machine, machine, SHOP, TOP } from "../machine.ts";

/** Claude Code is always run. The other hosts are large, and `npm run test:hosts` adds them. */
export const ARE_ALL_WANTED = process.env.MODE === "all-hosts";
export const KEY = "made-up-key";
export const PLATFORM = `${process.platform}-${process.arch}`;

/** A reply: some words, or a tool call. */
export type Step = string | { tool: string; args: Record<string, unknown> };

export interface Scene extends Machine {
  shop: Folder;
  url: string;
}

export interface Host {
  /** Its name on PATH, and where the tests have installed it. */
  name: string;
  program(): string;
  /** Gives the environment, and writes the settings, that point it at the model and at nothing else. */
  prepare(scene: Scene): Record<string, string>;
  args: string[];
  /** Whether a request is a step of the conversation, and not one for a title or the like. */
  isStep(body: { tools?: unknown[] }): boolean;
  /** A reply as server-sent events. */
  events(step: Step, id: number): object[];
  focus(query: string): Step;
  search(name: string): Step;
  edit(path: string, old: string, now: string): Step[];
}

/** Installs from npm the first time, apart from the project's dependencies. Gives the `node_modules` folder. */
export function installed(...packages: string[]) {
  const prefix = join(TOP, "node_modules/.cache/hosts", packages.join("+").replaceAll("/", "+"));
  const options = ["--package-lock", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-update-notifier"];
  if (!existsSync(join(prefix, "package-lock.json")))
    execFileSync("npm", ["install", "--prefix", prefix, ...options, ...packages], { stdio: "pipe" });
  return join(prefix, "node_modules");
}

/** The shop, on a machine that has one host and nothing else. */
export async function sceneFor(host: Host) {
  const [shop, user] = [tempRepository(SHOP), machine()];
  user.bin.link(host.name, host.program());
  let [steps, requests]: [Step[], string[]] = [[], []];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const isStep = request.method === "POST" && !/count_?tokens/i.test(request.url!) && host.isStep(JSON.parse(body));
    if (isStep) requests.push(body);
    // A model takes a while to answer, in which a small repository is indexed.
    await user.indexed();
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of host.events((isStep && steps.shift()) || "Done.", requests.length))
      response.write(`${"type" in event ? `event: ${event.type as string}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const scene = { ...user, shop, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  const rg = which.sync("rg", { nothrow: true });
  const PATH = [user.bin.path, ...(rg ? [dirname(rg)] : []), "/usr/bin", "/bin"].join(":");
  const env = { PATH, DO_NOT_TRACK: "1", ...host.prepare(scene) };
  const start = (...args: string[]) => user.run(host.program(), args, { cwd: shop.path, env });
  return {
    ...scene,
    start,
    hostEnv: { ...user.env, ...env },
    /** Those since the last prompt. */
    requests: () => requests,
    /** One prompt. Gives the body of each request that the model got. */
    async converse(replies: Step[], args = host.args) {
      [steps, requests] = [replies, []];
      const got = requests;
      const { status, stdout, stderr } = await start(...args);
      expect(status, stdout + stderr).toBe(0);
      return got;
    },
  };
}

export const countOf = (part: string, whole: string) => whole.split(part).length - 1;

/** What every host must show after `fovea setup` alone. Gives the requests after the one that has the edit's break. */
export async function expectWired(host: Host, scene: Awaited<ReturnType<typeof sceneFor>>, args = host.args) {
  const edit = host.edit(scene.shop.at("api/orders.ts"), "id: string", "id: string, why: string");
  const [first, focused, searched, ...rest] = await scene.converse(
    [host.focus("renderPage"), host.search("cancelOrder"), ...edit, host.focus("app")],
    args,
  );
  const [edited, ...later] = rest.slice(edit.length - 1);

  const tools = JSON.stringify(JSON.parse(first!).tools);
  for (const name of ["sketch", "focus", "dwell", "impact", "tree"]) expect(tools).toContain(`fovea_${name}`);
  expect(tools).toContain("max_tokens");
  // Codex lists a skill by its path alone.
  expect([SKILL.description.slice(0, 40), "fovea/SKILL.md"].some((mark) => first!.includes(mark))).toBe(true);
  expect(focused).toContain("web/page.ts:1-3");
  expect(searched).toMatch(/fovea graph:.*api\/orders\.ts:1-3/);
  expect(searched).not.toContain("fovea: you changed");
  expect(edited).toMatch(/fovea: you changed api\/orders\.ts\..*api\/sweep\.ts:3/);
  // The server, which was called after it, did not say it again.
  expect(countOf("api/orders.ts.\\nbroken", later[0]!)).toBe(1);
  return later;
}

export const SENT_BACK = /fovea: your change has left code broken.*api\/sweep\.ts:3/;
