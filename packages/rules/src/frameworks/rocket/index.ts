import type { Framework } from "../framework.ts";

const VERBS = "get post put patch delete head options";

export const rocket: Framework = {
  id: "rocket",
  family: "rust",
  // `#[macro_use] extern crate rocket` in another file leaves no import here.
  files: /\.rs$/,
  rules: [
    { does: "serve", names: VERBS, path: [0], decorator: true },
    { does: "mount", names: "mount", path: [0], target: [1] },
  ],
};
