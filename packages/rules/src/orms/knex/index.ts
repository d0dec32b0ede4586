import type { Orm } from "../orm.ts";

const COLUMN =
  /\b\w+\.(?<type>(?:big|tiny|small|medium)?(?:[iI]ncrements|[iI]nteger|int)|string|text|float|double|decimal|boolean|date|date[tT]ime|time|timestamp|binary|enum?|jsonb?|uuid|specificType)(?=\()/;
const TIMESTAMPS = ["created_at", "updated_at"];

export const knex: Orm = {
  label: "Knex",
  family: "javascript",
  migrations: {
    mark: /\bknex\b/i,
    calls: [
      { callee: /\.createTable(?:IfNotExists)?\b/, does: "create", table: [0] },
      { callee: /\.(?:alterTable|table)\b/, does: "open", table: [0], when: /=>|function/ },
      { callee: /\.dropTable(?:IfExists)?\b/, does: "drop", table: [0] },
      { callee: /\.renameTable\b/, does: "rename", table: [0], to: [1] },
      { callee: /\b\w+\.(?<type>increments)(?=\(\))/, does: "add", implied: ["id"] },
      { callee: COLUMN, does: "change", column: [0], when: /\.alter\(/ },
      { callee: COLUMN, does: "add", column: [0] },
      { callee: /\b\w+\.(?<type>timestamps)\b/, does: "add", implied: TIMESTAMPS },
      { callee: /\b\w+\.dropTimestamps\b/, does: "remove", implied: TIMESTAMPS },
      { callee: /\b\w+\.dropColumns?\b/, does: "remove", column: "all" },
      { callee: /\b\w+\.renameColumn\b/, does: "rename-column", column: [0], to: [1] },
    ],
  },
};
