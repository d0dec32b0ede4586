import { execFileSync } from "node:child_process";
import { countTokens } from "@fovea/rendering";
import { tempFolder } from "@fovea/workspace/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { filesOf, open, project } from "../fixture.ts";
import { edited } from "./check.ts";

const SHOP = `
  --- package.json
  { "scripts": { "test": "vitest run" } }
  --- src/price.ts
  export function price(n: number⟦→, rate: number⟧) {
    return n;
  }
  export function label() {
    return "⟦a→b⟧";
  }
  --- src/cart.ts
  import { price } from "./price";
  export const total = () => price(1);
  --- src/page.ts
  import { total } from "./cart";
  export const show = () => total();
  --- src/apart.ts
  export const apart = 1;
  --- test/samples.ts
  import { total } from "../src/cart";
  export const sample = () => total();
  --- test/it's page.test.ts
  import { sample } from "./samples";
  sample();
  --- test/price.test.ts
  import { price } from "../src/price";
  price(1⟦→, 2⟧);
  --- test/apart.test.ts
  import { apart } from "../src/apart";
  console.log(apart);`;

it("says what is broken, then the tests, then what to review", async () => {
  const { text, details } = await edited(SHOP).ask("impact");
  expect(text).toMatchInlineSnapshot(`
    "vs HEAD: 2 files · new signature price · changed label
    BROKEN (1):
      price (src/price.ts:1-3) is now \`export function price(n: number, rate: number)\`; the arguments do not fit at
        src/cart.ts:2  total  export const total = () => price(1);
    tests:
      npx vitest run test/price.test.ts 'test/it'\\''s page.test.ts'
    no test found for: label
    review, likeliest first:
      src/page.ts:2  calls total, which calls price
      test/samples.ts:2  calls total, which calls price
      test/it's page.test.ts:2  calls sample, and so on to price"
  `);
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${details.commands[0]!.command}`], { encoding: "utf8" });
  expect(words).toContain("\ntest/it's page.test.ts\n");
});

it("does not run a helper that is named after the changed file", async () => {
  const { details } = await edited(`
    --- package.json
    { "scripts": { "test": "vitest run" } }
    --- src/server.ts
    export const port = () => ⟦1→2⟧;
    --- test/server.ts
    import { port } from "../src/server";
    export const start = () => port();
    --- test/start.test.ts
    import { start } from "./server";
    start();`).ask("impact");
  expect(details.commands.map(({ command }) => command)).toEqual(["npx vitest run test/start.test.ts"]);
});

it("leads with the files to review for a supposed change", async () => {
  const { ask, folder } = edited(SHOP);
  folder.git("stash");
  expect((await ask("impact", { symbols: ["price"] })).text).toMatchInlineSnapshot(`
    "If you change price (src/price.ts:1-3)
    review, likeliest first:
      test/price.test.ts:2  calls price
      src/cart.ts:2  calls price
      src/page.ts:2  calls total, which calls price
      test/samples.ts:2  calls total, which calls price
      test/it's page.test.ts:2  calls sample, and so on to price
    tests:
      npx vitest run test/price.test.ts 'test/it'\\''s page.test.ts'"
  `);
  const { details } = await ask("impact", { files: ["src/price.ts"], withoutHeat: true });
  expect(details.review.map(({ path }) => path)).toEqual(["test/price.test.ts", "src/cart.ts"]);
});

it("answers alike from the kept old side, and lets go of it when HEAD moves", async () => {
  const { ask, folder } = edited(SHOP);
  const first = await ask("impact");
  expect(await ask("impact")).toEqual(first);
  folder.commit("Break").write({ "src/apart.ts": "export const aside = 1;\n" });
  expect((await ask("impact")).details.broken.map(({ file }) => file)).toEqual([
    "test/apart.test.ts",
    "test/apart.test.ts",
  ]);
});

it("splits a file's mass by the root of the lines changed, and gives none for a comment", async () => {
  const { details } = await edited(`
    --- a.ts
    export function big() {
      ⟦→a();
      b();
      c();
      d();⟧
    }
    export function small() {
      ⟦→a();⟧
    }
    export function noted() {
      ⟦→// why⟧
    }
    --- new.ts
    ⟦→export function fresh() {}⟧`).ask("impact");
  expect(details.seeds.map(({ name, mass }) => `${name} ${mass.toFixed(3)}`)).toEqual([
    "new.ts 1.000",
    "big 0.533",
    "small 0.267",
    "a.ts 0.200",
  ]);
});

it("says that comments and formatting have no impact", async () => {
  const { ask, folder } = project({ "a.ts": "export const a = { b: 'c' }\n", "b.py": "def f():\n  return 1\n" });
  expect((await ask("impact")).details.status).toBe("unchanged");
  folder.write({
    "a.ts": '\ufeff// why\r\nexport const a = {\r\n  b: "c",\r\n};\r\n',
    "b.py": 'def f():\n    """Doc."""\n    return 1\n',
  });
  expect((await ask("impact")).text).toBe("vs HEAD: only comments or formatting changed, in 2 files. No impact.");
});

it("stays within any budget, in both formats, with the first break shown", async () => {
  const users = Array.from({ length: 60 }, (_, n) => `--- user${n}.ts\nimport { a } from "./a";\na();`);
  const { ask } = edited(["--- a.ts\nexport function ⟦a→b⟧() {}", ...users].join("\n"));
  const property = fc.asyncProperty(
    fc.integer({ min: 256, max: 1500 }),
    fc.constantFrom("text", "markdown"),
    async (budget, format) => {
      const { text, tokens, details } = await ask("impact", { budget, format });
      expect([countTokens(text), tokens <= budget, details.broken.length]).toEqual([tokens, true, 120]);
      expect(text).toContain("user0.ts:1,2");
    },
  );
  await fc.assert(property, { numRuns: 8, seed: 1 });
});

it("keeps the repository's text inside code blocks in Markdown", async () => {
  const { text } = await edited(`
    --- a.ts
    export function ⟦a→b⟧() {}
    --- <img> @all.ts
    import * as all from "./a";
    all.a("\`\`\`\`");`).ask("impact", { format: "markdown" });
  expect(text).toContain("<img> @all.ts:2");
  expect(
    text
      .replace(/^(`{5})text\n[^]*?\n\1$/gm, "")
      .split("\n")
      .filter(Boolean),
  ).toEqual(["### Impact: 1 line broken", "**Broken (1)**"]);
});

