import { tempFolder, tempRepository } from "@fovea/workspace/testing";
import { describe, expect, it, vi } from "vitest";
import { open, project } from "../fixture.ts";
import { edited, placesOf } from "./check.ts";

const PAIR = {
  "fee.ts": "export function addFee() {}\n",
  "till.ts": 'import { addFee } from "./fee";\naddFee();\n',
};
const RENAMED = { "fee.ts": PAIR["fee.ts"].replace("addFee", "putFee") };
const MENDED = { "till.ts": PAIR["till.ts"].replaceAll("addFee", "putFee") };

it("has three verdicts, in the text, the details, Markdown and the result of a check", async () => {
  const { ask, folder } = project({ ...PAIR, "run.tcl": "puts 1\n" });
  const verdicts = async () => {
    const [check, strict] = [
      await ask("impact", { check: true }),
      await ask("impact", { strict: true, format: "markdown" }),
    ];
    return [check.details.verdict, check.ok, strict.ok, strict.inconclusive, strict.text.split("\n")[0]];
  };
  folder.write(RENAMED);
  expect(await verdicts()).toEqual(["broken", false, false, undefined, "### Impact: 2 lines broken"]);
  folder.write(MENDED);
  expect(await verdicts()).toEqual(["sound", true, true, undefined, "### Impact: checked, no break found"]);
  folder.write({ "run.tcl": "puts 2\n" });
  expect(await verdicts()).toEqual(["incomplete", true, false, true, "### Impact: not fully checked"]);
});

describe("old names", () => {
  const placesIn = async (text: string) => placesOf(await edited(text).ask("impact"));

  it("lists them in templates and settings, and not in comments, prose or a namesake's calls", async () => {
    const { text } = await edited(`
      --- badges.py
      def ⟦gift_badge→present_badge⟧(order): ...
      # gift_badge was here
      --- row.haml
      = gift_badge order
      --- exports.yml
      # gift_badge
      format: gift_badge
      --- notes.md
      gift_badge
      --- other.py
      def run(gift_badge):
          return gift_badge`).ask("impact");
    expect(text.split("\nreview")[0]).toMatchInlineSnapshot(`
      "vs HEAD: 1 file · not fully checked · renamed gift_badge → present_badge
      still in text (2):
        gift_badge is now present_badge; still written at
          row.haml:1  = gift_badge order
          exports.yml:2  format: gift_badge"
    `);
  });

  it("counts a common word, unless the line ties it to its owner", async () => {
    const places = await placesIn(`
      --- order.py
      class Order:
          id = 1
          ⟦total = 2→⟧
      class Cart:
          total = 3
      --- page.jinja
      {{ order.total }}
      {{ cart.total }}`);
    expect(places).toEqual(["page.jinja:1", "? page.jinja:2"]);
  });

  it("follows the keys of an object, a setting, a deleted file and a call in a template", async () => {
    const places = await placesIn(`
      --- sizes.ts
      export const sizes = { small: 1⟦, large: 2→⟧ };
      export function padCell(text: string⟦→, width: number⟧) {}
      --- use.ts
      import { sizes } from "./sizes";
      export const most = sizes.large;
      export const label = t("gift_note");
      export const page = render("mail/receipt.hbs");
      --- apart.ts
      export const apart = "large";
      --- en.json
      { "hello": "Hello"⟦, "gift_note": "Note"→⟧ }
      --- mail/receipt.hbs
      ⟦Thanks→⟧
      --- cell.ejs
      <%= padCell(name) %>`);
    // The read of the lost key, on line 2, is a break.
    expect(places.sort()).toEqual(["cell.ejs:1", "use.ts:3", "use.ts:4"]);
  });

  it("follows a moved function and a moved module into strings", async () => {
    const places = await placesIn(`
      --- shop/tasks.py
      def keep(): ...
      ⟦def send(): ...→⟧
      --- shop/mail.py
      def other(): ...
      ⟦→def send(): ...⟧
      --- shop/hooks.py
      ⟦def run(): ...→⟧
      --- plugins/hooks.py
      ⟦→def run(): ...⟧
      --- settings.py
      JOBS = ["shop.tasks.send"]
      DONE = ["shop.mail.send"]
      APPS = ["shop.hooks"]`);
    expect(places.sort()).toEqual(["settings.py:1", "settings.py:3"]);
  });

  it("lists none that is borrowed, private, imported now, or a field of a type that went", async () => {
    const places = await placesIn(`
      --- env.d.ts
      ⟦interface ProcessEnv { MAIL_HOST: string }→⟧
      --- main.ts
      export const host = process.env.MAIL_HOST;
      ⟦export const MAIL_PORT = process.env.MAIL_PORT;
      const sideMenu = 1;→⟧
      --- turbo.json
      { "env": ["MAIL_HOST", "MAIL_PORT"] }
      --- page.hbs
      {{sideMenu}}
      --- List.vue
      <script setup>
      ⟦const ListFilter = lazy("./Filter.vue")→import ListFilter from "filters"⟧
      </script>
      <template><ListFilter /></template>`);
    expect(places.sort()).toEqual(["? page.hbs:1", "? turbo.json:1"]);
  });

  it("does not list a name that is part of a path, or a key that code defines", async () => {
    const places = await placesIn(`
      --- tags.py
      ⟦def tag_cloud(): ...→⟧
      PAGE = "parts/tag_cloud.html"
      CONTEXT = {"tag_cloud": 1}
      --- page.jinja
      {% tag_cloud %}`);
    expect(places).toEqual(["page.jinja:1", "? tags.py:2", "? tags.py:3"]);
  });

  it("searches the side that is compared, not the work tree", async () => {
    const { ask, folder } = project({ ...PAIR, "page.ejs": "<%= addFee() %>\n" });
    folder.git("checkout", "-qb", "work");
    folder.commit("Rename", { ...RENAMED, ...MENDED }).write({ "page.ejs": "\n", "new.ejs": "addFee\n" });
    const { details, text } = await ask("impact", { base: "main" });
    expect(details.stillInText).toMatchObject([{ likely: [{ file: "page.ejs", line: 1 }], unlikelyCount: 0 }]);
    expect(text).toContain("changed symbols:\n  fee.ts:1  putFee  renamed from addFee");
  });
});

