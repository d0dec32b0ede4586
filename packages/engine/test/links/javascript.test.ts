import { expect, it } from "vitest";
import { checkLinks } from "../fixture.ts";

it("follows renames, defaults, namespaces and barrels", () =>
  checkLinks(`
    --- lib/tax.ts
    export function rateFor() {}
    function hidden() {}
    export { rateFor as rate, hidden as shown }
    export const lookUp = rateFor
    export default function () {}
    --- lib/index.ts
    export * from "./tax.js"
    export * as tax from "./tax"
    export { default as fallback } from "./tax"
    --- old/tax.ts
    export function rateFor() {}
    --- main.ts
    import { rate, shown, tax, fallback, lookUp, hidden } from "./lib"
    rate() «lib/tax.ts rateFor»
    shown() «lib/tax.ts hidden»
    hidden() «! hidden»
    tax.rateFor() «lib/tax.ts rateFor»
    fallback() «lib/tax.ts default»
    lookUp() «lib/tax.ts lookUp» «lib/tax.ts rateFor»
    async function later() {
      const { rateFor: old } = await import("./old/tax")
      old() «old/tax.ts rateFor»
    }
  `));

it("follows CommonJS in all its forms", () =>
  checkLinks(`
    --- queue.js
    function push() {}
    module.exports = { push, pop() {} }
    module.exports.drain = function () {}
    --- job.js
    function Job() {}
    Job.prototype.start = function () {
      this.stop() «job.js Job.stop»
    }
    Job.prototype.stop = function () {}
    module.exports = Job
    --- main.js
    const { push } = require("./queue")
    const queue = require("./queue")
    const Job = require("./job")
    push() «queue.js push»
    queue.pop() «queue.js pop»
    queue.drain() «queue.js drain»
    const job = new Job() «job.js Job»
    job.start() «job.js Job.start»
  `));

it("reads the nearest tsconfig, package exports and imports, and packages that were never built", () =>
  checkLinks(`
    --- tsconfig.base.json
    { "compilerOptions": { "paths": { "@shared/*": ["./common/*"] } } }
    --- common/id.ts
    export function newId() {}
    --- web/tsconfig.json
    { "extends": "../tsconfig.base.json" /* no paths of its own */ }
    --- web/package.json
    { "name": "web", "imports": { "#db": "./db/client.js" } }
    --- web/db/client.ts
    export function connect() {}
    --- kit/package.json
    { "name": "@x/kit", "exports": { "./dates": { "import": "./dist/esm/time/dates.mjs" } } }
    --- kit/src/time/dates.ts
    export function today() {}
    --- web/main.ts
    import { newId } from "@shared/id"
    import { connect } from "#db"
    import { today } from "@x/kit/dates"
    newId() «common/id.ts newId»
    connect() «web/db/client.ts connect»
    today() «kit/src/time/dates.ts today»
  `));

it("lets locals, parameters and libraries hide a namesake, also on one line", () =>
  checkLinks(`
    --- own.ts
    export function retry() {}
    export function done() {}
    export class Stack { push() {} }
    --- main.tsx
    import { done } from "./own"
    import { retry } from "some-library"
    export function run(list: number[]) {
      retry() «! retry»
      list.push(1) «! push»
      list.forEach((done) => done()) «! done»
      { const done = () => 1; }
      const options = { done: 1 } «! done»
      const pattern = /done\\(\\)'/ «! done»
      const view = <p done="1">it's done() now</p> «! done»
      done() «own.ts done»
    }
  `));

it("types receivers through fields, chains, wrappers, generics and callbacks", () =>
  checkLinks(`
    --- model.ts
    export class Cart { total() {} }
    export class Order { total() {}; get cart(): Cart { return new Cart() } }
    export class Box<T> { constructor(readonly item: T) {}; open(): T { return this.item } }
    export interface Shop { find(id: string): Promise<Order | undefined>; all: Map<string, Order[]> }
    export function each(visit: (cart: Cart) => void, hooks?: { after(order: Order): void }) {}
    export const makeShop = () => ({ close() {} })
    --- main.ts
    import { Box, Cart, each, makeShop, type Order, type Shop } from "./model"
    class Base { constructor(protected shop: Shop) {} }
    class Till extends Base {
      async ring({ first }: { first: Order }) {
        (await this.shop.find("1"))?.total() «model.ts Order.total» «model.ts Shop.find»
        first.cart.total() «model.ts Cart.total»
        this.shop.all.get("a")!.map((order) => order.cart).forEach((order) => order.total()) «model.ts Cart.total»
        for (const [, orders] of this.shop.all) orders[0].total() «model.ts Order.total»
        new Box(new Cart()).open().total() «model.ts Cart.total»
        each((one) => one.total()) «model.ts Cart.total»
        each(() => {}, { after: (one) => one.total() }) «model.ts Order.total»
        const { close } = makeShop()
        close() «model.ts makeShop.close»
        let late
        late = new Cart()
        late.total() «model.ts Cart.total»
      }
    }
  `));

