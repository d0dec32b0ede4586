import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@fovea/workspace/testing";
import { expect, it } from "vitest";
import { project } from "./fixture.ts";

/** Made-up secrets all hold this, so one search finds any of them. */
const MARK = "0horse";
const filesWith = (mark) => ({
  ".env": `DATABASE_URL=env${mark}`,
  ".netrc": `machine connect login bob password netrc${mark}`,
  "deploy.yaml": `db:\n  password: yaml${mark}-staple # connect\n  from: DATABASE_URL`,
  "config/secrets.yml": `connect: by${mark}-path`,
  "a.ipynb": JSON.stringify({ cells: [{ cell_type: "code", source: [`password = "cell${mark}" # connect\n`] }] }),
  "a.html.erb": `<% password = "erb${mark}" # connect %>`,
  "a.blade.php": `@php $password = "blade${mark}"; // connect @endphp`,
  "templates/a.html": `{% set password = "jinja${mark}" %} connect`,
  "a.razor": `@code { string password = "razor${mark}"; /* connect */ }`,
  "a.ts": `export const DB_PASSWORD = "code${mark}"
/** Uses ghp_${"a1B2".repeat(6)}${mark}. */
export function connect(password = "default${mark}") { return connect(process.env.DATABASE_URL) }`,
});

it("keeps secrets out of every answer and every stored file, and keeps their names", async () => {
  const own = tempFolder();
  const { ask, folder } = project(filesWith(MARK), { FOVEA_CACHE_DIR: own.at("cache"), TMPDIR: own.path });
  folder.write(filesWith(`1${MARK}`)).commit(`Connect with DB_PASSWORD=title${MARK}`);
  const answers = [await ask("tree"), await ask("sketch"), await ask("graph"), await ask("anchors")];
  for (const query of ["DB_PASSWORD", "connect", "DATABASE_URL", "a.ts", "database password"])
    answers.push(await ask("focus", { query }), await ask("focus", { query, budget: 256 }));
  folder.write({ "a.ts": filesWith(`2${MARK}`)["a.ts"].replace("function connect", "function open") });
  answers.push(await ask("impact"), await ask("view", { query: "open", out: own.at("page.html") }));
  const stored = readdirSync(own.path, { recursive: true, encoding: "utf8" })
    .map((name) => join(own.path, name))
    .filter((path) => statSync(path).isFile());
  const everything = JSON.stringify(answers) + stored.map((path) => readFileSync(path, "latin1")).join("");
  expect(stored.length).toBeGreaterThan(3);
  expect(everything).toContain("DATABASE_URL=***");
  expect(everything.match(new RegExp(`.{0,40}${MARK}`))).toBeNull();
});

it.each([
  ["a.ts", 'export const DB_PASSWORD = "§"'],
  ["a.py", 'def connect():\n    return login(password="§")'],
])("takes an edit behind a mask in %s for a change, and spacing for none", async (path, text) => {
  const { ask, folder } = project({ [path]: text.replace("§", "hunter22") });
  folder.write({ [path]: `\n${text.replace("§", "hunter22")}\n` });
  expect((await ask("impact")).text).toMatch(/formatting/);
  folder.write({ [path]: text.replace("§", "hunter23") });
  expect((await ask("impact")).text).not.toMatch(/formatting/);
});

it("lists a line whose mask hides the name", async () => {
  const { focus } = project({ "a.py": "def charge_card(): pass", ".env": "HANDLER=charge_card" });
  expect(await focus("charge_card")).toMatch(/\.env:1 +HANDLER=\*{11}/);
});

it("lists it when the name is only a part of what is hidden, and in a UTF-16 file that is not indexed", async () => {
  const { focus } = project({
    "a.py": "def charge_card(): pass",
    ".env": "HANDLER=shop.charge_card:v2",
    "jobs.reg": Buffer.from("\ufeffrun charge_card", "utf16le"),
  });
  const text = await focus("charge_card");
  expect(text).toMatch(/\.env:1 +HANDLER=\*{19}/);
  expect(text).toContain("jobs.reg:1");
});

it("masks the same places from the index as from the text, after a BOM, wide characters and CRLF", async () => {
  const text = '\uFEFF{\r\n  "title": "größe 😀 shop_title",\r\n  "password": 12345678, "shop_title": "plain"\r\n}\r\n';
  // The second is not indexed, so its secrets are looked for as it is read.
  const { focus } = project({ "a.py": "def shop_title(): pass", "indexed.json": text, "searched.json5": text });
  const answer = await focus("shop_title");
  expect(answer.match(/"password": "\*{6}", "shop_title": "plain"/g)).toHaveLength(2);
  expect(answer).not.toContain("12345678");
});
