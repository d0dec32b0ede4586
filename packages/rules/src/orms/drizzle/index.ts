import type { Orm } from "../orm.ts";

/** Its migrations are SQL files. */
export const drizzle: Orm = {
  label: "Drizzle",
  family: "javascript",
  models: {
    mark: /=\s*(?:(?:pg|mysql|sqlite|singlestore|create)Table|\w+\.table)\(\s*["'`]/,
    naming: "same",
    words: ["drizzle"],
    calls: [
      { callee: /\b(?:\w+Table|\w+\.table)\b/, does: "create", table: [0] },
      {
        callee:
          /\b(?<field>\w+)\s*:\s*(?:\w+\.)?(?!(?:unique|uniqueIndex|index|primaryKey|foreignKey|check)\()(?<type>\w+)(?=\()/,
        does: "add",
        column: [0],
      },
      { callee: /\.\.\.\w+/, does: "unknown" },
    ],
  },
  queries: {
    writtenBy: /\.(?:insert|update|delete)\(\s*(?:\w+\.)?$/,
    readBy: /\.(?:from|\w+Join|\$count)\(\s*(?:\w+\.)?$|\.query\.$/,
    filter: /(?:where|eq|ne|gte?|lte?|inArray|isNull|isNotNull|like)$/,
  },
};
