import { expect, it } from "vitest";
import { filesOf, project } from "../fixture.ts";

const CLUB = filesOf(`
  --- db/001_init.sql
  CREATE TABLE members (id int, nick text, fax text);
  CREATE TABLE guests (id int);
  --- db/002_city.sql
  ALTER TABLE members DROP COLUMN fax;
  ALTER TABLE members RENAME nick TO handle;
  ALTER TABLE members ADD COLUMN city text NOT NULL;
  DROP TABLE guests;
  --- repo.py
  def move(db):
      db.execute("UPDATE members SET city = ?")

  def listing(db):
      db.execute("SELECT nick FROM members")

  def press(db):
      listing(db)
      move(db)
  --- backup.conf
  keep = members`);

it("gives a table's shape today, its writers, its readers, and every other line with its name", async () => {
  expect(await project(CLUB).focus("members")).toMatchInlineSnapshot(`
    "table members, as it is today
    in db/ (2 files): defined at db/001_init.sql:1 · last changed at db/002_city.sql:3
      columns: id int; handle text; city text NOT NULL
      dropped: fax db/002_city.sql:1
      renamed: nick → handle db/002_city.sql:2
    writers: 1 site found
      repo.py:2  move  db.execute("UPDATE members SET city = ?")
    readers: 1 site found
      repo.py:5  listing  db.execute("SELECT nick FROM members")
    other uses of the name: 1 site (1 in text), all listed
      in text:
        backup.conf:1  keep = members
    in migrations and schema files (4 lines: db/001_init.sql, db/002_city.sql)
    nothing else holds the name"
  `);
});

it("says how a column or a table went, and what still uses it", async () => {
  const { focus } = project(CLUB);
  expect(await focus("nick")).toMatchInlineSnapshot(`
    "column members.nick no longer exists
      renamed to handle at db/002_city.sql:2
    writers: none found
    readers: 1 site found
      repo.py:5  listing  db.execute("SELECT nick FROM members")
    in migrations and schema files (2 lines: db/001_init.sql, db/002_city.sql)
    nothing else holds the name"
  `);
  expect(await focus("members.fax")).toContain("column members.fax no longer exists\n  dropped at db/002_city.sql:1");
  expect(await focus("members.handle")).toContain("called nick until db/002_city.sql:2");
  expect(await focus("guests")).toContain("table guests no longer exists");
});

it("ends a path at a writer, if one is reached", async () => {
  const { focus } = project(CLUB);
  expect(await focus("press -> members", { brief: true })).toMatchInlineSnapshot(`
    "press → table members: best path
    1 repo.py:7-9  press  :9
    2 repo.py:1-2  move
    3 repo.py:2  writes table members"
  `);
  expect(await focus("listing -> members")).toContain("repo.py:5  reads table members");
  expect(await focus("listing -> members.city")).toContain(
    "No resolved path to the 1 definition found to write or read",
  );
});

it("answers the same for files with CRLF and a BOM", async () => {
  const saved = Object.entries(CLUB).map(([path, text]) => [path, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
  expect(await project(Object.fromEntries(saved)).focus("members")).toBe(await project(CLUB).focus("members"));
});

it("names a malformed migration and a computed name, and applies the rest", async () => {
  const text = await project({
    ...CLUB,
    "db/003_bad.sql": "INSERT INTO members VALUES ('open);",
    "db/004_age.sql": "ALTER TABLE members ADD age int;\nALTER TABLE ${name} ADD x int;",
  }).focus("members");
  expect(text).toContain("age int");
  expect(text).toContain(
    "not read in full, so the columns may differ: db/003_bad.sql (line 1: a string is not closed)",
  );
  expect(text).toContain("not followed, as a name or the columns are computed: db/004_age.sql:2");
});

it("leaves a function and a model their own answers, and points to the table", async () => {
  const { focus } = project(`
    --- db/schema.sql
    CREATE TABLE orders (id int);
    --- models.py
    class Order(Base):
        __tablename__ = "orders"
        id = Column(Integer)
        note = Column(Text)
    def orders():
        pass`);
  expect(await focus("orders")).toMatch(/^models\.py:5-6[^]*also the table orders/);
  expect(await focus("Order")).toMatch(/^models\.py:1-4[^]*model of table orders/);
  expect(await focus("table orders")).toContain("? in Order, and in no migration: note");
  expect(await focus("Order.note")).toContain("column orders.note is in its model, and in no migration");
});

it("takes the branch of a handler that the request's verb leads to", async () => {
  const { focus } = project(`
    --- package.json
    { "dependencies": { "next": "14" } }
    --- schema.prisma
    model Link {
      id Int @id
    }
    --- Add.tsx
    export const add = () => fetch("/api/links", { method: "POST" })
    --- store.ts
    export const clear = () => prisma.link.deleteMany()
    export const save = () => prisma.link.create({ data: {} })
    --- pages/api/links.ts
    import { clear, save } from "../../store"
    export default function links(req) {
      if (req.method === "DELETE") {
        clear()
      } else if (req.method === "POST") {
        save()
      }
    }`);
  expect(await focus("add -> Link")).toContain("store.ts:2  writes table Link");
  expect(await focus("links -> Link")).toMatch(/it also reaches: (save|clear) store\.ts:\d$/);
});

it("follows an edit of a Prisma schema as a cold index does, and reports the query that it breaks", async () => {
  const schema = (field: string) => `model Invoice {\n  id Int @id\n  ${field} DateTime\n}\n`;
  const late = `export const late = (prisma) => prisma.invoice.findMany({ orderBy: { dueAt: "asc" } })`;
  const { focus, ask, folder } = project({ "schema.prisma": schema("dueAt"), "late.ts": late });
  expect(await focus("Invoice.dueAt")).toMatch(/readers: 1 site found\n +late\.ts:1/);
  folder.write({ "schema.prisma": schema("dueOn") });
  expect((await ask("impact")).text).toMatch(/BROKEN[^]*late\.ts:1/);
  expect(await focus("Invoice")).toBe(
    await project({ "schema.prisma": schema("dueOn"), "late.ts": late }).focus("Invoice"),
  );
});

it("lists what may mean a column's field, where that is spelled otherwise", async () => {
  const { focus } = project(`
    --- schema.prisma
    model Account {
      fullName String @map("full_name")
      @@map("accounts")
    }
    --- greet.ts
    export const greet = (someone) => someone.fullName`);
  expect(await focus("accounts.full_name")).toMatch(/in other spellings:\n +greet\.ts:1/);
});
