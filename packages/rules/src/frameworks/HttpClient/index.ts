import type { Framework } from "../framework.ts";

export const httpClient: Framework = {
  id: "HttpClient",
  family: "csharp",
  library: /(?:HttpClient|CreateClient)(?:\(\))?\.\w+$/,
  rules: [
    {
      does: "request",
      names:
        "GetAsync GetStringAsync GetFromJsonAsync PostAsync PostAsJsonAsync PutAsync PutAsJsonAsync PatchAsync DeleteAsync",
      path: [0],
      loose: true,
    },
  ],
};
