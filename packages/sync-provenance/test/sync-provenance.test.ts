import { Cache } from "@fovea/workspace";
import { it as effectIt } from "@effect/vitest";
import * as Effect from "effect/Effect";
import * as TestClock from "effect/testing/TestClock";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { attribute, ToldHeat, decide, driftBetween, Journal, JOURNAL_BOUNDS, NO_MEMORY } from "../src/index.ts";

it("finds changed, new and deleted files", () => {
  const listing = (keys: Record<string, string>) => Object.entries(keys).map(([path, key]) => ({ path, key }));
  expect(
    driftBetween(listing({ same: "1", edited: "2", gone: "3" }), listing({ same: "1", edited: "4", made: "5" })),
  ).toEqual([
    { path: "edited", before: "2", after: "4" },
    { path: "made", before: null, after: "5" },
    { path: "gone", before: "3", after: null },
  ]);
});

describe("attribution", () => {
  const step = (session: string, before: number, after: number) => ({
    session,
    before: [`${before}`],
    after: [`${after}`],
  });
  const drift = (after: number) => ({ path: "f", before: "0", after: `${after}` });

  it("names the authors of a whole chain, and none if any step is unrecorded", () =>
    fc.assert(
      fc.property(fc.array(fc.constantFrom("me", "b", "c", "shell"), { minLength: 1 }), (authors) => {
        const recorded = authors
          .map((author, at) => step(author, at, at + 1))
          .filter(({ session }) => session !== "shell");
        const own = authors.filter((author) => author === "me").length;
        expect(attribute(drift(authors.length), recorded, "me")).toBe(
          authors.includes("shell") ? "unattributed" : own === 0 ? "other" : own === authors.length ? "own" : "mixed",
        );
      }),
      { seed: 1 },
    ));

  it("never reorders a chain", () =>
    expect(attribute(drift(2), [step("b", 1, 2), step("b", 0, 1)], "me")).toBe("unattributed"));

  it("passes over an edit that the baseline already holds", () =>
    expect(attribute(drift(1), [step("me", 9, 0), step("b", 0, 1)], "me")).toBe("other"));
});

describe("the journal", () => {
  const edit = (at: number) => ({ path: "f", before: [`${at}`], after: [`${at + 1}`] });
  const befores = Effect.map(new Journal("root").read(["f"], 0), (found) =>
    found.get("f")!.map(({ before }) => Number(before![0])),
  );

  effectIt.effect("keeps the newest records, in the order given", () =>
    Effect.gen(function* () {
      const count = JOURNAL_BOUNDS.maxRecords;
      yield* new Journal("root").append(
        "z",
        Array.from({ length: count }, (_, at) => edit(at)),
      );
      yield* new Journal("root").append("a", [edit(count), edit(count + 1)]);
      expect(yield* befores).toEqual(Array.from({ length: count }, (_, at) => at + 2));
    }).pipe(Effect.provide(Cache.memory())),
  );

  effectIt.effect("forgets after seven days", () =>
    Effect.gen(function* () {
      yield* new Journal("root").append("a", [edit(0)]);
      yield* TestClock.adjust("7 days");
      expect(yield* befores).toEqual([0]);
      yield* TestClock.adjust("1 second");
      expect(yield* befores).toEqual([]);
      yield* new Journal("root").append("a", [edit(1)]);
      expect(yield* (yield* Cache).keys("")).toHaveLength(1);
    }).pipe(Effect.provide(Cache.memory())),
  );
});

describe("surprise", () => {
  it("is heat less what was told, which halves each half-life", () => {
    const told = new ToldHeat(NO_MEMORY, 0, 100);
    told.remember("node", 0.8);
    told.remember("fact");
    const at = (now: number) => new ToldHeat(told.toMemory(false), now, 100);
    expect([0, 100, 200].map((now) => at(now).surprise("node", 0.8))).toEqual([0, 0.4, expect.closeTo(0.6)]);
    expect([99, 101].map((now) => at(now).knows("fact"))).toEqual([true, false]);
  });

  it("speaks at the threshold, and again only after falling to half", () => {
    let muted = false;
    const actions = [0.9, 1, 3, 0.6, 3, 0.5, 1].map((surprise) => {
      const decision = decide([{ author: "own", surprise, urgent: false }], { threshold: 1, muted, at: "turn" });
      muted = decision.muted;
      return decision.action;
    });
    expect(actions).toEqual(["quiet", "steer", "quiet", "quiet", "quiet", "quiet", "steer"]);
  });

  it("never lets another session's work decide a wake", () => {
    const finding = fc.record({
      author: fc.constantFrom("own", "other", "mixed", "unattributed"),
      surprise: fc.nat(9),
      urgent: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(finding, { maxLength: 4 }), fc.boolean(), (findings, muted) => {
        const wakes = (some: typeof findings) => decide(some, { threshold: 8, muted, at: "turn" }).action === "steer";
        expect(wakes(findings)).toBe(wakes(findings.filter(({ author }) => author !== "other")));
      }),
      { seed: 1 },
    );
  });
});
