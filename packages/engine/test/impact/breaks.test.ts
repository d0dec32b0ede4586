import { describe, expect, it } from "vitest";
import { checkBreaks } from "./check.ts";

describe("TypeScript", () => {
  it("finds the uses of what was renamed, removed or no longer exported, and not of namesakes", async () => {
    const { text } = await checkBreaks(`
      --- cart.ts
      export class Cart {
        ⟦total→sum⟧(): number {
          return 1;
        }
      }
      ⟦export function round(n: number) { return n; }→⟧
      ⟦export →⟧const RATE = 2;
      --- bill.ts
      export class Bill { total() { return 2; } }
      --- use.ts
      import { Bill } from "./bill";
      import { Cart } from "./cart";
      import { RATE } from "./cart"; «broken»
      import { round } from "./cart"; «broken»
      export function pay(cart: Cart, bill: Bill) {
        bill.total();
        cart.total(); «broken»
        return round(1); «broken»
      }`);
    expect(text).toContain(
      "Cart.total is now Cart.sum (cart.ts:2-4); the old name is still used at\n    use.ts:7  pay",
    );
    expect(text).toContain("round was removed from cart.ts");
  });

  it("finds imports of a deleted or moved file, a dropped re-export and a dropped default", () =>
    checkBreaks(`
      --- gone.ts
      ⟦export const gone = 1;→⟧
      --- old/place.ts
      ⟦import { kept } from "../kept";
      export const place = kept;→⟧
      --- new/deep/place.ts
      ⟦→import { kept } from "../kept"; «broken»
      export const place = kept;⟧
      --- kept.ts
      export const kept = 1;
      export const other = 2;
      ⟦export default function main() {}→⟧
      --- barrel.ts
      export { kept⟦, other→⟧ } from "./kept";
      --- use.ts
      import { gone } from "./gone"; «broken»
      import { place } from "./old/place"; «broken»
      import { kept } from "./barrel";
      import { other } from "./barrel"; «broken»
      import main from "./kept"; «maybe»
      console.log(gone, place, kept);`));

  it("is silent about a whole rename, a move behind a re-export, a hoisted method and a file ported to TypeScript", () =>
    checkBreaks(`
      --- a.ts
      export function ⟦first→second⟧() {}
      ⟦export function moved() {}→export { moved } from "./b";⟧
      export class Base { ⟦→run() {}⟧ }
      export class Job extends Base { ⟦run() {}→⟧ }
      --- b.ts
      ⟦→export function moved() {}⟧
      --- ported.js
      ⟦export const ported = 1;→⟧
      --- ported.ts
      ⟦→export const ported: number = 1;⟧
      --- other.ts
      import { Job, moved } from "./a";
      import { ported } from "./ported";
      moved();
      new Job().run(ported);
      --- use.ts
      import { ⟦first→second⟧ } from "./a";
      ⟦first→second⟧();`));

  it("counts arguments only where the language does", () =>
    checkBreaks(`
      --- send.ts
      export function send(to: string⟦→, body: string⟧) {}
      export const log = (text: string⟦, level: number→⟧) => {};
      export function wait(ms: number⟦→, why?: string⟧) {}
      export class Box { constructor(⟦→size: number⟧) {} }
      --- use.ts
      import { Box, log, send, wait } from "./send";
      send("a"); «broken»
      send(...(["a", "b"] as const));
      log("a", 1); «broken»
      wait(1);
      new Box(); «broken»
      --- loose.js
      import { send } from "./send";
      send("a"); «maybe»`));

  it("doubts a call of a function that is declared as another type", () =>
    checkBreaks(`
      --- a.ts
      export const set: Setter = (name⟦→, options⟧) => {}
      set("a") «maybe»`));

  it("finds classes that lack a new member, unless it is optional or inherited", () =>
    checkBreaks(`
      --- store.ts
      import { Remote } from "library";
      export interface Store {
        get(): void;
        ⟦→put(): void; close?(): void;⟧
      }
      export class Disk implements Store { get() {} } «broken»
      export class Cached extends Disk {}
      export class Memory implements Store { get() {} ⟦→put() {}⟧ }
      export class Heir extends Memory implements Store {}
      export abstract class Half implements Store { get() {} ⟦→abstract put(): void;⟧ }
      export class Far extends Remote implements Store { get() {} } «maybe»`));

  it("doubts a name that the platform has, and whatever a file with a syntax error seems to have lost", () =>
    checkBreaks(`
      --- a.ts
      ⟦function requestIdleCallback(x: unknown) { return x; }→⟧
      export const copy = () => requestIdleCallback(1); «maybe»
      --- b.ts
      ⟦export function half() {}→export const = ;; ) (⟧
      --- c.ts
      import { half } from "./b"; «maybe»`));
});

