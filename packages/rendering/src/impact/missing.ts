import type { Graph } from "@fovea/graph";
import type { Assessment, Comparison, Omission, SharedHistory } from "@fovea/impact";
import { roleOfPath } from "@fovea/rules";
import { type Exists, generatorAround, generatorsOf } from "../answers/commands.ts";
import { nameOf, pathOf, rangeOf } from "../answers/phrases.ts";
import { listSome } from "../text/count.ts";
import { showPath } from "../text/escape.ts";
import { describeLack, type Missing } from "./lacks.ts";

export const describeHistory = ({ source, together, of }: SharedHistory, namesSource: boolean): string =>
  `in ${together} of ${of === 1 ? "1 commit" : `${of} commits`}${namesSource ? ` of ${showPath(source)}` : ""}`;

function describeOmission(graph: Graph, omission: Omission, exists: Exists): Missing {
  switch (omission.is) {
    case "sibling": {
      const { node, contract, changed } = omission;
      const others = listSome(
        changed.map((other) => rangeOf(graph, other)),
        2,
      );
      const reason = `also implements ${nameOf(graph, contract)}, changed in ${others}`;
      return { path: graph.pathOf(node), place: rangeOf(graph, node), reason };
    }
    case "generated": {
      const { file, source, lacks } = omission;
      const generators = generatorsOf(graph, exists).filter(({ from }) => from === graph.language(source));
      const command = (generatorAround(generators, graph.paths[file]!) ?? generators[0])?.command;
      const evidence = lacks === undefined ? "which changed" : `and has no ${nameOf(graph, lacks)}`;
      const reason = `generated from ${pathOf(graph, source)}, ${evidence}${command ? `; run \`${command}\`` : ""}`;
      return { path: graph.paths[file]!, place: pathOf(graph, file), reason };
    }
    case "checkpoint": {
      const { file, migration, command } = omission;
      const reason = `is from before the new ${pathOf(graph, migration)}; run \`${command}\``;
      return { path: graph.paths[file]!, place: pathOf(graph, file), reason };
    }
    case "twin": {
      const { folder, file, paired, of, isLatest } = omission;
      const reason = `no twin of the new ${pathOf(graph, file)}; ${paired} of ${isLatest ? `the last ${of}` : `${of} earlier`} files have one`;
      return { path: `${folder}/`, place: showPath(`${folder}/`), reason };
    }
  }
}

/** The evidence of the code first. History adds to it, or names a file that nothing else has. */
export function describeMissing(
  comparison: Comparison,
  { omissions, lacks, forgotten, exists }: Assessment,
): Missing[] {
  const { after, breaks } = comparison;
  const missing = [
    ...omissions.map((omission) => describeOmission(after, omission, exists)),
    ...lacks.flatMap(describeLack),
  ];
  const broken = new Set(breaks.map(({ file }) => after.paths[file]));
  for (const expectation of forgotten) {
    const { path } = expectation;
    const at = missing.findIndex((other) => other.path === path);
    if (at >= 0)
      missing[at] = { ...missing[at]!, reason: `${missing[at]!.reason}; ${describeHistory(expectation, false)}` };
    else if (!broken.has(path) && roleOfPath(path) !== "vendored")
      missing.push({ path, place: showPath(path), reason: `changed ${describeHistory(expectation, true)}` });
  }
  return missing;
}
