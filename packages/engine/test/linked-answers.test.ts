// What answers say of the link cases. `graph` tests the links themselves.
import { expect, it } from "vitest";
import { projectOfCase } from "./fixture.ts";

it("lists a call through an interface as a use of the method that satisfies it", async () => {
  const { focus } = projectOfCase("go/method-sets.links.txt");
  expect(await focus("DB.Get")).toMatch(/store\.go:6 +use .*\[via Store\.Get\]/);
});

it("does not offer a library base's constructor as a use of another class's", async () => {
  const { focus } = projectOfCase("python/library-constructor.links.txt");
  expect(await focus("Cart.__init__")).toContain("uses: 1 site");
});

it("names a malformed tsconfig", async () => {
  const { details } = await projectOfCase("javascript/cycles.links.txt").ask("status");
  expect(details.faults).toMatchObject([{ file: "app/tsconfig.json", reason: "malformed" }]);
});
