import { type Graph, rankOfRole } from "@fovea/graph";
import type { FileRole } from "@fovea/model";
import { roleOfPath } from "@fovea/rules";
import type { TextLine } from "./occurrence.ts";

type InFile = Pick<TextLine, "path" | "file">;

const TRANSLATIONS =
  /\.(?:pot?|xlf|xliff|arb|strings|ftl)$|(?:^|\/)(?:_?locales?|i18n|l10n|langs?|translations?)\/.*\.(?:json|ya?ml|properties|php|toml|xml|resx)$/i;

const MIGRATION = /migrat[^/]*\/(?:[^/]+\/)*v?\d{3}|alembic\/versions\//i;

/** What a listed file is for, whether the graph has it or not. */
export const roleOfText = (graph: Graph, { path, file }: InFile): FileRole =>
  file < 0 ? roleOfPath(path) : graph.role(file);

export const isTranslation = (path: string): boolean => TRANSLATIONS.test(path);

/** By its path alone, so that it holds for a file of any kind. Such a file records the past, and is not edited. */
export const isNumberedMigration = (path: string): boolean => MIGRATION.test(path);

/** Files that nobody edits by hand, or that say the same many times over. */
export const isBulk = (graph: Graph, line: InFile): boolean =>
  isTranslation(line.path) || ["generated", "vendored"].includes(roleOfText(graph, line));

/** Production code first. The sort must be stable, to keep a file's lines together and in order. */
export function byImportance(graph: Graph): (a: InFile, b: InFile) => number {
  const ranks = new Map<string, number>();
  const rankOf = (line: InFile): number => {
    if (!ranks.has(line.path))
      ranks.set(line.path, rankOfRole(isTranslation(line.path) ? "docs" : roleOfText(graph, line)));
    return ranks.get(line.path)!;
  };
  return (a, b) => rankOf(a) - rankOf(b);
}
