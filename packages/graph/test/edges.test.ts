// What a case's markers cannot say: the kinds of edges and nodes.
import { caseText } from "@fovea/rules/testing";
import { expect, it } from "vitest";
import { allEdges, graphOf } from "./link.ts";

it("chooses an overload only where the arguments settle it", async () => {
  const graph = await graphOf(`
    --- Json.java
    class Json {
      <T> T read(String text, Class<T> type) { return null; }
      <T> T read(String text, Type type) { return null; }
      void write(Object any) {}
      void write(CharSequence text) {}
      void write(Json json) {}
      void run() {
        read("", Json.class).run();
        write(this);
        write(library());
      }
    }
  `);
  const calls = allEdges(graph).filter(({ kind }) => kind.includes("call"));
  expect(calls.map(({ line, kind, to }) => `${line} ${kind} ${graph.line(to)}`).sort()).toEqual([
    "10 may-call 4",
    "10 may-call 5",
    "10 may-call 6",
    "8 calls 2",
    "8 calls 7",
    "9 calls 6",
  ]);
});

it("calls the method, and not the field of the same name", async () => {
  const graph = await graphOf(`
    --- lib.rs
    struct Span { start: usize }
    impl Span { fn start(&self) -> usize { self.start } }
    fn run(span: Span) { span.start(); }
  `);
  const toStart = allEdges(graph).filter(
    ({ to, kind }) => graph.qualifiedName(to) === "Span.start" && kind !== "contains",
  );
  expect(toStart.map(({ kind, to }) => `${kind} ${graph.kind(to)}`).sort()).toEqual(["calls method", "uses field"]);
});

it("gives a static member and the instance's of the same name a node each", async () => {
  const graph = await graphOf(caseText("javascript/static-members.links.txt"));
  expect([...graph.named("open")].map((node) => graph.qualifiedName(node))).toEqual(["Store.open", "Store.open"]);
});
