import { baseOf, familyOf, type FileId, folderOf, type Graph, groupBy } from "@fovea/graph";
import { CHECKPOINTS, MIGRATION_FILES, type Migrations, ORMS, packOf } from "@fovea/rules";
import type { Code } from "../code.ts";

/** Files that are applied one after the other to one database. */
export interface Series {
  /** Their folder, or the path of a file that stands alone. */
  readonly path: string;
  readonly files: readonly FileId[];
}

const isInSeries = (path: string): boolean =>
  [baseOf(path), baseOf(folderOf(path))].some((name) => MIGRATION_FILES.version.test(name)) ||
  (!path.endsWith(".sql") && /^(?:versions|migrate|migrations)$/i.test(baseOf(folderOf(path))));

/** `db/0.2/01_roles.sql` and `db/0.3/01_tags.sql` are both of `db`. */
function seriesPathOf(path: string): string {
  const checkpoint = CHECKPOINTS.find(({ files }) => files.test(path));
  if (checkpoint) return path.replace(checkpoint.files, checkpoint.folder);
  if (!isInSeries(path)) return path;
  let folder = folderOf(path);
  while (MIGRATION_FILES.version.test(baseOf(folder))) folder = folderOf(folder);
  return `${folder || "."}/`;
}

export const isOwnCode = (graph: Graph, file: FileId): boolean =>
  !["test", "fixture", "vendored", "docs"].includes(graph.role(file));

/** Whether a file lies where migrations do. It may undo one, or hold only queries. */
export const mayMigrate = (graph: Graph, file: FileId): boolean =>
  graph.language(file) === "sql" || (MIGRATION_FILES.source.test(graph.paths[file]!) && !!packOf(graph.language(file)));

/** Whether a file is a step in a database's history, or a part of one. */
export const isMigration = (graph: Graph, file: FileId): boolean =>
  mayMigrate(graph, file) &&
  (seriesPathOf(graph.paths[file]!).endsWith("/") || MIGRATION_FILES.other.test(graph.paths[file]!));

export const allSeries = (graph: Graph): Series[] =>
  graph.derived("series", () => {
    const files = [...graph.paths.keys()].filter(
      (file) =>
        mayMigrate(graph, file) &&
        !MIGRATION_FILES.other.test(graph.paths[file]!) &&
        (graph.language(file) === "sql" ? graph.role(file) !== "vendored" : isOwnCode(graph, file)),
    );
    return Array.from(
      groupBy(files, (file) => seriesPathOf(graph.paths[file]!)),
      ([path, held]) => ({ path, files: held }),
    );
  });

/** The tool that a migration is written for. */
export const styleOf = (graph: Graph, { file, plain }: Code): Migrations | undefined =>
  ORMS.find(({ family, migrations }) => family === familyOf(graph, file) && migrations?.mark.test(plain))?.migrations;

/** Numbers count by their value. `V1__a` comes before `V1_1__b`, and both before `V2__c`. */
const orderKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/__|\//g, " ")
    .replace(/\d+/g, (digits) => digits.padStart(24, "0"));

/** The files of a series in the order in which they are applied. */
export function inOrder(graph: Graph, series: Series, files: readonly Code[]): Code[] {
  const keyOf = (code: Code): string => {
    const path = graph.paths[code.file]!;
    const checkpoint = CHECKPOINTS.find((one) => one.files.test(path));
    if (!checkpoint) return orderKey(path.slice(series.path === "./" ? 0 : series.path.length));
    const versions = Array.from(code.plain.matchAll(checkpoint.version), (found) =>
      orderKey(found[1]!.replaceAll("_", "")),
    );
    return `${versions.sort().at(-1) ?? ""}~`;
  };
  const byName = files
    .map((code) => ({ code, key: keyOf(code) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ code }) => code);
  return byRevision(graph, byName);
}

export const isCheckpoint = (graph: Graph, file: FileId): boolean =>
  CHECKPOINTS.some(({ files }) => files.test(graph.paths[file]!));

/** Each file after those that it says come before it. */
function byRevision(graph: Graph, files: readonly Code[]): Code[] {
  const idsIn = (code: Code, part: "own" | "earlier"): string[] =>
    styleOf(graph, code)
      ?.revisions?.[part].exec(code.plain)?.[1]
      ?.match(/(?<=["'])[\w.-]+(?=["'])/g) ?? [];
  const byId = new Map(files.flatMap((code) => idsIn(code, "own").map((id) => [id, code] as const)));
  const [ordered, seen] = [new Set<Code>(), new Set<Code>()];
  for (const stack = files.toReversed(); stack.length > 0;) {
    const code = stack.at(-1)!;
    if (seen.has(code)) ordered.add(stack.pop()!);
    else
      stack.push(
        ...idsIn(code, "earlier")
          .flatMap((id) => byId.get(id) ?? [])
          .filter((one) => !seen.has(one)),
      );
    seen.add(code);
  }
  return [...ordered];
}
