// Most events only need noting. Nothing here loads the engine, which takes longer than all the rest of such a hook.
import { readFileSync, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import type { Content, TextSearch } from "@fovea/engine";
import { commandsIn, filesReadBy, searchInCommand } from "@fovea/engine/shell";
import type { HostName } from "../hosts/dialects.ts";
import type { Act, HostEvent } from "../hosts/events.ts";
import { Conversation, type Note, stampOf } from "./conversation.ts";
import { ageMs } from "./harmless.ts";
import { indexInBackground, type Job } from "./job.ts";
import { TURN_WAIT_MS, WORK_LIMIT_MS } from "./limits.ts";
import { repositoryOf } from "./repository.ts";
import { announceCall } from "./calls.ts";
import { mayWrite } from "./shell-writes.ts";

/** The engine reads a larger file itself, if it is one that it would map. */
const MAX_HASHED_BYTES = 1024 * 1024;
/** The answers to more would bury the matches. */
const MAX_SEARCHES = 3;
/** The engine knows the runners, and is asked only about a line that looks like one. */
const MAY_RUN_TESTS = /(?:test|spec|jest|mocha|unit)(?:\s|$)/;

type Shell = Extract<Act, { is: "shell" }>;

interface Needs {
  readonly notes: Note[];
  readonly searches: TextSearch[];
  readonly testRuns: Shell[];
  isCheck: boolean;
}

/** Notes an event, and gives what is left for the engine to do, if anything is. */
export async function triage(host: HostName, event: HostEvent, settingsFile?: string): Promise<Job | undefined> {
  const { conversation: hostsId, cwd, acts, ...occasion } = event;
  const { moment } = occasion;
  const repository = repositoryOf(cwd);
  if (!repository) return undefined;
  const conversation = Conversation.of(repository, hostsId);
  const deadline = Date.now() - ageMs() + WORK_LIMIT_MS;
  const job: Job = { host, repository, cwd, settingsFile, deadline, conversation: conversation.id, event: occasion };
  const isNew = conversation.open();
  if (isNew && conversation.turn.tryTake()) await indexInBackground(job, conversation);

  if (moment === "compaction") conversation.note([{ is: "compacted" }]);
  if (moment === "subagent") return job;
  if (moment === "prompt" || moment === "finish") return isNew ? undefined : { ...job, isCheck: true };
  if (moment === "before-tools") return prepare(job, acts, conversation);
  if (moment !== "after-tools") return undefined;

  const { notes, searches, testRuns, isCheck } = await needsOf(acts, cwd);
  conversation.note(notes);
  const isNeeded = isCheck || searches.length > 0 || testRuns.length > 0;
  return isNeeded ? { ...job, isCheck, testRuns, searches: searches.slice(0, MAX_SEARCHES) } : undefined;
}

async function prepare(job: Job, acts: readonly Act[], conversation: Conversation): Promise<Job | undefined> {
  for (const act of acts) if (act.is === "ask") announceCall(job.repository, act.tool, act.args, conversation);
  const paths = acts.flatMap((act) => (act.is === "edit" ? resolve(job.cwd, act.path) : []));
  if (paths.length === 0) return undefined;
  // An edit that is made before the baseline is set would be taken into it.
  if (await conversation.turn.take(TURN_WAIT_MS)) conversation.turn.release();
  // A file of a nested repository may not be in the map yet, and then the engine must read it before it changes.
  const isNested = paths.some((path) => repositoryOf(dirname(path))?.startsWith(job.repository + sep));
  for (const path of paths)
    conversation.note([{ is: "editing", path, content: isNested ? undefined : await contentOf(path) }]);
  return isNested ? job : undefined;
}

async function needsOf(acts: readonly Act[], cwd: string): Promise<Needs> {
  const needs: Needs = { notes: [], searches: [], testRuns: [], isCheck: false };
  for (const act of acts) {
    if (act.is === "shell") await addShell(needs, act, cwd);
    if (act.is === "read") needs.notes.push(...readOf(resolve(cwd, act.path)));
    if (act.is === "search") {
      needs.searches.push({ pattern: act.pattern, path: act.path });
      if (act.path) needs.notes.push(...readOf(resolve(cwd, act.path)));
    }
    if (act.is === "edit") {
      const path = resolve(cwd, act.path);
      needs.notes.push({ is: "edited", path, content: await contentOf(path) });
      needs.isCheck = true;
    }
  }
  return needs;
}

async function addShell(needs: Needs, shell: Shell, cwd: string): Promise<void> {
  const [commands, search] = [await commandsIn(shell.command), await searchInCommand(shell.command)];
  const directory = resolve(cwd, shell.directory ?? ".");
  const isWriting = mayWrite(shell.command, commands);
  // What a line writes is checked only if the agent has been to its folder, and naming a file counts as that.
  const operands = isWriting ? commands.flatMap(({ words }) => words.map((word) => resolve(directory, word))) : [];
  // A file that it removed is found by its folder.
  const named = operands.flatMap((path) => [path, dirname(path)]);
  needs.notes.push(...[...new Set([...filesReadBy(commands, directory), ...named])].flatMap(readOf));
  needs.isCheck ||= isWriting;
  if (search) needs.searches.push({ ...search, directory: search.directory ?? shell.directory });
  if (shell.exitCode === 0 && MAY_RUN_TESTS.test(shell.command)) needs.testRuns.push(shell);
}

/** A word of a shell line is kept only if it names a file, since any other may be a secret. */
function readOf(path: string): Note[] {
  const stamp = stampOf(path);
  return stamp === undefined ? [] : [{ is: "read", path, stamp }];
}

/** `null` for no file, and nothing for a folder or a large file. */
async function contentOf(path: string): Promise<Content | undefined> {
  const { createHash } = await import("node:crypto");
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_HASHED_BYTES
      ? { sha1: createHash("sha1").update(readFileSync(path)).digest("hex") }
      : undefined;
  } catch {
    return null;
  }
}
