import { describe, expect, it } from "vitest";
import { project } from "../fixture.ts";
import { edited } from "./check.ts";

const placesOf = ({ details }) =>
  details.stillInText.flatMap(({ likely, unlikely }) => [
    ...likely.map(({ file, line }) => `${file}:${line}`),
    ...unlikely.map(({ file, line }) => `? ${file}:${line}`),
  ]);

describe("a migration", () => {
  const SHOP = `
    --- db/001_init.sql
    CREATE TABLE orders (id int, gift_note text, city text);
    CREATE TABLE shops (id int, city text);
    --- repo.py
    def notes(db):
        return db.execute("SELECT gift_note FROM orders")
    def cities(db):
        return db.execute("SELECT city FROM shops")
    PERMITTED = ["gift_note"]`;
  const after = (sql) => {
    const { ask, folder } = project(SHOP);
    folder.write({ "db/002_next.sql": sql });
    return ask("impact");
  };

  it("that renames a column lists the code that still names it", async () => {
    const answer = await after("ALTER TABLE orders RENAME COLUMN gift_note TO memo;");
    expect(answer.text).toContain("column orders.gift_note is now memo; still written at");
    expect(placesOf(answer)).toEqual(["repo.py:2", "repo.py:5"]);
  });

  it("that drops a table lists its queries", async () => {
    const answer = await after("DROP TABLE shops;");
    expect(answer.text).toContain("table shops is dropped by db/002_next.sql");
    expect(placesOf(answer)).toEqual(["repo.py:4"]);
  });

  it("that rebuilds a table loses only the column that it leaves out", async () => {
    const answer = await after(
      "CREATE TABLE new_shops (id int);\nDROP TABLE shops;\nALTER TABLE new_shops RENAME TO shops;",
    );
    expect(answer.details.stillInText).toMatchObject([{ name: "city", of: "column" }]);
  });

  it.each([
    "ALTER TABLE orders DROP COLUMN city;",
    "ALTER TABLE shops DROP COLUMN city;\nALTER TABLE shops ADD COLUMN city int;",
    "CREATE TABLE tmp (id int);\nDROP TABLE tmp;",
  ])("takes nothing from code with %j", async (sql) => {
    expect((await after(sql)).details.verdict).toBe("sound");
  });

  it("takes nothing from a field that is mapped to the column's new name", async () => {
    const { ask, folder } = project(`
      --- db/V1__init.sql
      CREATE TABLE person (id int, nick_name text);
      --- Person.java
      @Entity
      class Person {
        @Column(name = "handle")
        String nickName;
        String greet() { return this.nickName; }
      }`);
    folder.write({ "db/V2__handle.sql": "ALTER TABLE person RENAME COLUMN nick_name TO handle;" });
    expect(placesOf(await ask("impact"))).toEqual([]);
  });
});

describe("a member that a framework lets code write in another way", () => {
  const DJANGO = `
    --- models.py
    from django.db import models
    class Customer(models.Model):
        ⟦name→title⟧ = models.TextField()
    class Shop(models.Model):
        name = models.TextField()
    --- views.py
    def find(rows):
        rows.filter(customer__name__icontains="a")
        rows.filter(name__iexact="a")
        rows.filter(customer__name_key=1, nick_name__in=[find.__name__])`;
  const LARAVEL = `
    --- Album.php
    <?php
    class Album extends Model {
      function ⟦scopePopular→scopeHot⟧($query) {}
      function ⟦getFullNameAttribute→getTitleAttribute⟧() { return 1; }
    }
    --- page.php
    <?php
    Album::query()->popular();
    echo $album->full_name;
    echo $album->popular, full_name(); `;

  it("is looked for that way when it is renamed", async () => {
    expect(placesOf(await edited(DJANGO).ask("impact"))).toEqual(["views.py:2", "? views.py:3"]);
    expect(placesOf(await edited(LARAVEL).ask("impact"))).toEqual(["page.php:2", "page.php:3"]);
  });

  it("is not said to be unused", async () => {
    const { focus } = project(LARAVEL.replace(/⟦(.*?)→.*?⟧/g, "$1"));
    expect(await focus("scopePopular")).toMatch(
      /uses: none by this name\nin other spellings:\n +page\.php:2 .*popular\(\)/,
    );
  });
});
