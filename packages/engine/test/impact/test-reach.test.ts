import { expect, it } from "vitest";
import { project } from "../fixture.ts";

const SERVER = `
  --- go.mod
  module example.com/shop
  --- api/api.go
  package api
  import "net/http"
  func Orders(w http.ResponseWriter, r *http.Request) {}
  func Docs(w http.ResponseWriter, r *http.Request) {}
  func Connect() {}
  func Count() {}
  --- server/routes.go
  package server
  import ("net/http"; "example.com/shop/api")
  func Routes(mux *http.ServeMux) {
    api.Connect()
    mux.HandleFunc("GET /orders", api.Orders)
    mux.HandleFunc("GET /docs", api.Docs)
    mux.HandleFunc("GET /count", func(w http.ResponseWriter, r *http.Request) {
      api.Count()
    })
  }
  --- api/direct_test.go
  package api
  import "net/http/httptest"
  func request() any { return httptest.NewRequest("GET", "/orders", nil) }
  func TestDirect() { Docs(nil, request()) }
  --- e2e/orders.test.ts
  export const list = () => fetch("/orders")
  --- e2e/count.test.ts
  export const count = () => fetch("/count")`;

it.each([
  ["Orders", ["list → GET /orders → Orders"]],
  ["Count", ["count → GET /count → Count"]],
  ["Docs", ["TestDirect → Docs"]],
  ["Connect", ["count → GET /count → Routes → Connect", "list → GET /orders → Routes → Connect"]],
  ["Routes", ["count → GET /count → Routes", "list → GET /orders → Routes"]],
])("reaches %s only from the tests whose requests or calls run it", async (symbol, chains) => {
  const { tests } = (await project(SERVER).ask("impact", { symbols: [symbol] })).details;
  expect(tests.map(({ chain }) => chain!.map(({ name }) => name).join(" → ")).sort()).toEqual(chains);
});

it("says when only its name ties a test to the change", async () => {
  const { ask } = project({ "price.py": "def price(): pass", "test_price.py": "def test_cli(): pass" });
  const { text, details } = await ask("impact", { symbols: ["price"] });
  expect(details.tests).toEqual([{ file: "test_price.py", distance: 1, chain: [] }]);
  expect(text).toContain("# by its name only");
});

it("puts a test that asks for the route before one that only loads the table", async () => {
  const { details } = await project(`
    --- views.py
    def orders(request): ...
    def docs(request): ...
    --- urls.py
    from django.urls import path
    from views import docs, orders
    urlpatterns = [path("orders", orders), path("docs", docs)]
    --- tests/test_all.py
    from urls import urlpatterns
    def test_count(): assert urlpatterns
    --- tests/test_shop.py
    def visit(client): return client.get("/orders")
    def test_visit(client): visit(client)`).ask("impact", { symbols: ["orders"] });
  expect(details.tests.map(({ file }) => file)).toEqual(["tests/test_shop.py", "tests/test_all.py"]);
});

it("finds the test that names a template", async () => {
  const { details } = await project(`
    --- shop/templates/shop/orders.html
    <p>Orders</p>
    --- tests/test_pages.py
    def test_page(self): self.assertTemplateUsed(self.page, "shop/orders.html")
    --- tests/test_other.py
    def test_page(self): self.assertTemplateUsed(self.page, "blog/orders.html")`).ask("impact", {
    files: ["shop/templates/shop/orders.html"],
  });
  expect(details.tests.map(({ file }) => file)).toEqual(["tests/test_pages.py"]);
});

it("finds the tests that name a route, and none that only shows a link to it", async () => {
  const { ask } = project(`
    --- manage.py
    --- views.py
    from django.urls import reverse
    def orders(request): ...
    def docs(request): return reverse("orders")
    --- urls.py
    from django.urls import path
    from views import docs, orders
    urlpatterns = [
      path("docs", docs, name="docs"),
      path(
        "orders", orders,
        name="orders"),
    ]
    --- tests/test_a.py
    from django.urls import reverse
    def test_docs(client): client.get(reverse("docs"))
    --- tests/test_b.py
    from django.urls import reverse
    def test_orders(client): client.get(reverse("orders"))
    --- config/routes.rb
    Rails.application.routes.draw do
      resources :carts, only: :index
      resources :gifts, only: :index
    end
    --- app/controllers/carts_controller.rb
    class CartsController
      def index; end
    end
    --- test/buy_test.rb
    class BuyTest
      def test_it; get carts_path; end
    end
    --- test/give_test.rb
    class GiveTest
      def test_it; get gifts_path; end
    end`);
  const { details } = await ask("impact", { symbols: ["orders", "CartsController.index"] });
  expect(details.tests.map(({ file }) => file).sort()).toEqual(["test/buy_test.rb", "tests/test_b.py"]);
});