it.each([
  ["(a: number, b: number): number | undefined", true],
  ["(a: string, b: number): number", true],
  ["(b: number, a: number): number", true],
  ["(a: number, b: number, c = 1): Promise<number>", true],
  ["(x: number, y: number): number", false],
  ["(a: number, b: number, c = 1): number", false],
])("says whether the uses of a function that became %s went unchecked", async (signature, isUnchecked) => {
  const { text, details } = await edited(`
    --- ratio.ts
    export function ratio⟦(a: number, b: number): number→${signature}⟧ {}
    --- page.ts
    import { ratio } from "./ratio"
    export const left = () => ratio(1, 2)
    export const mended = () => ratio(1, 2)⟦→ ?? 0⟧`).ask("impact");
  expect(details.unchecked.flatMap(({ uses }) => uses)).toEqual(isUnchecked ? [{ file: "page.ts", line: 2 }] : []);
  expect(text).toContain(isUnchecked ? "not fully checked" : "checked, no break found");
  expect(text.includes("which is not checked; used at (1):\n  page.ts:2  left")).toBe(isUnchecked);
});

it("lists the uses of a field with another type, and not of one with another value", async () => {
  const { details } = await edited(`
    --- order.ts
    export class Order {
      id: ⟦number→string⟧
      note: string = "⟦a→b⟧"
    }
    --- page.ts
    import { Order } from "./order"
    export const show = (order: Order) => order.id + order.note`).ask("impact");
  expect(details.unchecked).toMatchObject([{ name: "Order.id", uses: [{ file: "page.ts", line: 2 }] }]);
});

