import type { Framework } from "../framework.ts";

export const fetchApi: Framework = {
  id: "fetch",
  family: "javascript",
  library:
    /^(?:(?:window|globalThis|self|undici)\.)?fetch$|^(?:node-fetch|cross-fetch|swr|EventSource|WebSocket)$|^(?:ofetch\.)?(?:\$fetch|ofetch|useFetch)$/,
  rules: [
    {
      does: "request",
      names: "fetch $fetch ofetch useFetch useSWR EventSource WebSocket",
      path: [0],
      verb: ["method"],
      otherwise: "GET",
      loose: true,
    },
  ],
};
