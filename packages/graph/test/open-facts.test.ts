import { extractRepositories } from "@fovea/extraction/testing";
import { expect, it } from "vitest";
import { buildGraph } from "../src/index.ts";
import { allEdges, link } from "./link.ts";

it("links the same when it must let go of facts on the way", async () => {
  const [[hub, user]] = await extractRepositories([
    {
      "hub.ts": "export class Hub { run() {} }\nexport const make = () => new Hub()",
      "user.ts": 'import { make } from "./hub"\nexport const go = () => make().run()',
    },
  ]);
  const files = [hub, ...Array.from({ length: 1100 }, (_, n) => ({ ...user, path: `user${1000 + n}.ts` }))];
  let hubOpenings = 0;
  const steps = buildGraph({
    files: files.map(({ path, key }) => ({ path, key, language: "typescript" })),
    generation: "",
    anchorReader: { noteTakerFor: () => ({ context: "", read: () => ({ byte: [] }) }), join: () => [] },
    factsOf(key) {
      hubOpenings += Number(key === hub.key);
      return { ...(key === hub.key ? hub : user).facts, lines: 5000 };
    },
  });
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(hubOpenings).toBeGreaterThan(2);
  expect(allEdges(step.value)).toEqual(allEdges(link(files)));
});
