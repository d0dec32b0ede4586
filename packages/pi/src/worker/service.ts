import {
  Agent,
  engineLayer,
  isSyncTurnedOff,
  resolveSettings,
  searchInCommand,
  type SettingKey,
  type SettingsLayer,
  type TextSearch,
} from "@fovea/engine";
import { nodeWorkspace } from "@fovea/workspace";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { type Listener, type Scope, type SettingsState, STYLE, type Ticket, type WorkerOptions } from "./protocol.ts";
import { readSettingsFile, writeSetting } from "./settings-files.ts";

export type Service = ReturnType<typeof createService>;

/** One agent and its settings, as calls that another thread can make. */
export function createService({ id, cwd, settingsPaths }: WorkerOptions, listener: Listener) {
  const runtime = ManagedRuntime.make(engineLayer(nodeWorkspace));
  let settings = resolveSettings([], process.env);
  const agent = new Agent({
    runtime,
    id,
    cwd,
    style: STYLE,
    settings: () => settings,
    onProgress: listener.progress,
    onError: ({ message }) => listener.failed(message),
  });

  const running = new Map<Ticket, AbortController>();
  const cancellable = <Value>(ticket: Ticket, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> => {
    const controller = new AbortController();
    running.set(ticket, controller);
    return work(controller.signal).finally(() => running.delete(ticket));
  };

  return {
    /** It does not yield, so every call that is sent after it has the new settings. */
    loadSettings(isTrusted: boolean): SettingsState {
      const global = readSettingsFile(settingsPaths.global, true);
      const project = readSettingsFile(settingsPaths.project, isTrusted);
      settings = resolveSettings([global.layer, project.layer], process.env);
      return { global, project, effective: settings, isTrusted, isSyncForcedOff: isSyncTurnedOff(process.env) };
    },
    saveSetting: (scope: Scope, key: SettingKey, value: SettingsLayer[SettingKey]) =>
      writeSetting(settingsPaths[scope], key, value),

    start: () => agent.start(),
    cancel: (ticket: Ticket) => running.get(ticket)?.abort(),
    callTool: (ticket: Ticket, tool: string, args: object) =>
      cancellable(ticket, (signal) => agent.callTool(tool, args, { signal })),
    /** A string is a shell command, which may hold a search. */
    grep: (ticket: Ticket, asked: TextSearch | string) =>
      cancellable(ticket, async (signal) => {
        const search = typeof asked === "string" ? await searchInCommand(asked) : asked;
        return search && agent.grep(search, { signal });
      }),
    check: (ticket: Ticket, at: "prompt" | "turn" | "last-turn", withinMs: number) =>
      cancellable(ticket, (signal) => agent.check(at, { withinMs, signal })),
    repoMap: (withinMs: number) => agent.repoMap(AbortSignal.timeout(withinMs)),

    noteRead: (path: string) => agent.noteRead(path),
    noteEditing: (path: string) => agent.noteEditing(path),
    noteEdit: (path: string) => agent.noteEdit({ path }),
    noteShell: (command: string, exitCode: number | undefined) => agent.noteShell(command, exitCode),

    status: () => agent.start().then(() => agent.status()),
    reset: () => agent.reset(),
    resetDisclosure: () => agent.resetDisclosure(),
    async end(forget: boolean): Promise<void> {
      await agent.end({ forget });
      await runtime.dispose();
    },
  };
}
