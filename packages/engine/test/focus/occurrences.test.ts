import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { project } from "../fixture.ts";

const classesOf = async (opened, query) =>
  Object.fromEntries(
    (await opened.ask("focus", { query })).details.occurrences.lines.map(({ file, line, is, owner }) => [
      `${file}:${line}`,
      owner ? `${is} ${owner}` : is,
    ]),
  );

describe("a name's answer", () => {
  it("tells a template's code from its variables, its text and its comments", async () => {
    const opened = project(`
      --- Cart.vue
      <script setup>
      function giftBadge() {}
      </script>
      <template>
        <p>giftBadge</p>
        <p>é {{ giftBadge() }}</p>
        <p :title="'giftBadge'" />
        <!-- giftBadge -->
        <p v-for="giftBadge in []">
          {{ giftBadge }}
        </p>
      </template>
      --- orphan.component.html
      <p (click)="giftBadge()"></p>`);
    expect(await classesOf(opened, "Cart.vue:2")).toEqual({
      "Cart.vue:2": "definition",
      "Cart.vue:5": "text",
      "Cart.vue:6": "use",
      "Cart.vue:7": "text",
      "Cart.vue:8": "comment",
      "Cart.vue:9": "other local",
      "Cart.vue:10": "other local",
      "orphan.component.html:1": "possible",
    });
  });

  it("gives each line its class, in files of every kind", async () => {
    const opened = project(`
      --- perks.py
      def gift_badge(order):
          # gift_badge is shown on receipts
          return order
      --- mail.py
      import os
      from perks import gift_badge
      def receipt(order, view):
          gift_badge(order)
          view.gift_badge(order)
          return getattr(view, "gift_badge")
      def other(gift_badge):
          return gift_badge
      class Card:
          def gift_badge(self): ...
      Card().gift_badge()
      --- system.py
      import os
      os.gift_badge()
      --- row.haml
      = gift_badge order
      --- exports.yml
      # gift_badge
      format: gift_badge
      --- README.md
      Call gift_badge, not gift_badges.`);
    expect(await classesOf(opened, "perks.py:1")).toEqual({
      "perks.py:1": "definition",
      "perks.py:2": "comment",
      "mail.py:2": "use",
      "mail.py:4": "use",
      "mail.py:5": "possible",
      "mail.py:6": "text",
      "mail.py:7": "other local",
      "mail.py:8": "other local",
      "mail.py:10": "other Card.gift_badge",
      "mail.py:11": "other Card.gift_badge",
      "system.py:2": "other library",
      "row.haml:1": "text",
      "exports.yml:1": "comment",
      "exports.yml:2": "text",
      "README.md:1": "comment",
    });
    expect(await opened.focus("perks.py:1", { brief: true })).toMatchInlineSnapshot(`
      "perks.py:1-3  def gift_badge(order)
      uses: 5 sites in 3 files (1 resolved, 1 possible, 3 in text), all listed
        mail.py:4  receipt  [import :2]
        ? mail.py:5  receipt  [receiver's type unknown]
        in text:
          mail.py:6  receipt
          row.haml:1
          exports.yml:2
      same name, not this one:
        Card.gift_badge mail.py:10 (1 line: mail.py)
        a local or a parameter (2 lines: mail.py)
        a library's name (1 line: system.py)
      comments or prose (3 lines: perks.py:2, exports.yml:1, README.md:1)"
    `);
  });

  it("takes a closing tag and a list of exports for what they are, and a constructor for part of its class", async () => {
    const opened = project({
      "box.tsx": "function InfoBox() {}\nexport {\n  InfoBox,\n}\n",
      "page.tsx": 'import { InfoBox } from "./box"\nexport const page = (\n  <InfoBox>\n    hi\n  </InfoBox>\n)\n',
      "GiftCard.cs": "class GiftCard {\n  public GiftCard() {}\n}\n",
    });
    expect(new Set(Object.values(await classesOf(opened, "InfoBox")))).toEqual(new Set(["definition", "use"]));
    expect(await opened.focus("InfoBox")).toMatch(/page\.tsx:3,5 [^]*imported or exported: box\.tsx:3\n/);
    expect(await opened.focus("GiftCard")).toMatch(/\nnothing else holds the name$/);
  });

  it("says plainly that nothing uses a name, and no longer once a template does", async () => {
    const { focus, folder } = project({ "a.rb": "def byline(post)\nend\n" });
    expect(await focus("byline")).toMatch(/\nuses: none\nnothing else holds the name$/);
    folder.write({ "show.liquid": "{{ post | byline }}\r\n" });
    expect(await focus("byline")).toMatch(/uses: 1 site \(1 in text\), all listed\n +in text:\n +show\.liquid:1 /);
  });

  it("does not say none while a nested repository was not entered", async () => {
    const { focus, folder } = project({ "a.ts": "export function lonely() {}", "inner/b.ts": "lonely()" });
    execFileSync("git", ["rm", "-rq", "--cached", "inner"], { cwd: folder.path });
    execFileSync("git", ["init", "-q", "inner"], { cwd: folder.path });
    const text = await focus("lonely");
    expect(text).toMatch(/uses: none in the files that were read\nmay be incomplete: 1 repository nested/);
  });

  it("counts the weak matches of a plain word, and lists those that name its owner", async () => {
    const strangers = Array.from({ length: 12 }, (_, n) => [`s${n}.py`, "def show(thing):\n    return thing.name\n"]);
    const text = await project({
      "host.py": "class Host:\n    name: str\n",
      "use.py": "def show(old_host):\n    return old_host.name\n",
      ...Object.fromEntries(strangers),
    }).focus("Host.name");
    expect(text).toMatch(/uses: 13 sites in 13 files \(13 possible\), listed but for the weak matches\n +\? use\.py:2/);
    expect(text).toMatch(/\? 12 weak matches in 12 files: s0\.py.*"regex":true/);
  });

  it("says once what may mean either of two namesakes", async () => {
    const text = await project({
      "a.py": "class A:\n    def drop_all(self): ...\nclass B:\n    def drop_all(self): ...\n",
      "use.py": "def run(it):\n    it.drop_all()\n",
    }).focus("drop_all");
    expect(text.match(/use\.py:2/g)).toHaveLength(1);
    expect(text.match(/^resolved uses: none$/gm)).toHaveLength(2);
    expect(text).toContain("may mean either: 1 site");
  });

  it("finds text inside longer names, and text that a symbol is only spelled like", async () => {
    const { focus } = project({
      "env.ts": "export const id = env.ACME_SSO_ID\nexport function makeUser() {}\nexport function makeUserList() {}",
      "jobs.cfg": "run = make_user\nsee = supercalifragilistic",
    });
    expect(await focus("ACME_SSO")).toMatch(
      /only inside longer names \(ACME_SSO_ID\), on 1 line, all listed:\n +env\.ts:1/,
    );
    expect(await focus("makeUser")).toContain("also inside longer names: makeUserList");
    expect(await focus("make_user")).toMatch(/this is makeUser\.[^]*jobs\.cfg:1/);
    expect(await focus("califrag")).toContain("jobs.cfg:2");
  });

  it("says how to list the lines of a plain word that nothing defines", async () => {
    const text = await project({ "a.ts": "export const load = () => axios()" }).focus("axios");
    expect(text).toMatch(/a\.ts:1[^]*For every line that holds it: .*"regex":true/);
  });

  it("sets a field's writes apart from its reads", async () => {
    const text = await project(`
      --- a.go
      package a
      type Job struct{ Tries int }
      func Reset(j *Job) { j.Tries = 0 }
      func Again(j *Job) { j.Tries++ }
      func Fresh() Job { return Job{Tries: 1} }
      func Spent(j *Job) bool { return j.Tries == 3 }`).focus("Job.Tries", { brief: true });
    expect(text).toMatch(/writes:\n.*Reset\n.*Again\n.*Fresh\n +reads:\n.*Spent\n/);
  });
});

