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
  expect(text).toMatchInlineSnapshot(`
    "4 anchors: env 3, setting 1
    ENV DB_HOST  default "localhost" · read at db.py:4 · set at .env.example:1
    ENV DB_PASSWORD  default "********" · read at db.py:4 · set at .env.example:2
    ENV PAGE_SIZE  default 30 · read at db.py:2
    SETTING mail.host  read at Mailer.java:1 · set at application.yml:2"
  `);
  expect(JSON.stringify(details)).not.toContain("hunter");
});

it("answers for a variable, for a nested key, and for a symbol that has a variable's name", async () => {
  const { focus } = project(APP);
  expect(await focus("DB_HOST")).toMatchInlineSnapshot(`
    "DB_HOST is an environment variable, with default "localhost".
    read on 1 line, all listed:
      db.py:4  connect  return login(os.getenv("DB_HOST", "localhost"), os.getenv("DB_PASSWORD", "********"))
    set on 1 line, all listed:
      .env.example:1  DB_HOST=db
    otherwise named on 1 line, all listed:
      README.md:1  Set DB_HOST first."
  `);
  expect(await focus("mail.host")).toMatchInlineSnapshot(`
    "mail.host is a setting.
    read on 1 line, all listed:
      Mailer.java:1  Mailer  class Mailer { @Value("\${mail.host}") String host; }
    set on 1 line, all listed:
      application.yml:2  host: smtp"
  `);
  expect(await focus("PAGE_SIZE")).toContain('also an environment variable (ask for "ENV PAGE_SIZE"): default 30');
  expect(await focus("ENV PAGE_SIZE")).toContain("PAGE_SIZE is an environment variable, with default 30.");
});

it("finds a reader that spells the variable otherwise, and masks its default", async () => {
  const { focus } = project(`
    --- conf.py
    class Settings(BaseSettings):
        mail_password: str = Field(default="hunter22")
    --- .env.example
    MAIL_PASSWORD=`);
  const answer = await focus("MAIL_PASSWORD");
  expect(answer).toMatch(/read on 1 line, all listed:\n +conf\.py:2/);
  expect(answer).not.toContain("hunter22");
});