describe("Python", () => {
  it("finds lost names, and doubts what a class may supply at run time", () =>
    checkBreaks(`
      --- shop.py
      from abc import ABC
      from library import Model
      def ⟦price→cost⟧(item):
          return 1
      class Cart(ABC):
          def ⟦add→put⟧(self):
              pass
      class Proxy:
          def __getattr__(self, name):
              pass
          def ⟦open→start⟧(self):
              pass
      class Row(Model):
          def ⟦save→store⟧(self):
              pass
      --- use.py
      import shop
      def run(cart: shop.Cart, proxy: shop.Proxy, row: shop.Row):
          shop.price(1) «broken»
          cart.add() «broken»
          proxy.open() «maybe»
          row.save() «maybe»`));

  it("does not take a bare name for the member beside it", () =>
    checkBreaks(`
      --- users.py
      class User:
          email: str
      def find(⟦email→address⟧):
          return User.email == email`));

  it("doubts the uses of a renamed field that it cannot place, also beside a namesake", () =>
    checkBreaks(`
      --- models.py
      from pydantic import BaseModel
      class User(BaseModel):
          ⟦full_name→display_name⟧: str
      class Patch(BaseModel):
          ⟦full_name→display_name⟧: str
      class Form(BaseModel):
          full_name: str
      --- app.py
      from models import Form, User
      def make(form: Form):
          return User(full_name=form.full_name) «maybe»
      def show(row, form: Form):
          print(form.full_name)
          return row.full_name «maybe»`));

  it("checks counts and keywords, allowing for receivers and decorators", () =>
    checkBreaks(`
      --- mail.py
      from library import inject
      def send(to, ⟦body→text⟧=None):
          pass
      @inject
      def load(key⟦→, db⟧):
          pass
      class Box:
          def fill(self, item⟦, count=1→⟧):
              pass
      --- use.py
      from mail import Box, load, send
      send("a", "b")
      send("a", body="b") «broken»
      load("a") «maybe»
      box = Box()
      box.fill(1, 2) «broken»
      Box.fill(box, 1)`));

  it("calls a missing abstract method broken only in a class that is instantiated", () =>
    checkBreaks(`
      --- store.py
      from abc import ABC, abstractmethod
      class Store(ABC):
          ⟦→@abstractmethod⟧
          def put(self): ...
      class Disk(Store): «broken»
          pass
      class Mixin(Store): «maybe»
          pass
      Disk()`));
});

describe("Go", () => {
  it("finds lost methods, fields, functions and packages, and calls that no longer fit", () =>
    checkBreaks(`
      --- go.mod
      module shop
      --- db/db.go
      package db
      type DB struct {
        ⟦Path→File⟧ string
      }
      func (d *DB) ⟦Create→Add⟧() {}
      ⟦func helper() {}→⟧
      func Open(a, b int⟦→, c int⟧) {}
      func Three() (int, int, int) { return 1, 2, 3 }
      --- db/more.go
      package db
      func more() {
        helper() «broken»
      }
      --- old/old.go
      ⟦package old
      func Run() {}→⟧
      --- main.go
      package main
      import ("shop/db"; "shop/old")
      func main() {
        d := &db.DB{Path: "a"} «broken»
        d.Create() «broken»
        db.Open(1, 2) «broken»
        db.Open(db.Three())
        old.Run() «broken»
      }`));

  it("is sure that a type must have a new method only where it is used as the interface", async () => {
    const { text } = await checkBreaks(`
      --- go.mod
      module shop
      --- store.go
      package shop
      type Store interface {
        Get() int
        ⟦→Put(n int)⟧
      }
      type Pg struct{}
      func (Pg) Get() int { return 1 }
      ⟦→func (Pg) Put(n int) {}⟧
      type Lite struct{} «broken»
      func (Lite) Get() int { return 1 }
      func NewLite() (Store, error) {
        return Lite{}, nil
      }
      type Wrong struct{}
      func (Wrong) Get() int { return 1 }
      ⟦→func (Wrong) Put() {} «broken»⟧
      var _ Store = Wrong{}
      type Counter struct{} «maybe»
      func (Counter) Get() int { return 1 }
      type Wrapper struct{ Store }
      type Size = int
      type Narrow struct{}
      func (Narrow) Get() ⟦int→string⟧ { return 1 } «broken»
      ⟦→func (Narrow) Put(n Size) {} «maybe»⟧
      var _ Store = Narrow{}`);
    expect(text).toContain(
      "Store.Put (store.go:4) is required, implemented at store.go:8, and missing from\n    store.go:9  Lite",
    );
  });
});

