// A first answer comes from `linkAround`. For every definition of every link case, it must have the whole graph's uses.
import { extractOnDemand } from "@fovea/extraction/testing";
import { casesOf, filesOf, foldersOf, frameworksWith, withoutMarkers } from "@fovea/rules/testing";
import { expect, it } from "vitest";
import { linkAround, relationsOf } from "../src/index.ts";
import { link } from "./link.ts";

function around(texts, extracted, name) {
  const sorted = extracted.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const files = sorted.map(({ path, facts }) => ({ path, language: facts.language }));
  const steps = linkAround({ files, names: [name], mostFiles: Infinity });
  const read: string[] = [];
  for (;;) {
    const { done, value: need } = steps.next();
    if (done) return { graph: need, read };
    for (const file of need.files) {
      const { path, key, facts } = sorted[file];
      if (need.is === "texts") need.take(file, texts[path]);
      else {
        need.take(file, key, facts);
        read.push(path);
      }
    }
  }
}

const usesOf = (graph, name) =>
  graph.named(name).flatMap((node) => {
    if (["anchor", "file"].includes(graph.kind(node))) return [];
    const uses = relationsOf(graph, node).uses.map(
      ({ file, line, doubt, via }) =>
        `${graph.paths[file]}:${line}${doubt ? "?" : ""}${via === undefined ? "" : " via"}`,
    );
    // Whether a guess fits is told by imports that need not hold the name. It is a possible use either way.
    return [`${name} at ${graph.pathOf(node)}:${graph.line(node)}: ${uses.filter((use) => !use.endsWith("?")).join()}`];
  });
const doubtsOf = (graph, name) =>
  graph.doubtsAbout(name).map(({ file, line }) => `${name}? ${graph.paths[file]}:${line}`);

for (const [group, language] of (["languages", "templates", "frameworks"] as const).flatMap((one) =>
  (one === "frameworks" ? frameworksWith("links") : foldersOf(one)).map((folder) => [one, folder] as const),
))
  it(`${language}/ has the same definitions and uses in a partial graph`, async () => {
    const cases = casesOf(group, language, "links").map(({ text }) => withoutMarkers(filesOf(text)));
    const extracted = extractOnDemand(cases);
    const [wanted, got]: string[][] = [[], []];
    let declined = 0;
    for (const [index, texts] of cases.entries()) {
      const files = await extracted(index);
      const whole = link(files);
      // A framework's name that no file spells is not found early, and so waits for the whole graph.
      const symbols = files.flatMap(({ facts }) => facts.symbols).filter(({ kind }) => kind !== "name");
      for (const name of new Set(symbols.map((symbol) => symbol.name))) {
        const { graph } = around(texts, files, name);
        declined += Number(!graph);
        if (!graph) continue;
        wanted.push(...usesOf(whole, name), ...doubtsOf(whole, name));
        got.push(...usesOf(graph, name), ...doubtsOf(graph, name));
      }
    }
    expect(got.filter((line) => !wanted.includes(line))).toEqual(wanted.filter((line) => !got.includes(line)));
    expect(wanted.length).toBeGreaterThan(group === "frameworks" ? 0 : 2 * declined);
  });

it("reads the files that hold the name or lead to it, and no other", async () => {
  const texts = {
    "pay.ts": 'import { log } from "./log"\nexport function chargeCard() {\n  log()\n}',
    "barrel.ts": 'export * from "./pay"',
    "renamed.ts": 'export { chargeCard as bill } from "./barrel"',
    "till.ts": 'import { bill } from "./renamed"\nimport { other } from "./other"\nbill()\nother()',
    "log.ts": "export function log() {}",
    "other.ts": "export function other() {}",
  };
  const { graph, read } = around(texts, await extractOnDemand([texts])(0), "chargeCard");
  expect(read.sort()).toEqual(["barrel.ts", "pay.ts", "renamed.ts", "till.ts"]);
  expect(usesOf(graph, "chargeCard")).toEqual(["chargeCard at pay.ts:2: till.ts:3"]);
});
