import type { Orm, SchemaCall } from "../orm.ts";

const method = (names: string): RegExp => new RegExp(String.raw`\$\w+->(?<type>${names})\b`);
const TYPES = String.raw`\w*(?:[iI]nteger|[iI]ncrements|[tT]ext)|string|char|boolean|decimal|unsignedDecimal|double|float|date|dateTime(?:Tz)?|datetime|time(?:Tz)?|timestamp(?:Tz)?|year|enum|set|jsonb?|binary|uuid|ulid|foreign(?:Id|Uuid|Ulid)|ipAddress|macAddress|geometry|geography|vector`;
const TIMESTAMPS = ["created_at", "updated_at"];
const MORPHS = { column: [0], endings: ["_type", "_id"] };
const implying = (names: string, does: "add" | "remove", ...implied: string[]): SchemaCall => ({
  callee: method(names),
  does,
  column: [0],
  implied,
});
const SCHEMA = String.raw`\bSchema::(?:connection\([^)]*\)->)?`;

export const eloquent: Orm = {
  label: "Eloquent",
  family: "php",
  migrations: {
    mark: /\bSchema::/,
    calls: [
      { callee: new RegExp(String.raw`${SCHEMA}create\b`), does: "create", table: [0] },
      { callee: new RegExp(String.raw`${SCHEMA}table\b`), does: "open", table: [0] },
      { callee: new RegExp(String.raw`${SCHEMA}drop(?:IfExists)?\b`), does: "drop", table: [0] },
      { callee: new RegExp(String.raw`${SCHEMA}rename\b`), does: "rename", table: [0], to: [1] },
      { callee: /\bSchema::dropColumns\b/, does: "remove", table: [0], column: "all" },
      { callee: method(TYPES), does: "change", column: [0], when: /->change\(/ },
      { callee: method(TYPES), does: "add", column: [0] },
      { callee: method(String.raw`\w*[mM]orphs(?<!dropMorphs)`), does: "add", ...MORPHS },
      { callee: method("dropMorphs"), does: "remove", ...MORPHS },
      { callee: method("dropColumn|removeColumn|dropConstrainedForeignId"), does: "remove", column: "all" },
      { callee: method("renameColumn"), does: "rename-column", column: [0], to: [1] },
      { callee: method("foreignIdFor|addColumn|rename"), does: "unknown" },
      implying("id", "add", "id"),
      implying("timestamps(?:Tz)?|nullableTimestamps|datetimes", "add", ...TIMESTAMPS),
      implying("softDeletes(?:Tz)?", "add", "deleted_at"),
      implying("rememberToken", "add", "remember_token"),
      implying("dropTimestamps(?:Tz)?", "remove", ...TIMESTAMPS),
      implying("dropSoftDeletes(?:Tz)?", "remove", "deleted_at"),
      implying("dropRememberToken", "remove", "remember_token"),
    ],
  },
  models: {
    mark: /\bextends\s+(?:[\w\\]+\\)?(?:Model|Authenticatable|Pivot)\b/,
    isInherited: true,
    abstract: /\babstract\s+class\b/,
    table: /\$table\s*=\s*["'](\w+)/,
    naming: "snake-plural",
    words: ["table"],
  },
  queries: {
    writes:
      /\.(?:create\w*|forceCreate|firstOrCreate|update\w*|upsert|insert\w*|delete|forceDelete|destroy|truncate|increment|decrement|save)\(/,
    reads:
      /^\.(?:query|where\w*|find\w*|first\w*|all|get|with\w*|select|count|pluck|orderBy|latest|oldest|paginate|has)\(/,
    saves: /\$(?<row>\w+)\??->(?:save\w*|update\w*|delete|forceDelete|increment|decrement|touch|restore)\(/,
    own: {
      writes:
        /(?:\$this->|\b(?:self|static)::(?:query\(\)->)?)(?:save|update|delete|increment|decrement|\w*[cC]reate)\(/,
      reads: /\b(?:self|static)::(?:query|where\w*|find\w*)\(/,
    },
    hasCollections: true,
    filter: /(?:[wW]here\w*|orderBy)$/,
  },
};
