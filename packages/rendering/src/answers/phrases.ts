import { type EdgeKind, type Graph, type NodeId, platformOf } from "@fovea/graph";
import type { FileRole } from "@fovea/model";
import type { Uncertainty } from "@fovea/search";
import { clip, clipStart } from "../text/clip.ts";
import { formatCount } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

const MAX_NAME = 80;
const MAX_PLATFORM = 60;
const MAX_SOURCE = 110;
const MAX_LINE_NUMBERS = 8;

/** The text of a line of a file, if it was read. */
export type SourceLines = (file: number, line: number) => string | undefined;

/** How a host's user asks for an operation and names its options: `fovea dwell` and `--budget`, or `fovea_dwell`. */
export interface CallWording {
  readonly call: (operation: string, input?: Readonly<Record<string, string | number | boolean>>) => string;
  readonly option: (name: string) => string;
  /** The same for a reader on another machine, if these calls name a folder or a session. */
  readonly portable?: CallWording;
}

export const pathOf = (graph: Graph, file: number): string => showPath(graph.paths[file] ?? "");
export const nameOf = (graph: Graph, node: NodeId): string => clipStart(oneLine(graph.qualifiedName(node)), MAX_NAME);
export const quoted = (text: string, length = 200): string => `"${clip(oneLine(text), length)}"`;

/** A line of source as part of a row. A long one is cut so that it keeps what was `sought`. */
export function sourceOf(text: string, sought = ""): string {
  const whole = oneLine(text);
  const at = whole.indexOf(sought);
  const start = at + sought.length < MAX_SOURCE ? 0 : Math.max(0, at - MAX_SOURCE / 2);
  return clip(clipStart(whole, whole.length - start), MAX_SOURCE);
}

export const linesOf = (graph: Graph, node: NodeId): string =>
  graph.endLine(node) > graph.line(node) ? `${graph.line(node)}-${graph.endLine(node)}` : `${graph.line(node)}`;

/** `path:start-end`, or the path alone for a file. */
export const rangeOf = (graph: Graph, node: NodeId): string =>
  pathOf(graph, graph.fileOf(node)) + (graph.kind(node) === "file" ? "" : `:${linesOf(graph, node)}`);

/** ` (test)`, ` (generated)` and so on, where the path may not say so. */
export function markOfRole(role: FileRole, path: string): string {
  const isPlain =
    ["production", "config", "docs"].includes(role) ||
    (role !== "generated" && /test|spec|example|bench|fixture|vendor/i.test(path));
  return isPlain ? "" : ` (${role})`;
}

export const roleMark = (graph: Graph, file: number): string => markOfRole(graph.role(file), graph.paths[file]!);

/** ` [for linux]`, where other builds have another definition. */
export function platformMark(graph: Graph, node: NodeId): string {
  const platform = platformOf(graph, node);
  return platform ? ` [for ${clip(oneLine(platform), MAX_PLATFORM)}]` : "";
}

/** A definition's range, with the marks of its file's role and of its platform. */
export const markedRange = (graph: Graph, node: NodeId): string =>
  rangeOf(graph, node) + roleMark(graph, graph.fileOf(node)) + platformMark(graph, node);

/** The columns of a row, without the empty ones. */
export const spaced = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join("  ");

export const lineList = (lines: readonly number[]): string =>
  lines.slice(0, MAX_LINE_NUMBERS).join(",") +
  (lines.length > MAX_LINE_NUMBERS ? ` +${lines.length - MAX_LINE_NUMBERS}` : "");

/** `calls:` for a whole list, `calls (3 of 9):` for part of one. */
export const counted =
  (label: string) =>
  (shown: number, total: number): string =>
    shown < total ? `${label} (${formatCount(shown)} of ${formatCount(total)}):` : `${label}:`;

/** Why a use is marked with a `?`. */
export const DOUBT_WORDS: Readonly<Record<Uncertainty, string>> = {
  "type-unknown": "receiver's type unknown",
  undeclared: "nothing declares it",
  "perhaps-undeclared": "its name may be computed",
  "no-such-member": "not on the receiver's declared type",
  "import-unresolved": "its import does not resolve",
  "not-exported": "its module does not export the name",
  unbound: "name not imported",
  overload: "overload unknown",
  "declared-twice": "another file declares the name too",
  "library-value": "its receiver comes from a library",
  key: "a key or a named argument",
  form: "a form or serializer, which may save it",
  "not-linked": "not resolved",
  unfit: "receiver's type unknown, and a poor fit",
};

/** How an edge reads from its start, and from its end. */
export const EDGE_VERBS: Readonly<Record<EdgeKind, readonly [forward: string, backward: string]>> = {
  calls: ["calls", "called by"],
  constructs: ["runs", "run by"],
  "may-call": ["may call", "may be called by"],
  uses: ["uses", "used by"],
  imports: ["imports", "imported by"],
  inherits: ["extends", "extended by"],
  implements: ["implements", "implemented by"],
  contains: ["holds", "member of"],
  "handled-by": ["handled by", "handles"],
  requests: ["requests", "requested by"],
  declares: ["declares", "declared in"],
  "may-hold": ["may hold", "may be held by"],
};
