import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { expect, it, onTestFinished } from "vitest";
import { chain, shell } from "./shell.ts";

const LARGE = { FOVEA_EARLY_ANSWER_FILES: "20" };
const WAIT = { timeout: 120_000, interval: 50 };
const NOT_READY = "not ready yet";

/** A killed process that nobody has reaped still has its id. */
const isAlive = (pid) => existsSync(`/proc/${pid}/stat`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

function setUp(env = {}) {
  const [repository, opened] = [tempRepository(chain(150)), shell({ ...LARGE, ...env })];
  const entries = () => (existsSync(opened.own.at("cache/entries")) ? readdirSync(opened.own.at("cache/entries")) : []);
  const finisher = () => {
    const name = entries().find((entry) => entry.endsWith("finisher.fovea"));
    return name && Number(/"pid":(\d+)/.exec(readFileSync(opened.own.at(`cache/entries/${name}`), "latin1"))![1]);
  };
  const isIndexed = () => entries().some((entry) => entry.endsWith("core.fovea"));
  return { ...opened, repository, finisher, isIndexed };
}

/** Answers early, and holds the process that is left behind still, so that a test cannot miss it. */
function leaveOne({ run, repository, finisher }) {
  expect(run(repository, "focus", "step77").stdout).toContain(NOT_READY);
  const pid = finisher();
  process.kill(pid, "SIGSTOP");
  onTestFinished(() => {
    if (isAlive(pid)) process.kill(pid, "SIGKILL");
  });
  return pid;
}

const onLinux = it.runIf(process.platform === "linux");

onLinux("answers first, and leaves one process that finishes the index and ends", async () => {
  const opened = setUp();
  const { run, repository, finisher, isIndexed } = opened;
  const pid = leaveOne(opened);
  const early = run(repository, "focus", "step77").stdout;
  expect(finisher()).toBe(pid);
  process.kill(pid, "SIGCONT");
  await expect.poll(() => isAlive(pid), WAIT).toBe(false);
  expect([isIndexed(), finisher()]).toEqual([true, undefined]);
  const whole = run(repository, "focus", "step77").stdout;
  expect(whole.replace(/^calls: .*\n/m, "")).toBe(early.replace(/^not ready yet.*\n/m, ""));
});

onLinux.each(["cache", "root"])("ends that process when the %s goes", async (what) => {
  const opened = setUp();
  const pid = leaveOne(opened);
  rmSync(what === "cache" ? opened.own.at("cache") : opened.repository.path, { recursive: true });
  process.kill(pid, "SIGCONT");
  await expect.poll(() => isAlive(pid), WAIT).toBe(false);
  expect(opened.isIndexed()).toBe(false);
});

onLinux("loses nothing to a kill, or to four commands at once", async () => {
  const opened = setUp();
  const { run, start, repository, finisher } = opened;
  process.kill(leaveOne(opened), "SIGKILL");
  const commands = [["focus", "step1"], ["focus", "step2"], ["sketch"], ["status"]].map((args) =>
    start(repository, ...args),
  );
  for (const { stdout } of commands) stdout.resume();
  expect((await Promise.all(commands.map((child) => once(child, "close")))).map(([code]) => code)).toEqual([
    0, 0, 0, 0,
  ]);
  await expect.poll(() => isAlive(finisher()), WAIT).toBe(false);
  expect(run(repository, "graph", "--json").stdout).toBe(shell().run(repository, "graph", "--json").stdout);
});

it.each([{ CI: "true" }, { FOVEA_BACKGROUND: "off" }])(
  "leaves no process with %j, and dwells on the whole graph",
  (env) => {
    const { run, repository, finisher, isIndexed } = setUp(env);
    expect(JSON.parse(run(repository, "focus", "step77", "--json").stdout).details.early).toBe(true);
    expect([finisher(), isIndexed()]).toEqual([undefined, false]);
    expect(run(repository, "dwell").stdout).toContain("step75");
  },
);

const SPY = `process.on("worker", (worker) => worker.on("message", ({ is }) => is === "facts" && console.error(is)))`;

it("makes the same graph in worker threads, and starts none for a small repository", () => {
  const repository = tempRepository({ ...chain(30), "a.yaml": "key: 1", "b.py": "def f(:", "c.md": "# Title" });
  const spy = tempFolder({ "spy.cjs": SPY });
  const watched = { NODE_OPTIONS: `--require ${spy.at("spy.cjs")}`, FOVEA_WORKERS: "2" };
  const threaded = shell({ ...watched, FOVEA_WORKER_FILES: "1" }).run(repository, "graph", "--json");
  expect(threaded.stderr).toMatch(/^(facts\n)+$/);
  expect(shell(watched).run(repository, "graph", "--json")).toEqual({ ...threaded, stderr: "" });
});