describe("what was not compared", () => {
  it("is named, with the reason, unless it can hold no code", async () => {
    const { ask, folder } = project({ ...PAIR, ".gitattributes": "till.ts filter=wrap\n", "a.pl": "1;\n" });
    const library = tempRepository({ "a.ts": "" });
    for (const name of ["edited", "moved", "still"]) folder.git("submodule", "add", "-q", library.path, name);
    folder.commit("Add them").git("config", "filter.wrap.clean", "rev");
    folder.folder("moved").commit("Move");
    folder.write({ "edited/a.ts": "1", "a.pl": "2;\n", "fee.ts": "export function addFee( {{\n", "till.ts": "other" });
    folder.write({ "logo.png": new Uint8Array([0, 1]), "yarn.lock": "x", LICENSE: "y" });
    const { details } = await ask("impact");
    expect(Object.fromEntries(details.notCompared.map(({ path, why }) => [path, why]))).toEqual({
      "a.pl": "unknown-kind",
      "fee.ts": "parse-fault",
      "till.ts": "filter",
      moved: "submodule-moved",
      edited: "submodule-edited",
    });
    expect(details.verdict).toBe("incomplete");
  });

  it.each(["assume-unchanged", "skip-worktree"])("does not include an edit hidden by %s", async (flag) => {
    const { ask, folder } = project({ "in here/fee.ts": PAIR["fee.ts"], "in here/till.ts": PAIR["till.ts"] });
    folder.git("update-index", `--${flag}`, "in here/fee.ts", "in here/till.ts");
    folder.folder("in here").write(RENAMED);
    const { details, text } = await ask("impact", {}, { root: "in here" });
    expect([details.files, details.verdict]).toEqual([["fee.ts"], "broken"]);
    expect(text).toContain("git is told to ignore edits to fee.ts");
  });

  it.each(["blob:none", "tree:0"])(
    "fails a check in a clone with %s, until the given command has run",
    async (filter) => {
      const origin = tempRepository(PAIR).commit("More", { "docs/a.txt": "" }).commit("Rename", RENAMED);
      origin.git("config", "uploadpack.allowFilter", "true");
      const clone = tempFolder();
      clone.git("clone", "-q", `--filter=${filter}`, `file://${origin.path}`, ".");
      const check = () => open(clone).ask("impact", { base: "HEAD~1", check: true });
      const message = await check().then(String, (error: Error) => error.message);
      expect(message).toContain("this partial clone lacks the old side");
      clone.git(...message.split("run: git ")[1]!.split(" "));
      expect((await check()).details).toMatchObject({
        verdict: "broken",
        history: filter === "tree:0" ? "unreadable" : "read",
      });
    },
  );
});

