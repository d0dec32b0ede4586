import type { Orm, Queries, SchemaCall } from "../orm.ts";

const COLUMN: SchemaCall = { callee: /\b(?:\w+\.)?Column\b/, does: "add", column: [0, "name"] };
const TABLE = [0, "table_name"];
const RENAMES = { when: /\bnew_column_name\b/, to: ["new_column_name"] };
const NAMED = /\b(?:Column|mapped_column)\(\s*(?:name\s*=\s*)?["'](\w+)/;

const queries: Queries = {
  writes: /^(?:\.query\b|\)).*\.(?:update|delete)\(|^(?:\.__table__)?\.(?:insert|update|delete)\(/,
  reads: /^\.(?:query|select)\b/,
  writtenBy: /\b(?:insert|update|delete|add|merge|bulk_(?:insert|update)_mappings)\(\s*(?:\w+\.)?$/,
  readBy: /\b(?:select|query|get|get_one|get_or_404|join|outerjoin|select_from)\(\s*(?:[\w.]+,\s*)*(?:\w+\.)?$/,
  saves: /(?:session|db|Session)\.(?:add|delete|merge)\(\s*(?<row>\w+)\s*\)/,
  filter: /(?:where|filter|filter_by|col)$/,
};

export const sqlAlchemy: Orm = {
  label: "SQLAlchemy",
  family: "python",
  migrations: {
    mark: /\balembic\b/,
    revisions: { own: /^revision\b[^=\n]*=(.*)/m, earlier: /^down_revision\b[^=\n]*=(\s*\([^)]*|.*)/m },
    calls: [
      { callee: /\bop\.create_table\b/, does: "create", table: TABLE },
      { callee: /\bop\.(?:batch_alter_table|add_column)\b/, does: "open", table: TABLE },
      COLUMN,
      { callee: /\bop\.drop_table\b/, does: "drop", table: TABLE },
      { callee: /\bop\.rename_table\b/, does: "rename", table: [0, "old_table_name"], to: [1, "new_table_name"] },
      { callee: /\bop\.drop_column\b/, does: "remove", table: TABLE, column: [1, "column_name"] },
      { callee: /\bop\.alter_column\b/, does: "rename-column", table: TABLE, column: [1, "column_name"], ...RENAMES },
      { callee: /\bop\.alter_column\b/, does: "amend", table: TABLE, column: [1, "column_name"] },
      { callee: /\bbatch\w*\.drop_column\b/, does: "remove", column: [0, "column_name"] },
      { callee: /\bbatch\w*\.alter_column\b/, does: "rename-column", column: [0, "column_name"], ...RENAMES },
      { callee: /\bbatch\w*\.alter_column\b/, does: "amend", column: [0, "column_name"] },
    ],
  },
  models: {
    mark: /^\s*__tablename__\s*[:=]|^\s*class\s+\w+\([^)]*\bdb\.Model\b/m,
    isInherited: true,
    abstract: /\b__abstract__\s*=\s*True/,
    sharesTable: /^/,
    table: /\b__tablename__\b[^=\n]*=\s*["'](\w+)/,
    naming: "snake",
    words: ["__tablename__"],
    field: /\b(?:Column|mapped_column)\(|\bMapped\[/,
    columns: { none: /\b(?:relationship|column_property)\(/, explicit: NAMED },
  },
  queries,
};

export const sqlModel: Orm = {
  label: "SQLModel",
  family: "python",
  models: {
    mark: /^\s*class\s+\w+\([^)]*\btable\s*=\s*True/m,
    table: sqlAlchemy.models!.table!,
    naming: "lower",
    words: ["__tablename__"],
    field: /^\s*[a-zA-Z]\w*\s*:/,
    columns: { none: /\bRelationship\(|\bClassVar\b/, explicit: NAMED },
  },
  queries,
};

export const sqlAlchemyCore: Orm = {
  label: "SQLAlchemy",
  family: "python",
  models: {
    mark: /=\s*(?:\w+\.)?Table\(\s*["'][^]*\bColumn\(/,
    naming: "same",
    words: ["Column"],
    calls: [{ callee: /\bTable\b/, does: "create", table: [0] }, COLUMN],
  },
  queries,
};
