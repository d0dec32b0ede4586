import { describe, expect, it } from "vitest";
import { project } from "../fixture.ts";
import { edited, placesOf } from "./check.ts";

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

  it("is not missed where a column answers to the same name", async () => {
    const migration = "\n    --- db/001.sql\n    CREATE TABLE albums (full_name text);";
    expect(placesOf(await edited(LARAVEL + migration).ask("impact"))).toEqual(["page.php:2"]);
  });

  it("is not missed where Lombok now writes the getter", async () => {
    const change = edited(`
      --- Order.java
      ⟦→import lombok.Getter;⟧
      ⟦→@Getter ⟧class Order { String giftNote; ⟦String getGiftNote() { return giftNote; }→⟧ }
      --- templates/a.html
      <p th:text="\${order.giftNote}"></p>`);
    expect(placesOf(await change.ask("impact"))).toEqual([]);
  });

  it("is not said to be unused", async () => {
    const { focus } = project(LARAVEL.replace(/⟦(.*?)→.*?⟧/g, "$1"));
    expect(await focus("scopePopular")).toMatch(
      /uses: none by this name\nin other spellings:\n +page\.php:2 .*popular\(\)/,
    );
  });
});

describe("a name that is no symbol", () => {
  const placesAfter = async (text) => placesOf(await edited(text).ask("impact"));

  it("is a Vue component's prop, event or slot, on that component's tags alone", async () => {
    const places = await placesAfter(`
      --- Card.vue
      <script setup lang="ts">
      defineProps<{ ⟦itemCount→total⟧: number; shownTitle: string }>()
      defineEmits(["⟦save-draft→keep⟧"])
      </script>
      <template><p ⟦class→id⟧="a"><slot name="⟦footer→foot⟧" /></p></template>
      --- Page.vue
      <script setup lang="ts">
      import Tile from "./Card.vue"
      </script>
      <template>
        <Tile :item-count="a > 1 ? 2 : 3"
          shown-title="a" class="b"
          @save-draft.once="1">
          <Row :when="a > 1"><template #footer /></Row><Row />
          <template #footer />
        </Tile>
        <other-card :item-count="3" />
      </template>`);
    expect(places).toEqual(["Page.vue:5", "Page.vue:7", "Page.vue:9"]);
  });

  it("is a Svelte component's prop, also after an expression", async () => {
    const places = await placesAfter(`
      --- Card.svelte
      <script>
        let { onpick, ⟦itemCount→total⟧ } = $props()
      </script>
      --- Page.svelte
      <script>
        import Card from "./Card.svelte"
      </script>
      <Card onpick={() => { go(1 > 0) }} {...rest}
        itemCount={3} />`);
    expect(places).toEqual(["Page.svelte:5"]);
  });

  it("is an Angular selector", async () => {
    const places = await placesAfter(`
      --- card.ts
      import { Component } from "@angular/core"
      @Component({ selector: "⟦app-card→app-tile⟧", template: "" })
      export class Card {}
      --- page.component.html
      <app-card></app-card>
      <app-card-list></app-card-list>`);
    expect(places).toEqual(["page.component.html:1"]);
  });

  it("is a key that a view gave its template, or one that this includes", async () => {
    const places = await placesAfter(`
      --- shop/views.py
      from django.shortcuts import render
      def shelf(request):
          return render(request, "shop/shelf.html", {"⟦rows→items⟧": 1, "⟦unread→other⟧": 2})
      --- shop/templates/shop/shelf.html
      {% include "shop/list.html" %}
      --- shop/templates/shop/list.html
      {% for row in rows %}{% endfor %}
      --- shop/templates/shop/cart.html
      {% for row in rows %}{% endfor %}`);
    expect(places).toEqual(["shop/templates/shop/list.html:1"]);
  });

  it("is a key of Laravel's configuration, by its whole path", async () => {
    const places = await placesAfter(`
      --- config/player.php
      <?php
      return [
          'stream' => [
              '⟦host→server⟧' => 'a',
          ],
          'host' => 'b',
      ];
      --- play.php
      <?php
      config('player.stream.host');
      config('player.host');`);
    expect(places).toEqual(["play.php:2"]);
  });

  it("is a variable that is still set and no longer read", async () => {
    const places = await placesAfter(`
      --- a.py
      os.getenv("⟦PAGE_SIZE→PAGE_LIMIT⟧"), os.getenv("⟦MAIL_HOST→MAIL_SERVER⟧")
      --- b.py
      os.getenv("MAIL_HOST")
      --- .env.example
      PAGE_SIZE=3
      MAIL_HOST=a`);
    expect(places).toEqual([".env.example:1"]);
  });
});

it.each([
  ['owner = models.ForeignKey("Shop", related_name="⟦past_orders→orders⟧")', "shop.past_orders.all()"],
  ['⟦owner→seller⟧ = models.ForeignKey("Shop")', "order.owner_id"],
  ["⟦state→stage⟧ = models.TextField()", "order.get_state_display()"],
  ["pass\nclass ⟦LineItem→Row⟧(models.Model): pass", "order.lineitem_set.all()"],
])("finds what Django derives from %j", async (member, use) => {
  const files = `--- models.py\nfrom django.db import models\nclass Order(models.Model):\n    ${member}\n--- use.py\n${use}\n`;
  const { text, details } = await edited(files).ask("impact");
  expect([details.verdict, text.split("\nreview")[0]]).toEqual(["incomplete", expect.stringContaining("use.py:1")]);
});

it.each([
  ["AlertBox.php", "<?php\nclass ⟦AlertBox→Notice⟧ extends Component {}", "a.blade.php", "<x-ui.alert-box />"],
  [
    "Order.java",
    "class Order { String ⟦getGiftNote→getMemo⟧() { return null; } }",
    "templates/a.html",
    '<p th:text="${order.giftNote}"></p>',
  ],
  ["post.rb", "class Post\n  enum :status, { draft: 0, ⟦in_review→held⟧: 1 }\nend", "a.rb", "post.in_review?"],
  ["post.rb", "class Post\n  delegate :⟦pen_name→label⟧, to: :author\nend", "a.rb", "post.pen_name"],
  ["appsettings.json", '{\n "Jwt": {\n  "⟦Issuer→From⟧": "x" } }', "a.cs", 'var a = configuration["Jwt:Issuer"];'],
  ["a.py", "class Form:\n    ⟦note→memo⟧ = forms.CharField()", "b.py", "def clean_note(self): pass"],
  [
    "store.ts",
    'import { defineStore } from "pinia"\nexport const useCart = defineStore("a", { state: () => ({ ⟦itemCount→size⟧: 1 }) })',
    "a.ts",
    'import { useCart } from "./store"; useCart().itemCount',
  ],
  ["post.rb", "class Post\n  scope :⟦recent→newest⟧, -> { all }\nend", "a.rb", "Post.recent"],
])("finds the use of what %s renames: %j", async (home, definition, path, use) => {
  const { text, details } = await edited(`--- ${home}\n${definition}\n--- ${path}\n${use}\n`).ask("impact");
  expect([details.verdict, text.split("\nreview")[0]]).toEqual(["incomplete", expect.stringContaining(`${path}:1`)]);
});
