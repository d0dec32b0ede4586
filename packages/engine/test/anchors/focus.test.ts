import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { filesOf, open, project } from "../fixture.ts";

const SHOP = `
    --- go.mod
    module shop
    --- api/routes.go
    package api
    import "github.com/gin-gonic/gin"
    func Routes(r *gin.Engine, h *Orders) {
      r.DELETE("/orders/:id", h.Cancel)
      r.GET("/orders", func(c *gin.Context) {
        h.store.List()
      })
    }
    --- api/orders.go
    package api
    type Store interface { Remove(); List() }
    type Orders struct { store Store }
    func (o *Orders) Cancel() { o.store.Remove() }
    type pg struct{}
    func (pg) Remove() {}
    func (pg) List() {}
    type lite struct{}
    func (lite) Remove() {}
    func (lite) List() {}
    --- web/sdk.gen.ts
    export function cancelOrder() { return client.delete({ url: "/orders/{id}" }) }
    --- web/page.ts
    import { cancelOrder } from "./sdk.gen"
    export function onCancel() { cancelOrder() }
    export function load() { fetch("/orders") }
    export function audit(log) { log.record() }
    export class Journal { record() { load() } }
    --- web/page.test.ts
    it("cancels", () => fetch("/orders/1", { method: "DELETE" }))`;

it("answers about a route in any spelling with its handler, clients and tests", async () => {
  const { focus } = project(SHOP);
  const answer = await focus("DELETE /orders/{id}");
  expect(answer).toMatchInlineSnapshot(`
    "DELETE /orders/{*}
    handler: api/orders.go:4  Orders.Cancel  (registered at api/routes.go:4)
    4	func (o *Orders) Cancel() { o.store.Remove() }
    clients: 1 site, all listed
      web/page.ts:2  onCancel  via generated cancelOrder
    2	export function onCancel() { cancelOrder() }
    tests:
      web/page.test.ts:1
    its handler calls: Store.Remove api/orders.go:2"
  `);
  for (const query of ["DELETE /orders/:id", "/orders/42", "delete http://localhost:8080/orders/42?force=1"])
    expect(await focus(query)).toBe(answer);
  expect(await focus("PUT /orders/42")).toContain("is not served with that verb");
});

it("does not take a catch-all of another verb for a route, and names the clients of a handler's other route", async () => {
  const { focus } = project(
    SHOP.replace(
      'r.GET("/orders", func',
      'r.OPTIONS("/*any", h.Cors)\n      r.POST("/cancel", h.Cancel)\n      r.GET("/orders", func',
    ),
  );
  expect(await focus("GET /sweep")).toMatch(/^Nothing matches "GET \/sweep"/);
  expect(await focus("GET /journal")).toMatch(/^No known route matches "GET \/journal"\.\n.*\nweb\/page\.ts/);
  expect(await focus("POST /cancel")).toContain(
    "its handler also serves:\n  DELETE /orders/{*}  ← web/page.ts:2 onCancel",
  );
});

it("lists a handler's calls in their order, and no example's route as a way into the product", async () => {
  const server = (route: string, from: string) => `
    import express from "express"
    import { first, second } from "${from}"
    express().get("${route}", () => {
      first()
      second()
    })`;
  const { focus } = project({
    "src/steps.ts": "export function first() {}\nexport function second() {}",
    "src/app.ts": server("/real", "./steps"),
    "examples/demo.ts": server("/demo", "../src/steps"),
  });
  expect(await focus("GET /real")).toContain("its handler calls: first src/steps.ts:1, second src/steps.ts:2");
  expect(await focus("first")).toMatch(/reached from:\n  GET \/real .*(?:\n\S|$)/);
});

it("follows a question about what happens from the client to each implementation", async () => {
  const { focus } = project(SHOP.replaceAll("Remove", "CancelOrder"));
  const answer = await focus("what happens when an order is cancelled?");
  expect(answer.slice(answer.indexOf("? one path")).split("\noutside")[0]).toMatchInlineSnapshot(`
    "? one path, chosen by the words alone; each call in it is resolved:
      1 web/page.ts:2  onCancel  :2  (via generated cancelOrder)
    2	export function onCancel() { cancelOrder() }
      2 api/routes.go:4  DELETE /orders/{*}
      3 api/orders.go:4  Orders.Cancel  :4
      4 api/orders.go:2  Store.CancelOrder  2 implementations:
          api/orders.go:6  pg.CancelOrder
          api/orders.go:9  lite.CancelOrder"
  `);
  // The passages above the path have these lines, and an answer prints a line once.
  expect(answer.split("{ o.store.CancelOrder() }")).toHaveLength(2);
  expect(answer.split("func (pg) CancelOrder() {}")).toHaveLength(2);
  expect(await focus("the order is cancelled twice")).not.toContain("one path");
});

it("sketches the way over the network through a generated client", async () => {
  const padding = Array.from({ length: 12 }, (_, at) => `export const v${at} = 1`).join("\n");
  const { text } = await project({
    ...filesOf(SHOP),
    "web/page.ts": 'import { cancelOrder } from "./sdk.gen"\nexport function onCancel() { cancelOrder() }',
    "web/app.ts": `import { onCancel } from "./page"\nonCancel()\n${padding}`,
    "web/kit/dom/server.ts": "export function renderToString() {}",
    "README.md": "# Shop\n\nClick the button above to make your own copy.\n",
  }).ask("sketch");
  expect(text).toContain("web/page.ts → (network) → api/orders.go");
  expect(text).not.toMatch(/Click|start: .*server/);
});

