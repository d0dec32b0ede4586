import type { Framework } from "../framework.ts";

export const django: Framework = {
  id: "django",
  family: "python",
  library: /^django\.(?:conf\.)?urls\.\w+$/,
  listed: "always",
  wrappers: ["include"],
  rules: [
    { does: "mount", names: "path re_path url", path: [0, "route"], target: [1, "view"] },
    { does: "serve", names: "path re_path url", path: [0, "route"], target: [1, "view"] },
  ],
};
