/** Calls that take a table's name as a string, in Squirrel, Kysely, Knex, Laravel, GORM, Supabase and the like. */
export const QUERY_BUILDERS = {
  /** Fit the code before the string. */
  writes:
    /\b(?:(?:insert|replace|merge)_?into|delete_?from|update_?table)\(\s*$|\b(?:Insert|Update|Delete|Replace)\(\s*$/i,
  reads: /\b(?:(?:select_?)?from|(?:left|right|inner|full|cross)?_?(?:outer_?)?join|table|knex|trx)\(\s*$/i,
  /** Fits the chain after one of the latter, if it writes after all. */
  writingChain: /^\)(?:\.\w+\(\))*\.(?:insert|update|upsert|delete|del|create|save|truncate|increment|decrement)\w*\(/i,
  /** A query whose table is in a variable, and a word that its file holds. */
  computed: /\b(?:insert|update|delete|from|insert_?into|delete_?from|select_?from)\([\w.]*table_?name\b/gi,
  computedWord: "tableName",
  /** These have the same names, and no tables. */
  others:
    /(?:\b(?:Array|Buffer|String|Path|PathBuf|Uri|path|filepath|strings|Schema|schema|sa|sqlalchemy)(?:\.|::)\w+|(?<![.\w])Table|[A-Z]\w*::from|["'`]\.join)\(\s*$/,
  /** A bare `update` or `delete` is a query only in a statement that has one of these. */
  clause: /\.(?:where|set|set_?map|columns|values|select|exec\w*)\(/i,
  ambiguous: /\b(?:insert|update|delete|replace)\(\s*$/i,
} as const;
