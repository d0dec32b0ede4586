import { SETTINGS_CASES } from "@fovea/engine/format-1";
import { expect, it } from "vitest";
import { Config, settingsOf } from "../src/config.ts";

it.each(SETTINGS_CASES)("opens the configuration of format 1 (%#)", (stored, wanted) => {
  expect(Config["~standard"].validate(stored)).not.toHaveProperty("issues");
  expect(settingsOf(stored)).toMatchObject(wanted);
});
