// A user's machine in a throwaway folder: a home, a PATH with the bundled `fovea` on it, and no other environment.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { type Folder, tempFolder, type Tree } from "@fovea/workspace/testing";
import { onTestFinished, vi } from "vitest";
import which from "which";

export const TOP = join(import.meta.dirname, "../../..");
export const CLI = join(TOP, "dist/fovea.cjs");
export const NODE = process.env.FOVEA_TEST_NODE ?? process.execPath;

export const CANCEL = "export function cancelOrder(id: string) {\n  return id;\n}\n";
export const CANCEL_WITH_REASON = CANCEL.replace("id: string", "id: string, why: string");
export const SHOP = {
  "api/orders.ts": CANCEL,
  "api/sweep.ts": 'import { cancelOrder } from "./orders";\nexport function sweep() {\n  return cancelOrder("a");\n}\n',
  "web/page.ts": "export function renderPage() {\n  return 1;\n}\n",
  "web/app.ts": 'import { renderPage } from "./page";\nexport const app = () => renderPage();\n',
};

interface Run {
  cwd?: string;
  input?: string;
  env?: Record<string, string>;
}

export function machine(settings: Tree = {}) {
  const own = tempFolder();
  const [home, bin] = [own.folder("home").write(settings), own.folder("bin")];
  bin.link("fovea", CLI).link("node", NODE).link("git", which.sync("git"));
  const env = { HOME: home.path, PATH: bin.path, TMPDIR: own.folder("tmp").path, FOVEA_CACHE_DIR: own.at("cache") };

  async function run(program: string, args: string[], { cwd = home.path, input = "", env: more }: Run = {}) {
    const child = spawn(program, args, { cwd, env: { ...env, PWD: cwd, ...more } });
    onTestFinished(() => void child.kill("SIGKILL"));
    child.stdin.on("error", () => {}).end(input);
    const ending = new Promise((resolve) => child.on("close", resolve));
    const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), ending]);
    return { status, stdout, stderr };
  }

  const isBusy = () =>
    readdirSync(own.folder("cache/hooks/conversations").path).some((name) => {
      try {
        return process.kill(Number(readFileSync(own.at(`cache/hooks/conversations/${name}/turn`), "utf8")), 0);
      } catch {
        return false;
      }
    });
  /** Resolves when no hook is indexing in the background. */
  const indexed = () => vi.waitUntil(() => !isBusy(), 90_000);
  onTestFinished(indexed);
  const fovea = (args: string, options?: Run) => run(NODE, [CLI, ...args.split(" ")], options);
  return { own, home, bin, env, run, fovea, isBusy, indexed };
}

export type Machine = ReturnType<typeof machine>;

/** Every file with its text, and every folder. */
export function treeOf({ path }: Folder): Record<string, string> {
  return Object.fromEntries(
    readdirSync(path, { recursive: true, withFileTypes: true }).map((entry) => {
      const full = join(entry.parentPath, entry.name);
      return [relative(path, full), entry.isFile() ? readFileSync(full, "utf8") : ""];
    }),
  );
}