it("runs the tests that use a type when a field of it changes", async () => {
  const { details } = await edited(`
    --- model.ts
    export class Order {
      id = 1
      ⟦→note = ""⟧
    }
    --- wire.test.ts
    import { Order } from "./model"
    it("serialises", () => JSON.stringify(new Order()))`).ask("impact");
  expect(details.tests.map(({ file }) => file)).toEqual(["wire.test.ts"]);
});

describe("probably missing", () => {
  const driver = (name: string, body: string) =>
    `package ${name}\ntype DB struct{}\nfunc (DB) Get() int {\n return ${body}\n}\n`;

  it("names the driver that was left out, and the migration with no twin", async () => {
    const migrations = ["pg", "lite"].flatMap((name) => [1, 2, 3].map((n) => [`db/${name}/${n}.sql`, `select ${n};`]));
    const { ask, folder } = project({
      "go.mod": "module shop\n",
      "store.go": "package shop\ntype Store interface {\n Get() int\n}\n",
      ...Object.fromEntries(["pg", "my", "lite"].map((name) => [`${name}/${name}.go`, driver(name, "1")])),
      ...Object.fromEntries(migrations),
    });
    folder.write({ "pg/pg.go": driver("pg", "2"), "my/my.go": driver("my", "2"), "db/pg/4.sql": "select 4;" });
    expect((await ask("impact")).details.missing).toEqual([
      { path: "lite/lite.go", reason: "also implements Store.Get, changed in my/my.go:3-5, pg/pg.go:3-5" },
      { path: "db/lite/", reason: "no twin of the new db/pg/4.sql; 3 of 3 earlier files have one" },
    ]);
    folder.write({ "lite/lite.go": driver("lite", "2"), "db/lite/4_other_name.sql": "select 4;" });
    expect((await ask("impact")).details.missing).toEqual([]);
  });

  it("judges twins by their latest migrations, when one started long before the other", async () => {
    const series = (name: string, first: number) =>
      Array.from({ length: 21 - first }, (_, at) => [`db/${name}/${first + at}.sql`, `select ${at};`]);
    const { ask, folder } = project(Object.fromEntries([...series("lite", 1), ...series("pg", 13)]));
    folder.write({ "db/lite/21.sql": "select 21;" });
    expect((await ask("impact")).details.missing).toEqual([
      { path: "db/pg/", reason: "no twin of the new db/lite/21.sql; 8 of the last 8 files have one" },
    ]);
  });

  it("names generated code that is behind its source, with the command", async () => {
    const { details } = await edited(`
      --- Makefile
      proto:
      \tbuf generate
      --- proto/order.proto
      syntax = "proto3";
      message Order { string id = 1; ⟦→string gift_note = 2;⟧ }
      --- api/gen/order.pb.go
      package gen
      type Order struct { Id string⟦→; GiftNote string⟧ }
      --- api/gen/order_grpc.pb.go
      package gen
      type Client struct{}
      --- web/gen/order_pb.ts
      export interface Order { id: string }`).ask("impact");
    expect(details.missing).toEqual([
      {
        path: "web/gen/order_pb.ts",
        reason: "generated from proto/order.proto, and has no Order.gift_note; run `make proto`",
      },
    ]);
  });

  it("names a file that history expects, even one that is not code", async () => {
    const { ask, folder } = project({ "other.ts": "" });
    for (let n = 0; n < 4; n++)
      folder
        .commit("Pair", { "a.ts": `export const a = ${n};`, "a.dat": `${n}` })
        .commit("Apart", { "other.ts": `${n}` });
    folder.write({ "a.ts": "export const a = 9;" });
    const { text, details } = await ask("impact");
    expect(text).toContain("PROBABLY MISSING (1):\n  ? a.dat  changed in 4 of 4 commits of a.ts");
    expect(details.expectedButUnchanged).toMatchObject([{ path: "a.dat", together: 4 }]);
  });
});

