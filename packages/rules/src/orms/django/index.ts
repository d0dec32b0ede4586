import type { ColumnNames, Orm } from "../orm.ts";

const columns: ColumnNames = {
  none: /ManyToManyField|Generic(?:ForeignKey|Relation)/,
  explicit: /\bdb_column\s*=\s*["'](\w+)/,
  reference: /(?:ForeignKey|OneToOneField)\(/,
  noise:
    /\b(?:blank|serialize|auto_created|verbose_name|help_text|related_name|editable|choices|validators)=(?:"[^"]*"|'[^']*'|\[[^\]]*\]|[\w.]+)(?:, )?/g,
};
const FIELD = { table: [0, "model_name"], column: [1, "name"] };

export const djangoModels: Orm = {
  label: "Django",
  family: "python",
  migrations: {
    mark: /\bmigrations\.Migration\b/,
    naming: "app-prefixed",
    columns,
    calls: [
      { callee: /\bCreateModel\b/, does: "create", table: [0, "name"], unless: /["']proxy["']:\s*True/ },
      { callee: /[[,]\s*(?=\(\s*["'])/, does: "add", column: [0], when: /^[^,]*,?[^,]*,\s*[\w.]+\(/ },
      { callee: /\bDeleteModel\b/, does: "drop", table: [0, "name"] },
      { callee: /\bRenameModel\b/, does: "rename", table: [0, "old_name"], to: [1, "new_name"] },
      { callee: /\bAddField\b/, does: "add", ...FIELD },
      { callee: /\bAlterField\b/, does: "change", ...FIELD },
      { callee: /\bRemoveField\b/, does: "remove", ...FIELD },
      { callee: /\bRenameField\b/, does: "rename-column", ...FIELD, column: [1, "old_name"], to: [2, "new_name"] },
    ],
  },
  models: {
    mark: /^\s*class\s+\w+\([^)]*\b(?:models\.Model|Abstract(?:Base)?User|TimeStampedModel|MPTTModel)\b|^\s*class\s+\w+\(Model\)[^]*\bmodels\.\w+\(/m,
    isInherited: true,
    abstract: /\babstract\s*=\s*True/,
    sharesTable: /\bproxy\s*=\s*True/,
    table: /\bdb_table\s*=\s*["']([\w.]+)/,
    naming: "app-prefixed",
    words: ["db_table"],
    field: /=\s*[\w.]*(?:Field|ForeignKey)\(/,
    columns,
  },
  queries: {
    writes:
      /^\.\w+.*\.a?(?:create|update|delete|bulk_create|bulk_update|get_or_create|update_or_create|create_user)\(|^\(\)\.a?save\(/,
    reads: /^\.(?:\w*objects|_default_manager)\b|^\.\w+\.(?:all|filter|get|exclude)\(/,
    readBy: /\ba?get_(?:object|list)_or_404\(\s*$/,
    savedBy: /\bmodel\s*=\s*(?:\w+\.)?$/,
    saves: /(?<row>\w+)\.a?(?:save|delete)\(/,
    own: { writes: /(?:\bself|\bsuper\([\w, ]*\))\.a?(?:save|delete)\(/ },
    filter: /(?:filter|exclude|Q|F)$/,
  },
};
