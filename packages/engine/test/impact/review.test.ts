import { expect, it } from "vitest";
import { project } from "../fixture.ts";
import { edited } from "./check.ts";

const reasons = async (text) =>
  Object.fromEntries((await edited(text).ask("impact")).details.review.map(({ path, reason }) => [path, reason]));

it("names the literal that ties a file to the change", async () => {
  const found = await reasons(`--- a/send.py
def send(queue):
    queue.put("order.shipped.v2")
    queue.x()
    queue.y()
    queue.z()
    return ⟦1→2⟧
--- b/take.go
package b
func Take(kind string) bool { return kind == "order.shipped.v2" }
`);
  expect(found["b/take.go"]).toBe('shares "order.shipped.v2" with send');
});

it("says that a view renders its template", async () => {
  const found = await reasons(`--- shop/views.py
from django.shortcuts import render
def cart(request):
    ⟦pass→check(request)⟧
    return render(request, "shop/cart.html")
--- shop/templates/shop/cart.html
{% if user %}Hello{% endif %}
`);
  expect(found["shop/templates/shop/cart.html"]).toBe("rendered by cart");
});

it("takes neither a constructor's own name nor a numeric key for an old name", async () => {
  const { details } = await edited(`--- Cart.php
<?php
class Cart { function __construct($items⟦→, $owner⟧) {} }
--- notes.cfg
style = __construct(promoted)
--- versions.rb
VERSIONS = { ⟦"1" => :old, →⟧"2" => :new }
puts VERSIONS, "1"
`).ask("impact");
  expect(details.stillInText).toEqual([]);
});

it("names the file whose test changed without it", async () => {
  const { details } = await edited(`--- app/cart.py
from app.tax import rate
def total(): return ⟦1→2⟧
--- app/tax.py
def rate(): return 1
--- app/invoice.py
def send(): pass
--- tests/test_invoice.py
def test_send(): assert ⟦1→2⟧
`).ask("impact");
  expect(details.review).toContainEqual({ path: "app/invoice.py", reason: "test_invoice.py changed without it" });
});

it.each([
  ["", "uses 2 of the 2 files beside the new web/widgets/dial.js, but not that one"],
  ['⟦→import "./dial.js"⟧', undefined],
])("points to where a new file's siblings are wired in, unless it is used: %s", async (use, expected) => {
  const found = await reasons(`--- web/boot.js
import "./widgets/menu.js"
import "./widgets/tabs.js"
--- web/widgets/menu.js
export const menu = 1
${use}
--- web/widgets/tabs.js
export const tabs = 1
--- web/widgets/dial.js
⟦→export const dial = 1⟧`);
  expect(found["web/boot.js"]?.includes("the new") ? found["web/boot.js"] : undefined).toBe(expected);
});

it.each([
  ["", ["is from before the new db/migrate/20240102000000_index_notes.rb; run `bin/rails db:migrate`"]],
  ["⟦→  add_index :orders, :note⟧", []],
])("says that Rails' schema is stale after a new migration: %s", async (edit, expected) => {
  const { details } = await edited(`--- db/schema.rb
ActiveRecord::Schema[7.1].define(version: 2024_01_01_000000) do
${edit}
end
--- db/migrate/20240102000000_index_notes.rb
⟦→class IndexNotes < ActiveRecord::Migration[7.1]; end⟧`).ask("impact");
  expect(details.missing.map(({ reason }) => reason)).toEqual(expected);
});

it("takes no import for a member that other files lack", async () => {
  const imports = ["alpha", "bravo", "charlie", "delta", "echo"]
    .map((name) => `\t"example.com/lib/${name}"`)
    .join("\n");
  const { details } = await edited(`--- a/a.go
package a
import (
${imports}
⟦→\t"example.com/lib/foxtrot"⟧
)
func A() {}
--- b/b.go
package b
import (
${imports}
)
func B() {}
`).ask("impact");
  expect(details.missing).toEqual([]);
});

it("names the module that lacks a newly imported name", async () => {
  const { text } = await edited(`--- lib/prompts.ts
export const first = 1
--- lib/tag.ts
import {
  first,
  ⟦→second,⟧
} from "./prompts"
`).ask("impact");
  expect(text).toContain('lib/prompts.ts does not define "second"');
});

it("does not give a namesake of a renamed method as a reason", async () => {
  const found = await reasons(`--- store/store.py
class Base:
    def save_message(self): pass
class Store(Base):
    def ⟦save_message→insert_message⟧(self): pass
--- api/api.py
class Api:
    def save_message(self): pass
`);
  expect(found["api/api.py"] ?? "").not.toContain("save_message");
});

it("expects no other manifest with one that changed, since releases tie them", async () => {
  const manifest = (name, n) => JSON.stringify({ name, version: `1.0.${n}` });
  const { folder, ask } = project({
    "a/package.json": manifest("a", 0),
    "b/package.json": manifest("b", 0),
    VERSION: "0",
  });
  for (const n of [1, 2, 3, 4])
    folder
      .commit("Release", { "a/package.json": manifest("a", n), "b/package.json": manifest("b", n), VERSION: `${n}` })
      .commit("Apart", { "other.ts": `${n}` });
  folder.write({ "a/package.json": manifest("a", 5) });
  expect((await ask("impact")).details.missing.map(({ path }) => path)).toEqual(["VERSION"]);
});
