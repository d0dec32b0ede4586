import { expect, it } from "vitest";
import { project } from "../fixture.ts";

const APP = `
  --- db.py
  import os
  PAGE_SIZE = os.getenv("PAGE_SIZE", 30)
  def connect():
      return login(os.getenv("DB_HOST", "localhost"), os.getenv("DB_PASSWORD", "hunter22"))
  --- .env.example
  DB_HOST=db
  DB_PASSWORD=hunter23
  --- README.md
  Set DB_HOST first.
  --- Mailer.java
  class Mailer { @Value("\${mail.host}") String host; }
  --- application.yml
  mail:
    host: smtp`;

it("lists variables and keys with their defaults, and no secret", async () => {
  const { text, details } = await project(APP).ask("anchors");
  expect(text).toMatchInlineSnapshot();
  expect(JSON.stringify(details)).not.toContain("hunter");
});

it("answers for a variable, for a nested key, and for a symbol that has a variable's name", async () => {
  const { focus } = project(APP);
  expect(await focus("DB_HOST")).toMatchInlineSnapshot();
  expect(await focus("mail.host")).toMatchInlineSnapshot();
  expect(await focus("PAGE_SIZE")).toContain('also an environment variable (ask for "ENV PAGE_SIZE"): default 30');
  expect(await focus("ENV PAGE_SIZE")).toContain("PAGE_SIZE is an environment variable, with default 30.");
});
