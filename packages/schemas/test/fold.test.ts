import { extractRepositories } from "@fovea/extraction/testing";
import { expect, it } from "vitest";
import { tableNamed } from "../src/index.ts";
import { opened } from "./check.ts";

const columnsOf = (files: Parameters<typeof opened>[0]) =>
  opened(files).run((sources) => tableNamed(sources, "orders"))!.versions[0].shape.columns;

it("keeps a column's definition up to date", async () => {
  const sql = `
    CREATE TABLE orders (a varchar(8) NOT NULL DEFAULT 'x', b int DEFAULT now() UNIQUE, c int COMMENT 'old');
    ALTER TABLE orders ALTER COLUMN a TYPE text USING a::text, ALTER a DROP NOT NULL;
    ALTER TABLE orders ALTER b SET DEFAULT 3, ALTER b SET NOT NULL;
    ALTER TABLE orders MODIFY c bigint NULL AFTER b;`;
  const [files] = await extractRepositories([{ "1.sql": sql }]);
  expect(columnsOf(files).map(({ definition }) => definition)).toEqual([
    "text DEFAULT 'x'",
    "int UNIQUE DEFAULT 3 NOT NULL",
    "bigint NULL",
  ]);
});

it("ends with the columns that random migrations leave, whatever their halves undo", async () => {
  let seed = 7;
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const histories = Array.from({ length: 30 }, () => {
    let columns = ["id"];
    const files: Record<string, string> = { "db/0.sql": "CREATE TABLE orders (id int);" };
    for (let step = 1; step < 14; step++) {
      const [old, name] = [columns[below(columns.length)], `c${step}`];
      const kept = columns.filter((one) => one !== old);
      const choices: [string, string[]][] = [
        [`ALTER TABLE orders ADD COLUMN ${name} int`, [...columns, name]],
        [`alter table "orders" rename ${old} to ${name}`, columns.map((one) => (one === old ? name : one))],
        [`ALTER TABLE orders DROP ${old}, ADD ${name} int`, [...kept, name]],
        [
          `ALTER TABLE orders RENAME TO old; CREATE TABLE orders (${[name, ...kept].join(" int, ")} int); DROP TABLE old`,
          [name, ...kept],
        ],
      ];
      const [sql, after] = choices[below(choices.length)];
      files[`db/${step}.sql`] = `-- migrate:up\n${sql};\n-- migrate:down\nDROP TABLE orders;`;
      columns = after;
    }
    return { files, columns };
  });
  const extracted = await extractRepositories(histories.map(({ files }) => files));
  expect(extracted.map((files) => columnsOf(files).map(({ name }) => name))).toEqual(
    histories.map(({ columns }) => columns),
  );
});
