// What an answer says of breaks. `impact` tests which lines are broken.
import { caseText, placedMarkers, sidesOf } from "@fovea/rules/testing";
import { expect, it } from "vitest";
import { edited } from "./check.ts";

async function answerFor(name: string) {
  const text = caseText(`${name}.breaks.txt`);
  const answer = await edited(text).ask("impact", { check: true, budget: 2000 });
  const listed = [
    ...answer.details.broken.map(({ file, line }) => `${file}:${line} broken`),
    ...answer.details.maybeBroken.map(({ file, line }) => `${file}:${line} maybe`),
  ];
  expect(answer.details.status).toBe("changed");
  expect([...new Set(listed)].sort()).toEqual(placedMarkers(sidesOf(text).after));
  expect(answer.ok).toBe(!text.includes("«broken»"));
  return answer;
}

it("says what was renamed or removed", async () => {
  const { text } = await answerFor("javascript/lost-names");
  expect(text).toContain("Cart.total is now Cart.sum (cart.ts:2-4); the old name is still used at\n    use.ts:7  pay");
  expect(text).toContain("round was removed from cart.ts");
});

it.each(["javascript/lost-files", "javascript/whole-renames", "javascript/doubts", "python/rpc-clients"])(
  "lists the breaks of %s from git's two sides, and fails the check only for a sure one",
  (name) => answerFor(name),
);

it("says who has a required method, and who lacks it", async () => {
  expect((await answerFor("go/interfaces")).text).toContain(
    "Store.Put (store.go:4) is required, implemented at store.go:8, and missing from\n    store.go:9  Lite",
  );
});

it("says why new code does not fit", async () => {
  const { text } = await answerFor("go/new-code");
  expect(text).toContain("Get (auth/auth.go:3) is `func Get(id int) User`; the arguments do not fit at");
  expect(text).toContain('its module does not define "Find", which is named at');
});

it("names a removed route, and reaches tests through one that stays", async () => {
  const { details } = await answerFor("javascript/route-clients");
  expect(details.anchors.removed).toEqual(["DELETE /api/orders/{*}"]);
  expect(details.tests.map(({ file }) => file)).toEqual(["flow.test.ts"]);
});

it("says to regenerate a generated client", async () => {
  const { text } = await answerFor("go/route-clients");
  expect(text).toContain("regenerate, do not edit: web/sdk.gen.ts · see `(cd web && pnpm run client)`");
});

const store = (name: string, top: string, member: string) => `--- ${name}.ts
${top}
export const ${name} = {
  ${member}
  load(value: any) { return value.syncVault(); },
};
`;

it("blames a use of unknown type on the removed member of its own file", async () => {
  const gone = "⟦syncVault() {},→⟧";
  const { details } = await edited(store("albums", "", gone) + store("users", "", gone)).ask("impact");
  expect(details.maybeBroken.map(({ message }) => message)).toEqual([
    "albums.syncVault was removed from albums.ts; still used at albums.ts:4",
    "users.syncVault was removed from users.ts; still used at users.ts:4",
  ]);
});

it("does not doubt a member that its owners now take from a shared helper", async () => {
  const [top, member] = ['⟦→import { vault } from "./vault";⟧', "⟦syncVault() {},→...vault,⟧"];
  const helper = "--- vault.ts\n⟦→export const vault = { syncVault() { return 1; } };⟧\n";
  const { details } = await edited(store("albums", top, member) + store("users", top, member) + helper).ask("impact");
  expect(details.maybeBroken).toEqual([]);
});
