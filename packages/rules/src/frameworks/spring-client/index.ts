import type { Framework } from "../framework.ts";

export const springClient: Framework = {
  id: "spring client",
  family: "jvm",
  imports: /^org\.springframework\.(?:test\.web|web\.client|boot\.test\.web)\b/,
  rules: [
    {
      does: "request",
      names: "get post put patch delete getForObject getForEntity postForObject postForEntity",
      path: [0],
      rooted: true,
    },
  ],
};
