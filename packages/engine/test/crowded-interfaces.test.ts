import { expect, it } from "vitest";
import { edited } from "./impact/check.ts";

const COUNT = 160;
const many = Array.from(
  { length: COUNT },
  (_, at) => `type I${at} interface{ Close() error }\ntype T${at} struct{}\nfunc (T${at}) Close() error { return nil }`,
);

it("answers for interfaces that too many types satisfy to store each tie", async () => {
  const { ask, focus } = edited(`--- go.mod
module example.com/m
--- many.go
package m
${many.join("\n")}
--- last.go
package m
type Last interface{ Close() error }
type File struct{}
func (File) Close(⟦→force bool⟧) error { return nil }
type Other struct{}
func (Other) Close() int { return 0 }
--- use.go
package m
func Open() Last { return File{} }
--- use_test.go
package m
func TestUse(one I${COUNT - 1}) { one.Close() }
`);
  const { text, details } = await ask("graph");
  expect(text).toContain("left out: what implements");
  expect(details.edges.length).toBeLessThan(COUNT * 10);
  expect(await focus("T1.Close")).toContain("use_test.go:2");
  expect(await focus(`I${COUNT - 1}.Close`)).toMatch(new RegExp(`impl.*\\b${COUNT}\\b`));
  expect(await focus("Other.Close")).not.toMatch(/use_test\.go:2.*via/);
  expect(await focus("TestUse -> T7.Close")).toContain(`I${COUNT - 1}.Close`);
  expect((await ask("impact", { symbols: ["T1.Close"] })).details.tests.map(({ file }) => file)).toEqual([
    "use_test.go",
  ]);
  expect((await ask("impact")).details.broken.map(({ file }) => file)).toContain("last.go");
});
