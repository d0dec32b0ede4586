import { tempFolder } from "@fovea/workspace/testing";
import { expect, it } from "vitest";
import { readSettingsFile } from "../../src/hosting/settings-schema.ts";
import { resolveSettings } from "../../src/index.ts";
import { project } from "../fixture.ts";
import { IGNORE, RULES, SETTINGS_CASES } from "./stored.ts";

it("opens a rules file", async () => {
  const { details } = await project({
    ".fovea/rules.json": RULES,
    "hub.ts": 'hub.endpoint("/hub/items", list)\n@Area("/shop")\nclass Shop {\n  @get("/cart")\n  cart() {}\n}',
    "bus.py": 'bus.listen_to("order.paid", on_paid)',
    "endpoints/users/[id].get.ts": "export default () => 1",
    "handlers/ping.ts": "export function POST() {}",
  }).ask("anchors");
  expect(details.anchors.map(({ id }) => id).sort()).toEqual([
    "ANY /hub/items",
    "CHANNEL order.paid",
    "GET /shop/cart",
    "GET /users/{*}",
    "POST /api/ping",
  ]);
});

it("opens an ignore file", async () => {
  const paths = ["a.ts", "legacy/b.ts", "c.old.ts", "keep.old.ts"];
  const { details } = await project({
    ".fovea/ignore": IGNORE,
    ...Object.fromEntries(paths.map((path) => [path, ""])),
  }).ask("graph");
  expect(details.nodes.map(({ file }) => file)).toEqual(["a.ts", "keep.old.ts"]);
});

it.each(SETTINGS_CASES)("opens the MCP server's settings (%#)", async (stored, wanted) => {
  const file = tempFolder({ "fovea.json": JSON.stringify(stored) }).at("fovea.json");
  expect(resolveSettings([await readSettingsFile(file)], {})).toMatchObject(wanted);
});
