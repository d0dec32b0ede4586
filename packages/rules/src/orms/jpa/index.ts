import type { Orm } from "../orm.ts";

/** The value of `name`, which may be quoted once more for the database. */
const named = (annotations: string): RegExp =>
  new RegExp(
    String.raw`@(?:\w+[.:])*(?:${annotations})\((?:(?:[^()]|\([^()]*\))*?,)??\s*name\s*=\s*"(?:\x60|\\")?(\w+)`,
  );

export const jpa: Orm = {
  label: "JPA",
  family: "jvm",
  models: {
    mark: /@(?:\w+\.)*Entity\b/,
    sharesTable: /^/,
    table: named("Table"),
    naming: "snake",
    words: ["Table"],
    field: /^/,
    columns: {
      none: /@(?:Transient|OneToMany|ManyToMany|ElementCollection|Embedded|EmbeddedId|Formula)\b|\bmappedBy\b|\b(?:static|transient)\s/,
      explicit: named("Column|JoinColumn"),
      reference: /@(?:ManyToOne|OneToOne)\b/,
    },
  },
  queries: {
    writes: /^\.(?:save|delete|remove|update|insert|persist)\w*\(/,
    reads: /^\.(?:find|get|read|query|search|stream|count|exists|list|load)\w*\(/,
    readBy: /\.(?:find|getReference|from)\(\s*$|\.create(?:Named)?Query\(.*,\s*$/,
    handle: /(?:Repository|Dao)<\s*$/,
    writingMethod: /@Modifying\b/,
    saves: /(?:\bem|[mM]anager|[sS]ession(?:\(\))?)\.(?:persist|merge|remove|save|saveOrUpdate)\(\s*(?<row>\w+)\s*\)/,
  },
};
