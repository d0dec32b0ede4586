import { hashText, ZoneReader } from "@fovea/model";
import { groupBy } from "../group.ts";
import type { Doubt, Edge, Graph } from "../store/graph.ts";
import type { FileId, NodeId } from "../store/ids.ts";
import { blockOf, rowsWith } from "../store/tables.ts";
import { EVIDENCE, UNLINKED_KINDS, type UnlinkedKind } from "../store/vocabulary.ts";

export interface UnlinkedName {
  readonly file: FileId;
  readonly kind: UnlinkedKind;
  readonly line: number;
  readonly lastLine: number;
}

/** All that linking learnt of one name in one file. */
export interface NameEvidence {
  readonly definitions: readonly NodeId[];
  /** Those that lead to a definition of that name, and those that import a file. */
  readonly edges: readonly Edge[];
  readonly doubts: readonly Doubt[];
  readonly unlinked: readonly UnlinkedName[];
  readonly zones: ZoneReader;
}

/** Gives the evidence for each file that is asked for. Needs the graph's `search` part. */
export function evidenceAbout(graph: Graph, name: string): (file: FileId) => NameEvidence {
  const { edges, unlinked, zones } = graph.tables;
  const named = new Set(graph.named(name));
  const definitions = groupBy([...named], (node) => graph.fileOf(node));
  const doubts = groupBy(graph.doubtsAbout(name), ({ file }) => file);
  const others = groupBy(rowsWith(unlinked.name, hashText(name)), (row) => blockOf(unlinked.at, row));
  const isFileImport = (row: number): boolean =>
    graph.kind(edges.to[row]!) === "file" && EVIDENCE[edges.evidence[row]!] !== "convention";
  return (file) => {
    const leading: Edge[] = [];
    for (let row = edges.at[file]!; row < edges.at[file + 1]!; row++)
      if (named.has(edges.to[row]!) || isFileImport(row)) leading.push(graph.edge(row));
    return {
      definitions: definitions.get(file) ?? [],
      edges: leading,
      doubts: doubts.get(file) ?? [],
      unlinked: (others.get(file) ?? []).map((row) => ({
        file,
        kind: UNLINKED_KINDS[unlinked.kind[row]!]!,
        line: unlinked.line[row]!,
        lastLine: unlinked.lastLine[row]!,
      })),
      zones: new ZoneReader(zones.byte.subarray(zones.at[file], zones.at[file + 1])),
    };
  };
}
