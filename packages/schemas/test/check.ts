import type { ExtractedFile } from "@fovea/extraction/testing";
import { linkFiles } from "@fovea/graph";
import { type Reading, Sources, type Table } from "../src/index.ts";

/** A repository's graph, with a way to run work that reads its files. */
export function opened(files: readonly ExtractedFile[]) {
  const graph = linkFiles(files);
  const run = <Result>(work: (sources: Sources) => Reading<Result>) => {
    const steps = work(new Sources(graph));
    let step = steps.next(new Map());
    while (!step.done) step = steps.next(new Map(step.value.map((file) => [file, files[file].text.split("\n")])));
    return step.value;
  };
  return { graph, run };
}

/** The columns of each version of a table, as a case writes them. */
export const shapesOf = ({ versions, models }: Table) =>
  versions.length === 0
    ? [models[0].columns.map(({ name }) => name).join(" ")]
    : versions.map(({ shape, removed }) =>
        shape.gone
          ? "gone"
          : [
              ...shape.columns.map(({ name }) => name),
              ...removed.map(({ name, to }) => `-${name}${to ? `→${to}` : ""}`),
            ].join(" "),
      );