const NAME = "gift_note";
const LINES = {
  py: [
    `x = ${NAME}(1)`,
    `# ${NAME}`,
    `y = "${NAME}"`,
    `z.${NAME}`,
    `def f(${NAME}): return ${NAME}`,
    `from home import ${NAME}`,
  ],
  ts: [
    `o.${NAME}()`,
    `/* ${NAME} */`,
    `let a = { ${NAME}: 1 }`,
    `\`\${${NAME}} ${NAME}\``,
    `function ${NAME}() {}`,
    "{",
  ],
  go: ["package p", `func (t T) ${NAME}() {}`, `var v = t.${NAME}`, `// ${NAME}s`],
  rb: [`send(:${NAME})`, `${NAME}?`, `@${NAME} = 1`, `=begin ${NAME}`],
  yml: [`${NAME}: 1`, `# ${NAME}`, `password: ${NAME}`, `- ${NAME}-x`],
  md: [`Use \`${NAME}\`.`],
  erb: [`<%= ${NAME} %>`, `${"x ".repeat(400)}${NAME}`],
  unknown: [NAME, `é${NAME}`, `a_${NAME}`, `${NAME} ${NAME}`, `$${NAME}`],
};
const file = fc.constantFrom(...Object.entries(LINES)).chain(([ending, lines]) =>
  fc.record({
    ending: fc.constant(ending),
    folder: fc.constantFrom("src", "test", "vendor", "docs", "gen"),
    lines: fc.array(fc.constantFrom("", ...lines), { minLength: 1, maxLength: 6 }),
    end: fc.constantFrom("\n", "\r\n"),
  }),
);

it("has classes that add up to grep's lines, and names every file of theirs, in random repositories", async () => {
  for (const files of fc.sample(fc.array(file, { minLength: 6, maxLength: 14 }), { seed: 13, numRuns: 8 })) {
    const { ask, folder } = project({
      "home.py": `def ${NAME}(order):\n    return order\n`,
      ...Object.fromEntries(files.map((one, n) => [`${one.folder}/f${n}.${one.ending}`, one.lines.join(one.end)])),
    });
    const found = execFileSync("git", ["grep", "-wnF", NAME], { cwd: folder.path, encoding: "utf8" });
    const places = found.match(/^[^:\n]+:\d+/gm)!;
    for (const query of ["home.py:1", NAME]) {
      const { text, details } = await ask("focus", { query, budget: 8000 });
      const { lines, counts, complete } = details.occurrences!;
      expect(lines.map(({ file: path, line }) => `${path}:${line}`).sort()).toEqual(places.toSorted());
      expect(Object.values(counts).reduce((sum, count) => sum + count)).toBe(places.length);
      expect(complete).toBe(true);
      for (const place of places) expect(text).toContain(place.split(":")[0]);
    }
  }
});
