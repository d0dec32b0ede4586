// What every host's hooks come down to. A host's folder says how that host spells it.

/** What a tool call does, as far as fovea cares. A path is absolute, or from the event's working directory. */
export type Act =
  | { readonly is: "read" | "edit"; readonly path: string }
  | { readonly is: "search"; readonly pattern: string; readonly path: string | undefined }
  | {
      readonly is: "shell";
      readonly command: string;
      readonly exitCode: number | undefined;
      readonly directory: string | undefined;
    }
  /** A call to one of fovea's own tools. */
  | { readonly is: "ask"; readonly tool: string; readonly args: Payload };

export type Moment = "start" | "prompt" | "before-tools" | "after-tools" | "finish" | "subagent" | "compaction";

export interface HostEvent {
  readonly moment: Moment;
  /** The host's own name for the event, which a reply may have to repeat. */
  readonly name: string;
  /** One model's context. A subagent has its own. */
  readonly conversation: string;
  readonly cwd: string;
  readonly acts: readonly Act[];
  /** The arguments of the call that starts a subagent, for a host where only those can carry the map. */
  readonly task?: Payload;
}

/** What a reply needs of its event. */
export type Occasion = Pick<HostEvent, "moment" | "name" | "task">;

/** How one host writes its events, and reads the replies. */
export interface Dialect {
  /** Nothing for an event that fovea has no use for. */
  read(payload: Payload): HostEvent | undefined;
  /** What makes `text` reach the model. */
  reply(event: Occasion, text: string): object;
  /** For a host that wants a reply when there is nothing to say. */
  readonly silence?: object;
}

/** JSON from another program, of which nothing is assumed. */
export type Payload = Readonly<Record<string, unknown>>;

export const isPayload = (value: unknown): value is Payload =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const payloadOf = (value: unknown): Payload => (isPayload(value) ? value : {});
export const textOf = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

/** The event, if the payload gave all its parts. */
export function eventOf(
  moments: Readonly<Record<string, Moment>>,
  parts: { readonly name: unknown; readonly conversation: unknown; readonly cwd: unknown; readonly acts: Act[] },
): HostEvent | undefined {
  const [name, conversation, cwd] = [textOf(parts.name), textOf(parts.conversation), textOf(parts.cwd)];
  if (!name || !conversation || !cwd || !Object.hasOwn(moments, name)) return undefined;
  return { moment: moments[name]!, name, conversation, cwd, acts: parts.acts };
}

export const fileAct = (is: "read" | "edit", path: unknown): Act[] => (typeof path === "string" ? [{ is, path }] : []);

export const searchAct = (pattern: unknown, path: unknown): Act[] =>
  typeof pattern === "string" ? [{ is: "search", pattern, path: textOf(path) }] : [];

export function shellAct(command: unknown, exitCode?: unknown, directory?: unknown): Act[] {
  if (typeof command !== "string") return [];
  return [
    {
      is: "shell",
      command,
      exitCode: typeof exitCode === "number" ? exitCode : undefined,
      directory: textOf(directory),
    },
  ];
}

/** Each file that a patch in the `*** Begin Patch` format adds, changes, moves or deletes. */
export const patchActs = (patch: unknown): Act[] =>
  Array.from(
    (textOf(patch) ?? "").matchAll(/^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm),
    ([, path]): Act => ({ is: "edit", path: path!.trim() }),
  );

/** Hosts put the server's name before a tool's, each in its own way. */
export function askAct(tool: unknown, args: unknown): Act[] {
  const name = /fovea_[a-z]+$/.exec(textOf(tool) ?? "")?.[0];
  return name ? [{ is: "ask", tool: name, args: payloadOf(args) }] : [];
}