it("finds Rust's lost functions, unfit calls and unmet traits", () =>
  checkBreaks(`
    --- Cargo.toml
    [package]
    name = "shop"
    --- src/lib.rs
    mod cart;
    use cart::Cart;
    pub fn run(cart: &Cart) {
        cart::price(); «broken»
        cart.add(1, 2); «broken»
        Cart::clear(cart);
    }
    --- src/cart.rs
    pub fn ⟦price→cost⟧() {}
    pub trait Named {
        fn id(&self);
        ⟦→fn name(&self); fn label(&self) {}⟧
    }
    pub struct Cart; «broken»
    impl Cart {
        pub fn add(&self, a: u8⟦, b: u8→⟧) {}
        pub fn clear(&self) ⟦→-> ()⟧ {}
    }
    impl Named for Cart {
        fn id(&self) {}
    }`));

describe("new code", () => {
  it("is broken where a Go call does not fit, and in doubt where it names what nothing defines", async () => {
    const { text } = await checkBreaks(`
      --- go.mod
      module shop
      --- auth/auth.go
      package auth
      type User struct{ Name string }
      func Get(id int) User { return User{} }
      --- api/api.go
      package api
      import "shop/auth"
      func Show() {
        user := auth.Get(1)
        ⟦→auth.Get() «broken»
        auth.Find(1) «maybe»
        println(user.Email) «maybe»
        helper() «maybe»
        _ = auth.Get(len(user.Name))⟧
      }`);
    expect(text).toContain("Get (auth/auth.go:3) is `func Get(id int) User`; the arguments do not fit at");
    expect(text).toContain('its module does not define "Find", which is named at');
  });

  it("is in doubt where an import or a call leads nowhere, but not for packages, assets or what was there", () =>
    checkBreaks(`
      --- lib.ts
      export function add(a: number, b: number) {}
      export const set: Setter = (name, value, options) => {}
      --- app.ts
      import { add, set } from "./lib"
      import { version } from "./built"
      add(1)
      ⟦→import { sum } from "./lib" «maybe»
      import { gone } from "./nowhere" «maybe»
      import React from "react"
      import "./app.css"
      import("./lib").then(() => set("a", 1))
      add(1, 2, 3) «maybe»⟧
      --- crud.py
      def get(key): ...
      --- io/test_files.py
      x = 1
      --- main.py
      from crud import get
      ⟦→from crud import put «maybe»
      from io import StringIO
      get() «maybe»⟧`));
});

describe("clients", () => {
  it("finds the clients of a removed route, and reaches tests through one that stays", async () => {
    const { details } = await checkBreaks(`
      --- server.ts
      import express from "express";
      const app = express();
      function list() { return ⟦1→2⟧; }
      app.get("/api/orders", list);
      ⟦app.delete("/api/orders/:id", () => {});→⟧
      --- openapi.yaml
      openapi: 3.0.0
      paths:
        /api/orders/{id}:
          delete:
            summary: Cancel
      --- client.ts
      ⟦→// Moves every line.⟧
      export function cancel(id: string) {
        return fetch(\`/api/orders/\${id}\`, { method: "DELETE" }); «broken»
      }
      --- flow.test.ts
      await fetch("/api/orders");`);
    expect(details.anchors.removed).toEqual(["DELETE /api/orders/{*}"]);
    expect(details.tests.map(({ file }) => file)).toEqual(["flow.test.ts"]);
  });

  it("leaves out a test that hands its request to the handler, and says to regenerate a generated client", async () => {
    const { text } = await checkBreaks(`
      --- go.mod
      module shop
      --- api.go
      package shop
      import "net/http"
      func List(w http.ResponseWriter, r *http.Request) {}
      func Routes(mux *http.ServeMux) { mux.HandleFunc("GET /⟦orders→sales⟧", List) }
      --- api_test.go
      package shop
      import "net/http/httptest"
      func TestDirect() { List(nil, httptest.NewRequest("GET", "/orders", nil)) }
      func TestRouted() { mux.ServeHTTP(nil, httptest.NewRequest("GET", "/orders", nil)) } «broken»
      --- web/package.json
      { "scripts": { "client": "openapi-ts" } }
      --- web/pnpm-lock.yaml
      lockfileVersion: 9
      --- web/sdk.gen.ts
      export const list = () => fetch("/orders") «broken»`);
    expect(text).toContain("regenerate, do not edit: web/sdk.gen.ts · see `(cd web && pnpm run client)`");
  });

  it("finds the clients of a removed rpc", () =>
    checkBreaks(`
      --- order.proto
      syntax = "proto3";
      package shop;
      message M {}
      service OrderService {
        rpc GetOrder(M) returns (M);
        ⟦rpc CancelOrder(M) returns (M);→⟧
      }
      --- client.py
      import order_pb2_grpc
      stub = order_pb2_grpc.OrderServiceStub(channel)
      stub.GetOrder(1)
      stub.CancelOrder(1) «broken»`));
});
