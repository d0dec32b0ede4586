import { resolve } from "node:path";
import { resolvePathArgument } from "@fovea/discovery";
import { languageOf } from "@fovea/extraction";
import { contentHash, Files, Limits } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import type { Version } from "../provenance/author.ts";
import { Journal, type RecordedEdit } from "../provenance/journal.ts";
import { type AgentCall, sessionOf, SyncSources } from "../sources.ts";
import { areaOf } from "./attention.ts";
import { type Attention, ATTENTION, MEMORY, NO_ATTENTION, STATE } from "./state.ts";

/** More files than fit in any model's context. */
const MAX_FILES = 2048;

/** A file's bytes, its text with any line ends, the SHA-1 of its bytes, or `null` for no file. */
export type Content = Uint8Array | string | { readonly sha1: string } | null;

export interface Edit {
  /** Absolute, or from the working directory. */
  readonly path: string;
  /** The default is what `noteEditing` found. With neither, the edit stays unattributed. */
  readonly before?: Content | undefined;
  /** The default is what the file holds now. */
  readonly after?: Content | undefined;
}

/** As fovea spells it, or nothing for the root itself and what lies outside it. */
export const placeOf = ({ root, cwd }: AgentCall, path: string): Effect.Effect<string | undefined, never, Files> =>
  resolvePathArgument(root.path, resolve(cwd, path)).pipe(
    Effect.map((place) => place || undefined),
    Effect.orElseSucceed(() => undefined),
  );

/** The agent has read these files, or searched these folders. `content` is what a lone file held, if not what it does now. */
export const noteReads = Effect.fnUntraced(function* (call: AgentCall, paths: readonly string[], content?: Content) {
  const places = (yield* Effect.forEach(paths, (path) => placeOf(call, path))).filter((place) => place !== undefined);
  const contents = yield* Effect.forEach(places, (place) => contentOr(content, call, place));
  const read = places.flatMap((place, at) => (contents[at] ? [[place, versionOf(contents[at])![0]!] as const] : []));
  const existing = places.filter((_, at) => contents[at] !== null);
  yield* attend(call, existing, (old) => ({ read: withPairs(old.read, read) }));
  return places;
});

/** An answer has named these files, from the root. */
export const noteShown = (call: AgentCall, paths: readonly string[]): Effect.Effect<void, never, SyncSources> =>
  attend(call, paths, ({ shown }) => ({ shown: [...new Set([...shown, ...paths])].slice(-MAX_FILES) }));

/** The agent is about to edit a file: remembers what it holds. */
export const noteEditing = Effect.fnUntraced(function* (call: AgentCall, path: string, held?: Content) {
  const place = yield* placeOf(call, path);
  const content = place === undefined ? undefined : yield* contentOr(held, call, place);
  if (place === undefined || content === undefined) return;
  yield* attend(call, [place], ({ editing }) => {
    const count = (new Map(editing).get(place)?.count ?? 0) + 1;
    return { editing: withPairs(editing, [[place, { version: versionOf(content), count }]]) };
  });
  yield* enterNested(call, place, content);
});

/** The agent has made these edits, in this order. */
export const noteEdits = Effect.fnUntraced(function* (call: AgentCall, edits: readonly Edit[]) {
  const [recorded, places]: [RecordedEdit[], string[]] = [[], []];
  for (const edit of edits) {
    const path = yield* placeOf(call, edit.path);
    if (path === undefined) continue;
    places.push(path);
    const content = yield* contentOr(edit.after, call, path);
    const after = content === undefined ? undefined : versionOf(content);
    yield* attend(call, [path], ({ editing, edited, read }) => {
      const begun = new Map(editing).get(path);
      const before = edit.before === undefined ? begun?.version : versionOf(edit.before);
      if (before !== undefined && after !== undefined) recorded.push({ path, before, after });
      // Of several edits that began together, each starts from what the one before it left.
      const left =
        begun && begun.count > 1 && after !== undefined ? { version: after, count: begun.count - 1 } : undefined;
      return {
        editing: left ? withPairs(editing, [[path, left]]) : editing.filter(([other]) => other !== path),
        edited: [...new Set([...edited, path])].slice(-MAX_FILES),
        read: withPairs(read, [[path, after?.[0] ?? ""]]),
      };
    });
    yield* enterNested(call, path, edit.before);
  }
  if (recorded.length > 0) yield* new Journal(call.root.id).append(call.session, recorded);
  return places;
});

export const forgetTold = Effect.fnUntraced(function* (call: AgentCall) {
  const session = yield* sessionOf(call);
  const attention = yield* session.get(ATTENTION);
  yield* session.set(ATTENTION, attention && { ...attention, read: [], shown: [] });
  yield* session.set(MEMORY, undefined);
});

/** The next check brings the file's repository into the map. Its earlier content lets that check see this edit too. */
const enterNested = Effect.fnUntraced(function* (call: AgentCall, path: string, before: Content | undefined) {
  const session = yield* sessionOf(call);
  const isClosed = Object.keys((yield* session.get(STATE))?.closed ?? {}).some((one) => path.startsWith(`${one}/`));
  if (!isClosed || (yield* session.get(ATTENTION))?.entered.some(([other]) => other === path)) return;
  const [language, bytes] = [languageOf(path), typeof before === "string" ? Buffer.from(before) : before];
  let key: string | null = before === null ? null : "";
  if (language && bytes instanceof Uint8Array) key = yield* (yield* SyncSources).learn(call.root, language, bytes);
  yield* attend(call, [], ({ entered }) => ({ entered: withPairs(entered, [[path, key]]) }));
});

/** Adds the paths' areas to the session's attention, and changes the rest of it. */
export const attend = Effect.fnUntraced(function* (
  call: AgentCall,
  paths: readonly string[],
  change: (old: Attention) => Partial<Attention> = () => ({}),
) {
  const session = yield* sessionOf(call);
  const old = (yield* session.get(ATTENTION)) ?? NO_ATTENTION;
  yield* session.set(ATTENTION, { ...old, areas: [...new Set([...old.areas, ...paths.map(areaOf)])], ...change(old) });
});

const withPairs = <Value>(
  pairs: readonly (readonly [string, Value])[],
  added: readonly (readonly [string, Value])[],
): (readonly [string, Value])[] => {
  const replaced = new Map(added);
  return [...pairs.filter(([path]) => !replaced.has(path)), ...replaced].slice(-MAX_FILES);
};

/** What the host has said, or else what the file holds now: `undefined` for a folder, or if it cannot be read. */
const contentOr = Effect.fnUntraced(function* (said: Content | undefined, { root }: AgentCall, path: string) {
  if (said !== undefined) return said;
  const { maxFileBytes, maxProtocolFileBytes } = yield* Limits;
  const maxBytes = Math.max(maxFileBytes, maxProtocolFileBytes);
  const read = (yield* (yield* Files).read(root.path, [path], { maxBytes }))[0]!;
  if (read.ok) return read.bytes;
  return read.reason === "missing" ? null : undefined;
});

function versionOf(content: Content): Version {
  if (content === null) return null;
  if (content instanceof Uint8Array) return [contentHash(content)];
  if (typeof content !== "string") return [content.sha1.toLowerCase()];
  const spellings = [content, content.replace(/\r?\n/g, "\r\n")];
  return [...spellings, ...spellings.map((text) => `\uFEFF${text}`)].map(contentHash);
}
