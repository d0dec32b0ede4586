import type { Framework } from "../framework.ts";

export const ktor: Framework = {
  id: "ktor",
  family: "jvm",
  imports: /^io\.ktor\.(?:server\.)?routing\b/,
  blocks: { extended: ["Route", "Routing"] },
  rules: [
    {
      does: "serve",
      names: "get post put patch delete head options webSocket",
      path: [0],
      target: [-1],
      pathless: true,
    },
    { does: "group", names: "route", path: [0] },
  ],
};
