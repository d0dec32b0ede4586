import type { Orm } from "../orm.ts";

/** Its migrations are SQL files, and its queries are linked as those of a generated client. */
export const prisma: Orm = {
  label: "Prisma",
  family: "prisma",
  models: {
    mark: /^\s*(?:model|view)\s/,
    table: /@@map\(\s*(?:name:\s*)?"([^"]+)"/,
    naming: "same",
    words: ["map"],
    field: /^/,
    columns: { explicit: /@map\(\s*(?:name:\s*)?"([^"]+)"/ },
  },
};
