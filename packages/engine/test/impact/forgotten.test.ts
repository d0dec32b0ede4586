import { expect, it } from "vitest";
import { edited } from "./check.ts";

const MODEL = `--- app/models.py
class Profile:
    owner_name = Text()
    display_url = Flag(default=False, null=False)
    ⟦→display_domain = Flag(default=False, null=False)⟧
    sticky_pages = Flag(default=False, null=False)
--- app/migrations/0001_initial.py
create("profile", ["owner_name", "display_url", "sticky_pages"])
`;
const layers = (form: string, page: string) => `--- app/forms.py
FIELDS = [
    "owner_name",
    "display_url",${form}
    "sticky_pages",
]
--- web/settings.liquid
{{ profile.displayUrl }}${page}
{{ profile.stickyPages }}
--- app/other.py
greeting = "nothing alike"
`;

async function lacking(text: string) {
  const { details } = await edited(text).ask("impact");
  return details.missing.flatMap(({ path, lacks }) => (lacks ? [`${path} ${lacks.join()}`] : []));
}

it("names each layer that has a new field's siblings, in any spelling and kind of file", async () => {
  expect((await edited(MODEL + layers("", "")).ask("impact")).text).toMatchInlineSnapshot(`
    "vs HEAD: 1 file · checked, no break found · added Profile.display_domain
    PROBABLY MISSING (3):
      ? app/migrations/  no migration has display_domain; a sibling is in app/migrations/0001_initial.py
      ? app/forms.py:3  has display_url, sticky_pages, +1 more, but not display_domain
          "display_url",
      ? web/settings.liquid:1  has displayUrl, stickyPages, but not display_domain
          {{ profile.displayUrl }}"
  `);
});

it("says nothing once every layer has the field", async () => {
  const migration = '--- app/migrations/0002_domain.py\n⟦→add("profile", "display_domain")⟧\n';
  expect(await lacking(MODEL + migration + layers('⟦→ "display_domain",⟧', "⟦→{{ profile.displayDomain }}⟧"))).toEqual(
    [],
  );
});

it("reads files with CRLF alike", async () => {
  const opened = edited(MODEL + layers("", ""));
  opened.folder.write({ "web/settings.liquid": "\uFEFF{{ profile.displayUrl }}\r\n{{ profile.stickyPages }}\r\n" });
  expect((await opened.ask("impact")).text).toContain(
    "web/settings.liquid:1  has displayUrl, stickyPages, but not display_domain\n",
  );
});

it.each([
  [
    "an enum's case",
    `--- status.ts
export enum Status {
  Pending,
  Shipped,
  ⟦→Refunded,⟧
  Cancelled,
}
--- labels.yml
PENDING: Waiting
SHIPPED: On its way
CANCELLED: Off
`,
    ["labels.yml Refunded"],
  ],
  [
    "a setting",
    `--- .env.example
SMTP_HOST=localhost
SMTP_PORT=25
⟦→SMTP_TIMEOUT=5⟧
--- compose.yml
environment:
  - SMTP_HOST
  - SMTP_PORT
`,
    ["compose.yml SMTP_TIMEOUT"],
  ],
  [
    "a translation key",
    `--- locales/en.json
{
  "order_cancel": "Cancel",
  ⟦→"order_refund": "Refund",⟧
  "order_ship": "Ship"
}
--- locales/de.json
{
  "order_cancel": "Stornieren",
  "order_ship": "Senden"
}
`,
    ["locales/de.json order_refund"],
  ],
  [
    "a route",
    `--- server.js
const app = require("express")();
app.get("/api/orders", orders);
app.get("/api/carts", carts);
⟦→app.get("/api/refunds", refunds);⟧
--- proxy.json
{
  "/api/orders": "shop",
  "/api/carts": "shop"
}
`,
    ["proxy.json /api/refunds"],
  ],
  [
    "a getter's field",
    `--- Order.java
class Order {
  private String giftNote;
  private String shipDate;
  ⟦→private String trackingCode;⟧
}
--- Mapper.java
class Mapper {
  void copy(Order from, Row to) {
    to.setGiftNote(from.getGiftNote());
    to.setShipDate(from.getShipDate());
  }
}
`,
    ["Mapper.java trackingCode"],
  ],
  [
    "a new migration's column",
    `--- migrations/001_orders.sql
CREATE TABLE orders (gift_note text, ship_date text);
--- migrations/002_tracking.sql
⟦→ALTER TABLE orders ADD COLUMN tracking_code text;⟧
--- row.haml
= giftNote
= shipDate
`,
    ["row.haml tracking_code"],
  ],
  [
    "no renamed field",
    `--- order.ts
export interface Order {
  giftNote: string;
  shipDate: string;
  ⟦trackCode→trackingCode⟧: string;
}
--- row.haml
= gift_note
= ship_date
`,
    [],
  ],
  [
    "no local variable or import",
    `--- a.ts
import { firstThing } from "one";
import { secondThing } from "two";
⟦→import { thirdThing } from "three";⟧
export function run() {
  const leftSide = firstThing();
  const rightSide = secondThing();
  ⟦→const farSide = thirdThing();⟧
}
--- b.ts
import { firstThing } from "one";
import { secondThing } from "two";
const leftSide = firstThing();
const rightSide = secondThing();
`,
    [],
  ],
  [
    "no constant among a class's fields",
    `--- A.java
class A {
  ⟦→static final int PAGE_SIZE = 20;⟧
  ReleaseService releaseService;
  BranchService branchService;
}
--- B.java
class B {
  ReleaseService releaseService;
  BranchService branchService;
}
`,
    [],
  ],
  [
    "no field in another type that shares only its bookkeeping",
    `--- a.ts
export interface Station {
  id: string;
  createdAt: Date;
  updatedAt: Date;
  streamUrl: string;
  ⟦→countryCode: string;⟧
}
--- b.ts
export interface Podcast {
  id: string;
  createdAt: Date;
  updatedAt: Date;
}
`,
    [],
  ],
])("finds where %s is missing", async (_, text, expected) => expect(await lacking(text)).toEqual(expected));

it("masks a secret on the line that it shows as the model", async () => {
  const secret = "ghp_" + "a1B2c3D4e5F6".repeat(3);
  const { text } = await edited(`--- .env.example
API_TOKEN=
API_HOST=
⟦→API_TOKEN_KIND=⟧
--- deploy.yml
API_TOKEN: ${secret}
API_HOST: shop
`).ask("impact");
  expect(text).toContain("deploy.yml:1  has API_TOKEN");
  expect(text).not.toContain(secret);
});

it("ranks first the file that has what the changed line has", async () => {
  const { details } = await edited(`--- web/edit.liquid
<form data-turbo-frame="⟦_top→main⟧">
--- web/about.liquid
<p>About</p>
--- admin/new.liquid
<form data-turbo-frame="_top">
`).ask("impact");
  expect(details.review[0]).toEqual({
    path: "admin/new.liquid",
    reason: "has data-turbo-frame, as the changed lines do",
  });
});
