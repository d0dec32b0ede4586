import type { Framework } from "../framework.ts";

const VERBS = "get post put patch delete head options";

export const axios: Framework = {
  id: "axios",
  family: "javascript",
  library:
    /^(?:axios|ky|got|superagent|supertest|openapi-fetch|@angular\/common\/http\.HttpClient|@playwright\/test.*[rR]equest\w*)(?:\.(?:create|extend|agent|AxiosInstance|default))?(?:\(\))?(?:\.\w+)?$/,
  base: ["baseURL", "baseUrl", "prefixUrl"],
  rules: [
    { does: "request", names: `${VERBS} del GET POST PUT PATCH DELETE`, path: ["url", 0], loose: true },
    {
      does: "request",
      names: "axios ky got request __request inject",
      path: ["url", "path", 0],
      verb: ["method"],
      otherwise: "GET",
      loose: true,
    },
  ],
};
