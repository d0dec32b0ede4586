import type { DiscoveredFile } from "@fovea/discovery";
import type { Graph } from "@fovea/graph";

/** The stamp that each file of a generation had when it was read; 0 where it must be read again. */
export interface Stamps {
  readonly generation: string;
  readonly stamps: readonly number[];
  /** The key of the rules file. */
  readonly rules: string;
  /** When to try again the rules whose scan was killed or ran out of time. */
  readonly retryRulesAt?: number | undefined;
}

export function stampsOf(graph: Graph, read: readonly DiscoveredFile[]): number[] {
  // A file that went or changed while its lost facts were learnt again leaves stamps that fit no graph.
  const isAligned = graph.fileCount === read.length;
  const { faults } = graph.data.files;
  return read.map(({ stamp, recent }, file) =>
    recent || !isAligned || faults[file]?.reason === "parser-failed" ? 0 : stamp,
  );
}
