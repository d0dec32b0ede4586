import { readdirSync, readFileSync, rmSync } from "node:fs";
import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { filesOf, open } from "./fixture.ts";

const FILES = filesOf(`
  --- .fovea/rules.json
  { "rules": [{ "id": "jobs", "langs": ["TypeScript"], "pattern": "expose($P, $$$REST)" }] }
  --- price.ts
  export function price(n: number) {}
  --- cart.ts
  import { price } from "./price"
  /** Adds up a basket. */
  export const total = () => price(1)
  --- page.ts
  import { total } from "./cart"
  export function show() { total() }
  expose("/cart", show)`);
/** The work tree when the cache is written, and after an edit that makes the next call link again. */
const WORK_TREES = [
  { "price.ts": "export function price(n: number, rate: number) {}\n" },
  { "price.ts": "export function cost(n: number) {}\n" },
];
const KINDS_OF_ENTRY = /core|search|linking|stamps|patterns|facts|old-side|session/g;

type Entries = Record<string, Buffer>;
/** Gives the entries that change; one that is undefined is deleted. */
type Damage = (entries: Entries, name: string, random: number) => Record<string, Buffer | undefined>;

const DAMAGE: Record<string, Damage> = {
  cut: (entries, name, random) => ({ [name]: entries[name]!.subarray(0, random % entries[name]!.length) }),
  flipped(entries, name, random) {
    const bytes = Buffer.from(entries[name]!);
    bytes[(random >> 3) % bytes.length]! ^= 1 << (random & 7);
    return { [name]: bytes };
  },
  emptied: (_, name) => ({ [name]: Buffer.alloc(0) }),
  swapped(entries, name, random) {
    const others = Object.keys(entries).filter((other) => other !== name);
    const other = others[random % others.length]!;
    return { [name]: entries[other], [other]: entries[name] };
  },
  deleted: (_, name) => ({ [name]: undefined }),
};

it("answers as if cold, whichever entry of the cache is damaged and however", async () => {
  const folder = tempRepository(FILES).write(WORK_TREES[0]!);
  const cache = tempFolder();
  /** What a new process says, given these entries. Only `dwell` depends on what a session remembers. */
  const answersWith = async (entries: Record<string, Buffer | undefined>) => {
    const kept = Object.entries(entries).flatMap(([name, bytes]) => (bytes ? [[name, bytes]] : []));
    rmSync(cache.at("entries"), { recursive: true, force: true });
    cache.folder("entries").write(Object.fromEntries(kept));
    const { ask, runtime } = open(folder, { FOVEA_CACHE_DIR: cache.path });
    const dwell = (await ask("dwell")).text;
    const others = [await ask("graph"), await ask("impact"), await ask("focus", { query: "add up the basket" })];
    await runtime.dispose();
    return { dwell, others };
  };

  const cold = [await answersWith({})];
  // The start of a name is a hash of the temporary folder, and must not decide the order.
  const endOf = (name: string) => name.slice(name.lastIndexOf("+") + 1);
  const names = readdirSync(cache.at("entries")).sort((a, b) => endOf(a).localeCompare(endOf(b)));
  const entries: Entries = Object.fromEntries(names.map((name) => [name, readFileSync(cache.at(`entries/${name}`))]));
  expect([...new Set(names.join().match(KINDS_OF_ENTRY))].sort()).toEqual(KINDS_OF_ENTRY.source.split("|").sort());
  const remembering = [await answersWith(entries)];
  folder.write(WORK_TREES[1]!);
  cold.push(await answersWith({}));
  remembering.push(await answersWith(entries));
  expect(remembering[0]!.dwell).not.toBe(cold[0]!.dwell);

  // Each entry is damaged alone under each work tree, in ways that take turns. Then all are, in each way.
  const ways = Object.keys(DAMAGE);
  const cases = [
    ...names.flatMap((name) => WORK_TREES.map(() => [name])).map((hit, at) => ({ hit, way: ways[at % ways.length]! })),
    ...ways.map((way) => ({ hit: names, way })),
  ];
  const randoms = fc.sample(fc.noBias(fc.nat()), { seed: 3, numRuns: cases.length });
  for (const [turn, { hit, way }] of cases.entries()) {
    const tree = turn % WORK_TREES.length;
    folder.write(WORK_TREES[tree]!);
    const damaged = Object.assign({}, ...hit.map((name) => DAMAGE[way]!(entries, name, randoms[turn]!)));
    const isForgotten = Object.keys(damaged).some((other) => other.includes("session"));
    expect(await answersWith({ ...entries, ...damaged }), `${way}: ${hit.join()}`).toEqual({
      dwell: (isForgotten ? cold : remembering)[tree]!.dwell,
      others: cold[tree]!.others,
    });
  }
});

it("does not compare with an old side that was linked under other rules", async () => {
  const folder = tempRepository(FILES).write({
    ...WORK_TREES[0],
    ".fovea/rules.json": `${FILES[".fovea/rules.json"]} `,
  });
  const warm = open(folder);
  await warm.ask("impact");
  folder.write({ ".fovea/rules.json": "{}" });
  expect((await warm.ask("impact")).text).toBe((await open(folder).ask("impact")).text);
});