it("counts types, constants, fields and functions passed as values", () =>
  checkLinks(`
    --- a.ts
    export interface Note { giftNote: string }
    export const Note = { LIMIT: 1 }
    export enum Mode { On, Off = 2 }
    export function save(note: Note) {}
    --- b.tsx
    import { Mode, Note, save } from "./a"
    const Panel = () => null
    save({ giftNote: "x" }) «a.ts Note.giftNote»
    ;[].map(save) «a.ts save»
    console.log(Mode.On, <Panel />) «a.ts Mode.On» «b.tsx Panel»
  `));

it("reads valid TypeScript that the grammar rejects", async () => {
  const { ask } = await checkLinks(`
    --- get.ts
    export class Request { header() {} }
    interface Get {
      (key: string): void
      /** With a handler. */
      <T>(key: T, handler: (request: Request) => void): void
    }
    export declare const get: Get
    --- index.ts
    export type * from "./get"
    import { get } from "./get"
    function read(all: readonly import("./get").Request[]) {
      mock<typeof import("./get")>()
      all[0].header() «get.ts Request.header»
    }
    get("a", (request) => request.header()) «get.ts Request.header»
  `);
  expect((await ask("status")).details.faults).toEqual([]);
});

it("reads the scripts of components", () =>
  checkLinks(`
    --- money.ts
    export function format() {}
    --- Price.svelte
    <script lang="ts">
      import { format } from "./money"
      format() «money.ts format»
    </script>
    <p>format()</p> «! format»
    --- Price.vue
    <template><p /></template>
    <script setup>
    import { format } from "./money"
    format() «money.ts format»
    </script>
    --- page.astro
    ---
    import { format } from "./money"
    format() «money.ts format»
    ---
  `));

it("ends on cycles, and names a malformed tsconfig", async () => {
  const { ask } = await checkLinks(`
    --- tsconfig.json
    { "extends": "./app/tsconfig.json" }
    --- app/tsconfig.json
    { "extends": "../tsconfig.json", "compilerOptions": { "paths": { "@/*": 
    --- a.ts
    import { B } from "./b"
    export * from "./b"
    export { loop } from "./b"
    export class A extends B { own() {} }
    --- b.ts
    import { A } from "./a"
    export * from "./a"
    export { loop } from "./a"
    export class B extends A {}
    --- main.ts
    import { B, loop, absent } from "./a"
    new B().own() «a.ts A.own»
    new B().other(loop(), absent()) «! other» «! loop»
  `);
  expect((await ask("status")).details.faults).toMatchObject([{ file: "app/tsconfig.json", reason: "malformed" }]);
});

it("narrows by instanceof within the guarded block alone", () =>
  checkLinks(`
    --- till.js
    class Till { ring() {} }
    function run(value) {
      if (value instanceof Till) {
        value.ring(); «till.js Till.ring»
      }
      value.ring(); «! ring»
      if (!(value instanceof Till)) {
        value.ring(); «! ring»
      }
    }
  `));

it("keeps a static member apart from the instance's of the same name", async () => {
  const { ask } = await checkLinks(`
    --- store.ts
    export class Disk { read() {} }
    export class Net { read() {} }
    export class Store {
      static open(): Disk { return new Disk() }
      open(): Net { return new Net() }
      static source = new Disk()
      source = new Net()
      static warm() {
        const later = () => this.open().read() «store.ts Disk.read»
      }
      warm() {
        this.open().read() «store.ts Net.read»
        this.source.read() «store.ts Net.read»
      }
    }
    --- main.ts
    import { Store } from "./store"
    Store.open().read() «store.ts Disk.read»
    Store.source.read() «store.ts Disk.read»
    new Store().open().read() «store.ts Net.read»
  `);
  expect((await ask("graph")).details.nodes.filter(({ name }) => name === "Store.open")).toHaveLength(2);
});

it("follows a module into the callback of its promise", () =>
  checkLinks(`
    --- chart.ts
    export function draw() {}
    --- main.ts
    import("./chart").then((module) => module.draw()) «chart.ts draw»
    import("./chart").catch(report).then(({ draw }) => {
      draw() «chart.ts draw»
    })
  `));

it("takes a conditional in brackets for an index", () =>
  checkLinks(`
    --- main.ts
    class Worker { run() {} }
    function pick(workers: Record<string, Worker>, isFast: boolean) {
      workers[isFast ? "fast" : "slow"].run() «main.ts Worker.run»
    }
  `));
