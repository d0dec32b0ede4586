import { expect, it } from "vitest";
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