it("says which routes reach a function, also from a handler that is written in place", async () => {
  const { focus } = project(SHOP);
  expect(await focus("pg.Remove")).toContain("DELETE /orders/{*}  through Orders.Cancel  ← web/page.ts:2 onCancel");
  const listing = await focus("lite.List", { brief: true });
  expect(listing).toContain("GET /orders  at api/routes.go:6  ← web/page.ts:3 load");
  expect(listing).not.toContain("DELETE");
  expect(await focus("load")).toContain(":3  GET /orders  → api/routes.go:5-7");
});

it("prints a path across languages, or says where it breaks", async () => {
  const { focus, ask } = project(SHOP);
  expect(await focus("onCancel -> Store.Remove")).toMatchInlineSnapshot(`
    "onCancel → Store.Remove: best path
    1 web/page.ts:2  onCancel  :2  (via generated cancelOrder)
    2	export function onCancel() { cancelOrder() }
    2 api/routes.go:4  DELETE /orders/{*}
    3 api/orders.go:4  Orders.Cancel  :4
    4	func (o *Orders) Cancel() { o.store.Remove() }
    4 api/orders.go:2  Store.Remove  2 implementations:
    2	type Store interface { Remove(); List() }
        api/orders.go:6  pg.Remove
        api/orders.go:9  lite.Remove"
  `);
  expect(await focus("audit -> GET /orders")).toMatchInlineSnapshot(`
    "No resolved path from audit to GET /orders. It breaks at one call:
    1 web/page.ts:4  audit
    4	export function audit(log) { log.record() }
    ? web/page.ts:4  export function audit(log) { log.record() }  may mean Journal.record  [receiver's type unknown]
    2 web/page.ts:5  Journal.record  :5
    5	export class Journal { record() { load() } }
    3 web/page.ts:3  load  :3
    3	export function load() { fetch("/orders") }
    4 api/routes.go:5-7  GET /orders"
  `);
  expect(await focus("load -> pg.Remove")).toMatch(/^No resolved path from load to pg.Remove/);
  expect(await focus("pg.List -> load")).toContain("but one the other way");
  expect(await ask("focus", { query: "onCancl -> load" })).toMatchObject({
    ok: false,
    text: expect.stringContaining("Nearest: onCancel"),
  });
});

const VERSIONS: Record<string, string[]> = {
  "prefix.ts": ['export const API = "/v1"', '\nexport const API = "/v2"', "export const API = unknown"],
  "app.ts": ["app.use(API, users)", 'app.use("/x", users); more(app)', ""].map(
    (body) =>
      `import express from "express"\nimport { API } from "./prefix"\nimport { users, more } from "./users"\nconst app = express()\n${body}`,
  ),
  "users.ts": ["", "const other = [1, f(2)]\n"].map(
    (head) =>
      `import { Router } from "express"\nimport { show } from "./show"\n${head}export const users = Router()\nusers.get("/u", show)\nexport function more(app) { app.put("/m", show) }`,
  ),
  "show.ts": ["export function show() {}", "function first() {}\nexport function show() {}", ""],
  "web.ts": ['fetch("/v1/u")', "new UsersClient().getUser()", 'hub.wire("/w", () => {})'],
  "users.proto": ["", 'syntax = "proto3"; service Users { rpc GetUser(A) returns (A); }'],
  ".fovea/rules.json": ["{}", '{ "rules": [{ "id": "w", "langs": ["TypeScript"], "pattern": "$R.wire($P, $H)" }] }'],
};

it("has the anchors of a cold build after any edits", async () => {
  const edits = Object.entries(VERSIONS).flatMap(([path, texts]) => texts.map((text) => [path, text] as const));
  const warm = project({
    ...filesOf(SHOP),
    ...Object.fromEntries(Object.entries(VERSIONS).map(([path, [text]]) => [path, text!])),
  });
  const [order] = fc.sample(fc.shuffledSubarray(edits, { minLength: edits.length }), { seed: 4, numRuns: 1 });
  const seen = new Set<string>();
  await warm.ask("anchors");
  for (const [path, text] of order!) {
    writeFileSync(`${warm.folder.path}/${path}`, text);
    const { details } = await warm.ask("anchors");
    expect(details).toEqual((await open(warm.folder).ask("anchors")).details);
    seen.add(JSON.stringify(details));
  }
  expect(seen.size).toBeGreaterThan(5);
});

it("reaches a dependency through the alias that holds it", async () => {
  const { focus } = project(`
    --- app.py
    from typing import Annotated
    from fastapi import Depends, FastAPI
    app = FastAPI()
    def find_user(): ...
    def load_limit(): ...
    CurrentUser = Annotated[str, Depends(find_user)]
    LIMIT = load_limit()
    @app.get("/me")
    def me(user: CurrentUser):
        return LIMIT
  `);
  expect(await focus("find_user")).toMatch(/reached from.*\s+GET \/me/);
  expect(await focus("load_limit")).not.toContain("reached from");
});
