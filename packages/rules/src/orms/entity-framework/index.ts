import type { Orm } from "../orm.ts";

const COLUMN = { table: ["table", 1], column: ["name", 0] };

export const entityFramework: Orm = {
  label: "Entity Framework",
  family: "csharp",
  migrations: {
    mark: /\bMigrationBuilder\b/,
    calls: [
      { callee: /\.CreateTable\b/, does: "create", table: ["name", 0] },
      { callee: /@?\b(?<field>\w+)\s*=\s*\w+\.Column<(?<type>[^(]+)>/, does: "add", column: ["name"] },
      { callee: /\.DropTable\b/, does: "drop", table: ["name", 0] },
      { callee: /\.RenameTable\b/, does: "rename", table: ["name", 0], to: ["newName"], when: /newName:/ },
      { callee: /\.AddColumn<(?<type>[^(]+)>/, does: "add", ...COLUMN },
      { callee: /\.AlterColumn<(?<type>[^(]+)>/, does: "change", ...COLUMN },
      { callee: /\.DropColumn\b/, does: "remove", ...COLUMN },
      { callee: /\.RenameColumn\b/, does: "rename-column", ...COLUMN, to: ["newName", 2] },
    ],
  },
  models: {
    mark: /\[Table\(/,
    table: /\[Table\(\s*(?:"|nameof\()(\w+)/,
    naming: "same",
    registrations: [
      /\bEntity(?:TypeBuilder)?(?:<|\(")(?:\w+\.)*(?<model>\w+)[>"](?:(?!\bEntity(?:TypeBuilder)?[<(]|\bOwns(?:One|Many)\b)[^])*?\.ToTable\(\s*(?:"|nameof\()(?<table>\w+)/g,
      /\bDbSet<(?:\w+\.)*(?<model>\w+)>\??\s+(?<table>\w+)\s*(?:\{|=>)/g,
    ],
    words: ["ToTable", "DbSet", "DataAnnotations"],
    field: /\bpublic\b[^]*\b(?:set|init)\b/,
    columns: {
      none: /\bNotMapped\b|\bstatic\s|\b(?:I?List|ICollection|IEnumerable|HashSet)</,
      explicit: /\[Column\(\s*"(\w+)/,
    },
  },
  queries: {
    writes: /^\.(?:Add|Update|Remove|Delete|Insert|Attach|Save)\w*\(|\.Execute(?:Update|Delete)\w*\(/,
    reads: /^\.\w+\(/,
    handle: /(?:DbSet|Repository(?:Base)?|\bSet)<\s*$/,
    saves: /(?:[cC]ontext|ctx|[dD]b)\.(?:Add|Update|Remove)(?:Async)?\(\s*(?<row>\w+)\s*[,)]/,
    filter: /(?:Where|Any|First\w*|Single\w*)$/,
  },
};
