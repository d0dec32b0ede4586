import type { SchemaCall } from "../orm.ts";

/** Where migrations are kept, and how they are told apart. */
export const MIGRATION_FILES = {
  /** Source files in such a place may be migrations. Any `.sql` file may be one. */
  source: /migrat|(?:^|\/)(?:alembic|versions|evolutions|upgrades?)\/|(?:^|\/)db\/\w*schema\.rb$/i,
  /** The start of a file's or folder's name that gives its place in the order. */
  version: /^(?:[vVmB_]|Version|migration[-_])?\d/,
  /** Files that undo, test or repeat a migration. */
  other:
    /(?:^|[/._-])(?:down|undo|rollback|revert)\.sql$|(?:^|\/)(?:(?:down|undo|rollbacks?|revert|verify)\/|U[\d._]+__[^/]*$)|(?:\.Designer|ModelSnapshot)\.cs$/i,
  /** In a `.sql` file, the comments that start the half that undoes, and the half that does. */
  sqlDown:
    /^[ \t]*(?:--|#)[ \t/-]*(?:(?:\+goose |\+migrate |\+micrate |migrate:|!)?downs?(?: migration| notransaction| transaction:\w+)?[ \t-]*$|@undo\b|create above \/ drop below)/gim,
  sqlUp: /^[ \t]*(?:--|#)[ \t-]*(?:\+goose |\+migrate |\+micrate |migrate:|!)?ups?\b/gim,
  /** In source code, the start of a function, block or argument that undoes. */
  down: /\b(?:(?:def|func|fn|fun|function|void|Task|const|async)\s+(?:self\.)?(?:[dD]own(?:grade)?(?![a-z])|[rR]ollback|[rR]evert|backwards?|reverse_)|exports\.down\b|\w+\.down\s*(?:do\b|\{)|revert\s+do\b|(?:[dD]own|Rollback)\s*:|reverse_sql\s*=)|^[ \t]*(?:public\s+)?down\s*\(/gm,
} as const;

const helper = (verbs: string, does: SchemaCall["does"]): SchemaCall => ({
  callee: new RegExp(String.raw`\b(?:${verbs})_?[cC]olumn(?:_?[iI]f\w+)?(?=\()`),
  does,
  table: [0],
  column: [1],
  ...(does === "rename-column" && { to: [2] }),
  startsAtName: true,
  when: /["'`]/,
});

/** For migrations of no known tool. Most libraries, and a project's own helpers, take a table and then a column. */
export const COLUMN_HELPERS: readonly SchemaCall[] = [
  helper("[aA]dd", "add"),
  helper("[dD]rop|[rR]emove", "remove"),
  helper("[rR]ename", "rename-column"),
];

/** A file that holds the whole schema as it was after some migration. */
export interface Checkpoint {
  readonly files: RegExp;
  /** The folder of the migrations, as a replacement for what `files` fits. */
  readonly folder: string;
  /** The greatest of its groups is that migration's version. */
  readonly version: RegExp;
  /** What writes it. */
  readonly command: string;
}

const OPEN = String.raw`(?:[\x60"[]?\w+[\x60"\]]?\.)?[\x60"[]?`;

/** Each fits what stands before a table's name in a statement. */
export const SQL_ACCESS = {
  writes: new RegExp(
    String.raw`\b(?:(?:insert|replace|merge)\s+(?:or\s+\w+\s+|ignore\s+)?into|(?<update>update)(?:\s+or\s+\w+|\s+only)?|delete\s+from|truncate\s+table)\s+\\?${OPEN}$`,
    "i",
  ),
  reads: new RegExp(String.raw`\b(?<word>from|join|using)\s+(?:\w+(?:\s+(?:as\s+)?\w+)?\s*,\s*){0,4}\\?${OPEN}$`, "i"),
  /** Prose has "from orders" too, but none of this. */
  statement:
    /\bselect\s+(?:distinct\s|\*|\w+\(|[\w.`"\\]+\s*(?:,|as\s|from\s))|\bwhere\s+\(*[\w.`"]+\s*(?:[=<>!]|(?:not|in|is|like)\s)|\bjoin\s+\S+(?:\s+\w+){0,2}\s+(?:on|using)\b|\bset\s+[\w.`"\\]+\s*=|\binto\s+\S+\s*(?:\(|values\b|select\b)|^\s*delete\s+from\s+\S+\s*$/i,
} as const;
