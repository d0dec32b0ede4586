import { expect, it } from "vitest";
import { checkLinks, project } from "../fixture.ts";

it("follows modules, re-exports, crates, traits and wrappers", () =>
  checkLinks(`
    --- geo-core/Cargo.toml
    [package]
    name = "geo-core"
    --- geo-core/src/lib.rs
    mod shapes;
    pub use self::shapes::{circle::Circle as Round, Area};
    --- geo-core/src/shapes/mod.rs
    pub mod circle;
    pub trait Area {
        fn area(&self) -> f64;
        fn double(&self) -> f64 { self.area() } «geo-core/src/shapes/mod.rs Area.area»
    }
    --- geo-core/src/shapes/circle.rs
    use super::Area;
    pub struct Circle<'a> { pub label: &'a str }
    impl<'a> Circle<'a> {
        pub fn parse(c: char) -> Result<Self, ()> { Ok(Self { label: "'" }) } «geo-core/src/shapes/circle.rs Circle.label»
    }
    impl Area for Circle<'_> {
        fn area(&self) -> f64 { 1.0 } «geo-core/src/shapes/mod.rs Area.area»
    }
    --- app/Cargo.toml
    [package]
    name = "app"
    --- app/src/util.rs
    pub fn run() {}
    --- app/src/main.rs
    mod util;
    use geo_core::{Area, Round};
    fn run(all: Vec<Box<dyn Area>>, one: Option<Round>) -> Result<(), ()> {
        crate::util::run(); «app/src/util.rs run»
        let shape = Round::parse('x')?; «geo-core/src/shapes/circle.rs Circle.parse»
        println!("{}", shape.area()); «geo-core/src/shapes/circle.rs Circle.area»
        shape.double(); «geo-core/src/shapes/mod.rs Area.double»
        all.iter().map(|shape| shape.area()); «geo-core/src/shapes/mod.rs Area.area»
        if let Some(found) = one { found.area(); } «geo-core/src/shapes/circle.rs Circle.area»
        let shape = other::make(shape.area()); «geo-core/src/shapes/circle.rs Circle.area»
        shape.area(); «! area»
    }
    mod tests {
        use super::*;
        fn check() { util::run(); } «app/src/util.rs run»
    }
  `));

it("sees through match arms, bounds, tuple structs and Deref, and tells a field from its method", () =>
  checkLinks(`
    --- src/lib.rs
    struct Span { start: usize }
    impl Span { fn start(&self) -> usize { self.start } }
    struct Other;
    impl Other { fn start(&self) {} }
    trait Sink { fn flush(&self); }
    struct Marked(u8, pub(crate) Span);
    impl std::ops::Deref for Marked {
        type Target = Span;
        fn deref(&self) -> &Self::Target { &self.1 }
    }
    enum Event { Moved(Other, Span), Named { span: Foreign } }
    struct Pair { left: Other }
    fn run<S>(sink: S, marked: Marked, event: Event, found: Result<Span, Foreign>, pair: Pair) where S: Sink {
        sink.flush(); «src/lib.rs Sink.flush»
        marked.1.start(); «src/lib.rs Span.start»
        marked.0.start(); «! start»
        marked.start(); «src/lib.rs Span.start»
        match found {
            Ok(span) => span.start(), «src/lib.rs Span.start»
            Err(span) => span.start(), «! start»
        }
        match event {
            Event::Moved(other, _) => other.start(), «src/lib.rs Other.start»
            Event::Moved(.., last) => last.start(), «! start»
            Event::Named { span } => span.start(), «! start»
        }
        Other::default().start(); «src/lib.rs Other.start»
        let Pair { left } = pair;
        left.start(); «src/lib.rs Other.start»
    }
  `));

it("calls the method, and not the field of the same name", async () => {
  const { ask } = project(`
    --- lib.rs
    struct Span { start: usize }
    impl Span { fn start(&self) -> usize { self.start } }
    fn run(span: Span) { span.start(); }
  `);
  const { nodes, edges } = (await ask("graph")).details;
  const toStart = edges.filter(({ to, kind }) => nodes[to]!.name === "Span.start" && kind !== "contains");
  expect(toStart.map(({ kind, to }) => `${kind} ${nodes[to]!.kind}`).sort()).toEqual(["calls method", "uses field"]);
});

it("tells a module from a function of its name", () =>
  checkLinks(`
    --- src/flags/parse.rs
    pub fn parse() {}
    pub fn raw() {}
    --- src/flags/mod.rs
    pub use crate::flags::parse::parse;
    pub mod parse;
    --- src/main.rs
    mod flags;
    use crate::flags::parse::raw;
    fn main() {
        flags::parse(); «src/flags/parse.rs parse»
        raw(); «src/flags/parse.rs raw»
    }
  `));

it("takes no macro from a crate whose folder only starts like its own", async () => {
  await checkLinks(`
    --- shop/Cargo.toml
    package.name = "shop"
    --- shop/src/lib.rs
    fn run() { info!("a"); } «! info»
    --- shop-cli/Cargo.toml
    package.name = "shop-cli"
    --- shop-cli/src/main.rs
    macro_rules! info { ($text:expr) => {} }
    mod report;
    --- shop-cli/src/report.rs
    fn report() { info!("a"); } «shop-cli/src/main.rs info»`);
});
