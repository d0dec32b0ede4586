import type { Graph, NodeId } from "@fovea/graph";
import { type LitMap, listSome } from "@fovea/rendering";
import type { NodeDetails } from "../answering.ts";

const MAX_NAMES = 6;

/** What an answer says of one file. */
export interface Remark {
  readonly path: string;
  readonly note: string;
  /** Heat starts in this file. */
  readonly isSource?: boolean;
  readonly brokenLines?: readonly number[];
  /** What shows the note to be true: from where heat starts to this file, each using the one before. */
  readonly chain?: readonly NodeId[];
}

/** An answer, and where its heat starts. */
export interface Scene extends Pick<LitMap, "operation" | "subject" | "answer"> {
  readonly graph: Graph;
  readonly seeds: readonly (readonly [NodeId, number])[];
  readonly remarks: readonly Remark[];
  readonly ok: boolean;
  readonly inconclusive?: true | undefined;
}

export const listNames = (nodes: readonly NodeDetails[] = []): string =>
  listSome(
    nodes.filter(({ kind }) => kind !== "file").map(({ name }) => name),
    MAX_NAMES,
  );

/** The node of this graph that an answer's details describe, or else its file's. */
export function nodeOf(graph: Graph, { file: path, name, kind }: NodeDetails): NodeId | undefined {
  if (kind === "anchor") return graph.named(name).find((node) => graph.kind(node) === kind);
  const file = graph.fileAt(path);
  if (file < 0) return undefined;
  return graph.symbolsOf(file).find((node) => graph.qualifiedName(node) === name) ?? graph.fileNode(file);
}