it("gives each project's own test command", async () => {
  const { details } = await project(`
    --- api/go.mod
    module api
    --- api/cart/cart.go
    package cart
    --- api/cart/cart_test.go
    package cart
    --- py/pyproject.toml
    [tool.pytest.ini_options]
    --- py/tax.py
    --- py/tests/test_tax.py
    --- rs/Cargo.toml
    [package]
    name = "rs"
    --- rs/src/lib.rs
    fn one() {}
    mod tests { fn works() { super::one(); } }
    --- bare/sum.js
    --- bare/sum.test.js
    `).ask("impact", { files: ["api/cart/cart.go", "py/tax.py", "rs/src/lib.rs", "bare/sum.js"] });
  expect(details.commands.map(({ command, files }) => command ?? files.join()).sort()).toEqual([
    "(cd api && go test ./cart)",
    "(cd py && pytest tests/test_tax.py)",
    "(cd rs && cargo test)",
    "bare/sum.test.js",
  ]);
});

describe("sides", () => {
  const FILES = filesOf(`
    --- web/prïce.ts
    export function price() {}
    --- web/use.ts
    import { price } from "./prïce";`);
  const RENAMED = { "web/prïce.ts": "export function cost() {}\n" };
  const places = ({ details }: { details: { broken: readonly { file: string; line: number }[] } }) =>
    details.broken.map(({ file, line }) => `${file}:${line}`);

  it("compares a base with HEAD, and with the work tree on request", async () => {
    const { ask, folder } = project(FILES);
    folder.git("checkout", "-qb", "work");
    folder.commit("Rename", RENAMED).write({ "web/use.ts": '\nimport { cost } from "./prïce";\n' });
    const committed = await ask("impact", { base: "main", check: true });
    expect([places(committed), committed.ok]).toEqual([["web/use.ts:1"], false]);
    expect(committed.text).toContain("1 uncommitted file left out");
    expect(places(await ask("impact", { base: "main", uncommitted: true }))).toEqual([]);
  });

  it("works below the top level, with binary files and the user's diff settings", async () => {
    const { ask, folder } = project({ ...FILES, "web/logo.png": new Uint8Array([0, 1]), "top.ts": "" });
    for (const setting of ["diff.noprefix=true", "color.ui=always", "diff.external=false"])
      folder.git("config", ...setting.split("="));
    folder.write({ ...RENAMED, "web/logo.png": new Uint8Array([0, 2]), "top.ts": "export {}", ".git/index.lock": "" });
    const answer = await ask("impact", {}, { root: "web" });
    expect([answer.details.files, places(answer)]).toEqual([["logo.png", "prïce.ts"], ["use.ts:1"]]);
  });

  it("does not take a file that outgrew the size limit for deleted", async () => {
    const { ask, folder } = project(FILES, { FOVEA_MAX_FILE_BYTES: "100" });
    folder.write({ "web/prïce.ts": `export function price() {}\n${"price();\n".repeat(20)}` });
    const { text, details } = await ask("impact");
    expect(details.broken).toEqual([]);
    expect(text).toContain("not compared (1):\n  web/prïce.ts  (too large)");
  });

  it("works before the first commit, and for named files without git", async () => {
    expect((await open(tempFolder(FILES).init()).ask("impact")).text).toMatch(/^before the first commit: 2 files/);
    const { ask } = open(tempFolder(FILES));
    expect((await ask("impact", { files: ["web/prïce.ts"] })).details.review[0]!.path).toBe("web/use.ts");
    await expect(ask("impact")).rejects.toThrow(/not in a git work tree, so there is no change to compare/);
  });

  it("refuses what it cannot find, by name", async () => {
    const { ask } = project(FILES);
    await expect(ask("impact", { base: "nope" })).rejects.toThrow('unknown ref "nope"');
    await expect(ask("impact", { base: "" })).rejects.toThrow('unknown ref ""');
    await expect(ask("impact", { base: "--output=x" })).rejects.toThrow("cannot start with a dash");
    await expect(ask("impact", { files: ["web/nope.ts"] })).rejects.toThrow("web/nope.ts does not exist");
    await expect(ask("impact", { symbols: ["pricee"] })).rejects.toThrow('no symbol is named "pricee"; nearest: price');
    await expect(ask("impact", { files: ["web"], check: true })).rejects.toThrow("needs a real change");
  });
});