describe("the index", () => {
  it("is checked on request, and is said to differ", async () => {
    const { ask, folder } = project(PAIR);
    folder.write({ ...RENAMED, ...MENDED });
    expect((await ask("impact")).text).not.toContain("index");
    folder.git("add", "fee.ts");
    expect((await ask("impact")).text).toContain("the index differs from the work tree in till.ts");
    const staged = await ask("impact", { staged: true, check: true });
    expect([staged.ok, staged.details.files]).toEqual([false, ["fee.ts"]]);
    expect(staged.text).toContain("till.ts:1,2");
  });

  it("is the one that git names to a hook", async () => {
    const { ask, folder } = project(PAIR);
    folder.write(RENAMED).git("add", "fee.ts");
    folder.git("read-tree", `--index-output=${folder.at(".git/next")}`, folder.git("write-tree"));
    folder.git("reset", "-q");
    expect((await ask("impact", { staged: true })).details.status).toBe("unchanged");
    vi.stubEnv("GIT_INDEX_FILE", folder.at(".git/next"));
    const inHook = await open(folder).ask("impact", { staged: true }).finally(vi.unstubAllEnvs);
    expect(inHook.details.verdict).toBe("broken");
  });
});

it("says that only comments or formatting changed on proof alone", async () => {
  const cases: [path: string, before: string, after: string, isCosmetic: boolean][] = [
    ["a.yml", "port: 1\n", "# why\n\nport: 1\n", true],
    ["b.yml", "port: 1\n", 'port: "1"\n', false],
    ["c.yml", "run: |\n  a\n", "run: |\n  # b\n  a\n", false],
    ["a.json", '{"a":"b c"}', '{\n  "a": "b c"\n}\n', true],
    ["b.json", '{"a":1}', '{"a":"1"}', false],
    [".env.example", "MODE=slow\n", "MODE=fast\n", false],
    ["a.sql", "-- +goose Up\nselect 1;\n", "-- +goose Down\nselect 1;\n", false],
    ["Dockerfile", "FROM a\n", "# syntax=b\nFROM a\n", false],
    ["a.html", "<p>a b</p>\n", "<p>ab</p>\n", false],
    ["b.html", "<p>a</p>\n", "\ufeff<p>a</p>\r\n", true],
    ["a.vue", "<template>a b</template>\n", "<template>ab</template>\n", false],
    ["a.py", 'password = "kq81Zp0wLx"\n', 'password = "Hd72mQa9vB"\n', false],
  ];
  const { ask, folder } = project(Object.fromEntries(cases.map(([path, before]) => [path, before])));
  for (const [path, before, after, isCosmetic] of cases) {
    folder.write({ [path]: after });
    expect([path, (await ask("impact")).details.status]).toEqual([path, isCosmetic ? "cosmetic" : "changed"]);
    folder.write({ [path]: before });
  }
});
