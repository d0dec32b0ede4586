import { readFileSync, statSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { project } from "../fixture.ts";

const SHOP = `
  --- go.mod
  module example.com/shop
  --- order/service.go
  package order

  type Order struct {
  	GiftNote string
  }

  type Service struct{}

  // Cancel voids an order. It also refunds it.
  func (s *Service) Cancel(id int) error {
  	return refund(id)
  }

  func refund(id int) error { return nil }
  --- jobs/sweep.go
  package jobs

  import "example.com/shop/order"

  type Canceller interface {
  	Cancel(id int) error
  }

  func Sweep(c Canceller, s *order.Service, o order.Order) {
  	c.Cancel(1)
  	s.Cancel(2)
  	println(o.GiftNote, "SELECT gift_note FROM orders")
  }

  func Bulk[T any](t T) {
  	t.Cancel(3)
  	t.Cancel(3, 4)
  	exec("UPDATE orders SET gift_note = $1")
  }

  func Nightly() { Sweep(nil, nil, order.Order{}) }
  --- cart/cart.go
  package cart

  type Cart struct{}

  func (c Cart) Cancel() {}
  --- db/schema.sql
  CREATE TABLE orders (
    gift_note TEXT
  );
  --- deploy.yaml
  env:
    - name: SHOP_REFUND_URL
  --- web/servers.ts
  export function switchingServers() { return process.env.SHOP_REFUND_URL }
  --- logo.png
  not an image
`;

describe("a symbol", () => {
  it("gives the definition, each use at its line, guesses with their reason, and namesakes apart", async () => {
    expect(await project(SHOP).focus("Service.Cancel")).toMatchInlineSnapshot(`
      "order/service.go:10-12  Service.Cancel
        "Cancel voids an order."
      10	func (s *Service) Cancel(id int) error {
      11		return refund(id)
      12	}
      implements or overrides: Canceller.Cancel jobs/sweep.go:6
      uses: 4 sites (2 resolved, 2 possible), all listed
        jobs/sweep.go:10  Sweep  [via Canceller.Cancel]
      9	func Sweep(c Canceller, s *order.Service, o order.Order) {
      10		c.Cancel(1)
      11		s.Cancel(2)
      12		println(o.GiftNote, "SELECT gift_note FROM orders")
        jobs/sweep.go:11  Sweep
        ? jobs/sweep.go:16  Bulk  [receiver's type unknown]
      15	func Bulk[T any](t T) {
      16		t.Cancel(3)
      17		t.Cancel(3, 4)
      18		exec("UPDATE orders SET gift_note = $1")
        ? jobs/sweep.go:17  Bulk  [receiver's type unknown, and a poor fit]
      calls: refund :14
      same name, not this one:
        Cart.Cancel cart/cart.go:5
      comments or prose (1 line: order/service.go:9)"
    `);
  });

  it("is found by its line, by file and name, and under another spelling or inflection", async () => {
    const { focus } = project(SHOP);
    for (const query of [
      "order/service.go:11",
      "service.go:Cancel",
      String.raw`order\service.go:10-12`,
      "order.Service.Cancel()",
      "service.cancel",
    ])
      expect(await focus(query)).toContain("order/service.go:10-12  Service.Cancel\n");
    expect(await focus("switchServer")).toMatch(
      /^No symbol is named "switchServer"; this is switchingServers\.\nweb\/servers\.ts:1 /,
    );
  });

  it("finds a field under all its spellings, in SQL too", async () => {
    const text = await project(SHOP).focus("Order.GiftNote");
    expect(text).toMatch(/uses: 1 site, all listed\n +jobs\/sweep\.go:12 /);
    expect(text).toMatch(/jobs\/sweep\.go:18 +Bulk +exec\("UPDATE orders SET gift_note/);
    expect(text).toContain("orders.gift_note db/schema.sql:2");
  });

  it("finds a table and a column on any line of a long statement", async () => {
    const { focus } = project(`
      --- schema.sql
      CREATE TABLE orders (
        state TEXT
      );
      --- store.go
      package store
      func List(orders, state int) {
        query(\`
          SELECT id,
            state
          FROM
            orders
        \`)
        println(orders, state)
      }
      --- store.py
      def count(orders):
          run("""SELECT count(*)
              FROM orders""")
          return orders`);
    const places = async (query: string) => (await focus(query)).match(/store\.\w+:[\d,]+/g);
    expect(await places("orders")).toEqual(["store.go:7", "store.py:3"]);
    expect(await places("orders.state")).toEqual(["store.go:5"]);
  });

  it("is found inside a phrase that asks only for its answer", async () => {
    const { focus, ask } = project(SHOP);
    const plain = await focus("refund");
    for (const query of ["who calls refund?", "Where is `refund` defined", "func refund", "find all callers of refund"])
      expect(await focus(query)).toBe(plain);
    expect((await ask("focus", { query: "who calls the refund" })).details.as).toBe("question");
  });

  it("is found through a type that inherits it, before a namesake in a file of that name", async () => {
    const { focus } = project({
      "models.py": "class Base:\n    full_name: str\nclass User(Base):\n    pass\n",
      "User.ts": "export interface Props { fullName: string }",
    });
    expect(await focus("User.full_name")).toMatch(/^"User.full_name" is inherited:\nmodels\.py:2 +Base\.full_name/);
  });

  it("lists the candidates when there are many, production code first", async () => {
    const files = Object.fromEntries(
      ["a.test.ts", "b.ts", "c.ts", "d.ts"].map((path) => [path, "export function load() {}"]),
    );
    const { ask } = project(files);
    const { text, details } = await ask("focus", { query: "load" });
    expect(details.as).toBe("ambiguous");
    expect(text.match(/^ +\S+/gm)!.map((path) => path.trim())).toEqual(["b.ts:1", "c.ts:1", "d.ts:1", "a.test.ts:1"]);
    expect((await ask("focus", { query: "load", path: "c.ts" })).details.matches).toMatchObject([{ file: "c.ts" }]);
  });

  it("finds a use in a file that is too large to parse", async () => {
    const { focus } = project(
      { "a.ts": "export function lonely() {}", "big.ts": "lonely();".repeat(100) },
      { FOVEA_MAX_FILE_BYTES: "200" },
    );
    expect(await focus("lonely")).toMatch(/uses: 1 site \(1 in text\), all listed\n +in text:\n +big\.ts:1 /);
  });
});

describe("other queries", () => {
  it("outlines a file with its users", async () => {
    expect(await project(SHOP).focus("order/service.go")).toMatchInlineSnapshot(`
      "order/service.go  go, 14 lines
      defines:
        :3-5 Order
      3	type Order struct {
      4		GiftNote string
      5	}
        :7 type Service struct
        :10-12 Service.Cancel
      10	func (s *Service) Cancel(id int) error {
      11		return refund(id)
      12	}
        :14 func refund(id int) error
      used by:
        jobs/sweep.go  Service, Order, Cancel"
    `);
  });

  it("finds a name that only text holds, across languages", async () => {
    const text = await project({ "a.ts": 'emit("order_paid")', "jobs.yaml": "on: order_paid" }).focus("order_paid");
    expect(text).toMatch(/2 lines in 2 files, all listed:\n +a\.ts:1 .*\n +jobs\.yaml:1 /);
  });

  it("misses with the nearest names, or with the reason why a path is not indexed", async () => {
    const { ask, folder } = project(SHOP);
    folder.write({ ".gitignore": "out/\n", "out/a.ts": "" });
    expect(await ask("focus", { query: "Cancellr" })).toMatchObject({
      ok: false,
      text: expect.stringContaining("nearest names:\n  Canceller jobs/sweep.go:5-7"),
    });
    expect(await ask("focus", { query: "out/a.ts" })).toMatchObject({
      ok: false,
      text: "out/a.ts is ignored by git (.gitignore:1: out/)",
    });
    expect((await ask("focus", { query: "./logo.png" })).text).toContain("is not a kind of file that fovea reads");
    expect((await ask("focus", { query: "order/none.go" })).text).toContain("that path does not exist");
    expect((await ask("focus", { query: "order/service.go:Sweep" })).text).toBe(
      'Nothing matches "Sweep" with path "order/service.go".\noutside the filter:\n  Sweep jobs/sweep.go:9-13',
    );
    expect((await ask("focus", { query: "order/service.go", language: "sql" })).text).toContain(
      "is outside the filter",
    );
    await expect(ask("focus", { query: "Cancel", language: "cobol" })).rejects.toThrow('no indexed file is in "cobol"');
  });
});

it("puts the whole of a cut list in a private file", async () => {
  const callers = Array.from({ length: 60 }, (_, n) => [
    `use${n}.ts`,
    `import { hub } from "./hub"\nexport const caller${n} = () => hub()`,
  ]);
  const { text, details } = await project({ "hub.ts": "export function hub() {}", ...Object.fromEntries(callers) }).ask(
    "focus",
    { query: "hub", budget: 256 },
  );
  expect(text).toMatch(/uses: 60 sites in 60 files, \d\d? listed/);
  expect(text.endsWith(details.spill!)).toBe(true);
  expect(readFileSync(details.spill!, "utf8").match(/use\d+\.ts:2/g)).toHaveLength(60);
  expect(statSync(details.spill!).mode & 0o777).toBe(0o600);
});

describe("dwell", () => {
  const chain = Array.from({ length: 12 }, (_, n) => [
    `s${n}.ts`,
    `import { step${n + 1} } from "./s${n + 1}"\nexport function step${n}() { step${n + 1}() }`,
  ]);

  it("widens without repeating, and keeps sessions apart", async () => {
    const { ask } = project(Object.fromEntries(chain));
    const seen = [
      ...(await ask("focus", { query: "step0", budget: 256 }, { session: "a" })).text.matchAll(/s\d+\.ts:2/g),
    ].map(String);
    for (let round = 0; round < 2; round++) {
      const { nodes } = (await ask("dwell", {}, { session: "a" })).details;
      expect(nodes.length).toBeGreaterThan(0);
      for (const { file, line } of nodes) expect(seen).not.toContain(`${file}:${line}`);
      seen.push(...nodes.map(({ file, line }) => `${file}:${line}`));
    }
    expect((await ask("dwell", {}, { session: "b" })).details.status).toBe("no-focus");
  });

  it("asks for a new focus once the graph has changed", async () => {
    const { ask, folder } = project(Object.fromEntries(chain));
    await ask("focus", { query: "step0" });
    folder.write({ "new.ts": "export const added = 1" });
    expect(await ask("dwell")).toMatchObject({
      ok: false,
      details: { status: "stale" },
      text: expect.stringContaining('"query":"step0"'),
    });
  });
});
