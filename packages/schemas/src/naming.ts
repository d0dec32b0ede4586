import type { ColumnNames, Naming } from "@fovea/rules";
import { wordsOfName } from "@fovea/search";
import pluralize from "pluralize";

export const snakeCase = (name: string): string => wordsOfName(name).join("_").toLowerCase();
export const singularOf = (name: string): string => pluralize.singular(snakeCase(name));
export const pluralOf = (name: string): string => pluralize.plural(snakeCase(name));

/** The table of a model that names none. `path` is of the model's file or of a migration. */
export function defaultTable(naming: Naming, name: string, path: string): string {
  switch (naming) {
    case "same":
      return name;
    case "lower":
      return name.toLowerCase();
    case "snake":
      return snakeCase(name);
    case "snake-plural":
      return pluralOf(name);
    case "app-prefixed": {
      const folders = path.split("/").slice(0, -1);
      const inside = folders.findLastIndex((folder) => folder === "models" || folder === "migrations");
      return [folders.at(inside > 0 ? inside - 1 : -1), name.toLowerCase()].filter(Boolean).join("_");
    }
  }
}

/** The column that a field is stored in, if any. */
export function columnOfField(field: string, declaration: string, names: ColumnNames = {}): string | undefined {
  if (names.none?.test(declaration)) return undefined;
  return names.explicit?.exec(declaration)?.[1] ?? (names.reference?.test(declaration) ? `${field}_id` : field);
}
