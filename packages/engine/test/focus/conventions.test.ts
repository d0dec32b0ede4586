// What answers say of the names that frameworks link by. The cases in `rules` hold the links themselves.
import { expect, it } from "vitest";
import { project, projectOfCase } from "../fixture.ts";

it("finds a route's name and a path helper as code writes them", async () => {
  const django = await projectOfCase("django/route-names.links.txt").focus("blog:index", { brief: true });
  expect(django).toMatch(/^blog\/urls\.py:3 .*\n.*\n {2}site\/links\.py:3/m);
  const rails = await projectOfCase("rails/path-helpers.links.txt").focus("admin_categories_url", { brief: true });
  expect(rails).toMatch(/^config\/routes\.rb:12 .*\n.*\n {2}app\/models\/menu\.rb:15/);
});

it("lists a callback as a use, and another string of its name as text", async () => {
  const answer = await projectOfCase("rails/callbacks.links.txt").focus("Post.notify", { brief: true });
  expect(answer).toContain("(1 resolved, 2 in text)");
  expect(answer).toMatch(/^ {2}app\/models\/post\.rb:6 /m);
});

it("shows a view its templates and texts, and a template the lines that name it", async () => {
  const { focus } = projectOfCase("rails/views.links.txt");
  const action = await focus("PostsController.create", { brief: true });
  expect(action).toContain("calls: app/views/posts/show.html.erb, app/views/posts/show.text.erb");
  expect(action).toContain("refers to: posts.create.done config/locales/en.yml:6, posts.show.title");
  expect(await focus("app/views/posts/show.text.erb")).toContain("app/controllers/posts_controller.rb:3,8");
});

it("keeps a word as text on a line that names a template", async () => {
  const { ask } = project({
    "shop.py": "def banner(): pass\n",
    "app/views/a/_row.haml": "%p\n",
    "app/views/a/list.haml": '= render "a/row", text: banner\n',
  });
  expect((await ask("focus", { query: "banner" })).text).toMatch(/in text:\n +app\/views\/a\/list\.haml:1/);
});

it("runs a path from a sender to its handler", async () => {
  const answer = await projectOfCase("spring/names.links.txt").focus("Till.pay -> Receipts.onPaid", { brief: true });
  expect(answer).toMatch(/best path\n1 a\/Till\.java.* :5\n2 a\/Receipts\.java/);
});

it("does not take the word of a removed key for a setting", async () => {
  const { ask, folder } = project({
    "config/locales/en.yml": "en:\n  post:\n    created_at: Made\n    title: Title\n",
    "config/locales/de.yml": "de:\n  post:\n    created_at: Erstellt\n    title: Titel\n",
    "app/models/post.rb": "Post.order(:created_at)\n",
  });
  folder.write({
    "config/locales/en.yml": "en:\n  post:\n    title: Title\n",
    "config/locales/de.yml": "de:\n  post:\n    title: Titel\n",
  });
  const { text } = await ask("impact");
  expect(text).toContain("checked, no break found");
});
