import { both, not } from "@fovea/model";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Builds } from "../src/platforms/builds.ts";

type Formula = { text: string; holds: (tags: string[]) => boolean };

const SYSTEMS = [["linux", "unix"], ["android", "linux", "unix"], ["darwin", "unix"], ["windows"], []];
const EVERY_BUILD = SYSTEMS.flatMap((system) => [[], ["a"], ["b"], ["a", "b"]].map((free) => [...system, ...free]));
const builds = new Builds({
  targets: [{ linux: "unix", android: "linux unix", darwin: "unix", windows: "" }],
  neverSet: ["ignore"],
});

const { formula } = fc.letrec<{ formula: Formula }>((inner) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc
      .constantFrom("linux", "android", "darwin", "windows", "unix", "ignore", "a", "b")
      .map((tag) => ({ text: tag, holds: (tags) => tags.includes(tag) })),
    inner("formula").map((one) => ({ text: not(one.text), holds: (tags) => !one.holds(tags) })),
    fc
      .tuple(inner("formula"), inner("formula"))
      .map(([a, b]) => ({ text: both(a.text, b.text), holds: (tags) => a.holds(tags) && b.holds(tags) })),
    fc
      .tuple(inner("formula"), inner("formula"))
      .map(([a, b]) => ({ text: `${a.text} || ${b.text}`, holds: (tags) => a.holds(tags) || b.holds(tags) })),
  ),
}));

it("compares conditions as trying every build does", () => {
  fc.assert(
    fc.property(formula, formula, (a, b) => {
      const ofA = EVERY_BUILD.filter(a.holds);
      expect([builds.overlap(a.text, b.text), builds.implies(a.text, b.text)]).toEqual([
        ofA.some(b.holds),
        ofA.every(b.holds),
      ]);
    }),
    { seed: 3, numRuns: 500 },
  );
});

it("takes a comparison for one tag, and rules nothing out past its limit", () => {
  expect(builds.overlap("(V + 1) > (2)", "!((V + 1) > (2))")).toBe(false);
  expect(builds.isPossible("a && !a && b && c && d && e && f && g && h && i")).toBe(true);
});
