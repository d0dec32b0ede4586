import type { Orm, SchemaCall } from "../orm.ts";
import type { Checkpoint } from "../sql/index.ts";

const TIMESTAMPS = ["created_at", "updated_at"];
const POLYMORPHIC = { when: /polymorphic(?::| =>) (?!false)/, endings: ["_id", "_type"] };
const KEY = { endings: ["_id"] };
const on = (callee: RegExp, does: SchemaCall["does"], more: Partial<SchemaCall> = {}): SchemaCall => ({
  callee,
  does,
  table: [0],
  column: [1],
  ...more,
});
const WRITES = String.raw`(?:create|update|update_all|update_columns?|update_attributes?|update_counters|destroy|destroy_all|destroy_by|delete|delete_all|delete_by|insert|insert_all|upsert|upsert_all|find_or_create_by|create_or_find_by|first_or_create|increment_counter|decrement_counter|touch|touch_all|save)!?(?![\w?])`;
const SAVES = String.raw`(?:(?:save|update|update_columns?|update_attributes?|destroy|delete|touch)!?|increment!|decrement!|toggle!)(?![\w?:])`;
const READS = String.raw`(?:where|find|find_by\w*|find_each|find_in_batches|find_or_initialize_by|find_sole_by|in_batches|all|first|last|take|count|sum|average|maximum|minimum|exists|any|none|pluck|pick|ids|select|order|reorder|group|limit|joins|left_joins|left_outer_joins|includes|preload|eager_load|distinct|unscoped|lock)\b`;

export const activeRecord: Orm = {
  label: "Active Record",
  family: "ruby",
  migrations: {
    mark: /ActiveRecord::(?:Migration|Schema)/,
    calls: [
      on(/\bcreate_table\b/, "create", { unless: /\bid(?::| =>) false|primary_key:/, implied: ["id"] }),
      on(/\bcreate_table\b/, "create"),
      on(/\bchange_table\b/, "open"),
      on(/\bdrop_table\b/, "drop"),
      on(/\brename_table\b/, "rename", { to: [1] }),
      on(/\badd_column\b/, "add"),
      on(/\bchange_column\b/, "change"),
      on(/\bchange_column_(?<type>null|default)\b/, "amend"),
      on(/\bremove_columns\b/, "remove", { column: "all" }),
      on(/\bremove_column\b/, "remove"),
      on(/\brename_column\b/, "rename-column", { to: [2] }),
      on(/\badd_timestamps\b/, "add", { column: [], implied: TIMESTAMPS }),
      on(/\bremove_timestamps\b/, "remove", { column: [], implied: TIMESTAMPS }),
      ...[POLYMORPHIC, KEY].flatMap((reference): SchemaCall[] => [
        on(/\badd_(?<type>reference|belongs_to)\b/, "add", reference),
        on(/\bremove_(?:reference|belongs_to)\b/, "remove", reference),
        { callee: /\b\w+\.(?<type>references|belongs_to)\b/, does: "add", column: "all", ...reference },
        { callee: /\b\w+\.remove_(?:references|belongs_to)\b/, does: "remove", column: "all", ...reference },
      ]),
      { callee: /\b\w+\.(?<type>timestamps)\b/, does: "add", implied: TIMESTAMPS },
      { callee: /\b\w+\.remove_timestamps\b/, does: "remove", implied: TIMESTAMPS },
      { callee: /\b\w+\.remove\b/, does: "remove", column: "all" },
      { callee: /\b\w+\.rename\b/, does: "rename-column", column: [0], to: [1] },
      { callee: /\b\w+\.change\b/, does: "change", column: [0] },
      { callee: /\b\w+\.change_(?<type>null|default)\b/, does: "amend", column: [0] },
      { callee: /\b\w+\.column\b/, does: "add", column: [0] },
      {
        callee: /\b(?:t|table)\.(?!index|foreign_key|\w*constraint|remove_|rename_|\w+\?)(?<type>\w+)/,
        does: "add",
        column: "all",
      },
    ],
  },
  models: {
    mark: /<\s*(?:::)?(?:ApplicationRecord|ActiveRecord::Base)\b/,
    isInherited: true,
    abstract: /\babstract_class\s*=\s*true|\bprimary_abstract_class\b/,
    sharesTable: /^/,
    table: /\bself\.table_name\s*=\s*[:"']([\w.]+)/,
    naming: "snake-plural",
    words: ["table_name"],
  },
  queries: {
    writes: new RegExp(String.raw`\.${WRITES}`),
    reads: new RegExp(String.raw`^\.${READS}`),
    saves: new RegExp(String.raw`(?<row>\w+)&?\.${SAVES}`),
    own: {
      writes: new RegExp(
        String.raw`(?<![\w.:@]|def )(?:self\.)?(?:${SAVES}|(?:create!?|update_all|delete_all)(?![\w:]))`,
      ),
      reads: /(?<![\w.:@]|def )(?:where|find_by\w*!?|pluck|joins|order)\(/,
    },
    defined: /\bscope\s*\(?:(\w+)/,
    hasCollections: true,
    filter: /(?:where|not|find_by|order)!?$/,
    hasBareFields: true,
  },
};

export const RAILS_SCHEMA: Checkpoint = {
  files: /\bdb\/(?:schema\.rb|structure\.sql)$/,
  folder: "db/migrate/",
  version: /(?:define\(:?version(?::| =>) |\(')(\d[\d_]+)/g,
  command: "bin/rails db:migrate",
};
