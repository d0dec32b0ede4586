import { expect, it } from "vitest";
import { project, projectOfCase } from "../fixture.ts";

it("ties an invokable controller's route to its class and to its method", async () => {
  const { focus } = projectOfCase("laravel/controllers.anchors.txt");
  expect(await focus("SongController.__invoke")).toMatch(/uses: 1 site.*\n +routes\/web\.php:4/);
  expect(await focus("app/Http/Controllers/Download/SongController.php:3")).toContain("GET /get/{*}");
});

it("never takes a test's route for production's, nor its catch-all for a handler", async () => {
  const { focus } = project(`
    --- server.js
    const app = require("express")()
    export const serve = (base) => app.get(base + "/songs", function list() {})
    --- server.test.js
    const app = require("express")()
    app.get("/rest/*", () => {})
    app.get("/rest/:name", () => {})
    app.get("/mock/*", () => {})`);
  const text = await focus("GET /rest/songs");
  expect(text).toContain("fits the known part of 1 route");
  expect(text).not.toContain("server.test.js");
  expect(await focus("GET /mock/songs2")).not.toContain("handler:");
});
