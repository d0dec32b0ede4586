import type { Framework } from "../framework.ts";
import { markedParameters } from "../optional-parts.ts";

const VERBS = "get post put patch delete head options";

export const hono: Framework = {
  id: "hono",
  family: "javascript",
  library: /(?:^|\.)(?:OpenAPI)?Hono(?:\(\))?\.\w+$|^hono\/factory.*createApp\(\)\.\w+$/,
  chained: "use onError notFound",
  spellings: markedParameters,
  rules: [
    { does: "serve", names: `${VERBS} all`, path: [0], target: [-1] },
    { does: "serve", names: "on", verb: [0], path: [1], target: [-1] },
    { does: "serve", names: "openapi", verb: ["method"], path: ["path"], target: [1] },
    { does: "group", names: "basePath", path: [0] },
    { does: "mount", names: "route", path: [0], target: [1] },
    { does: "request", names: "request", path: [0], verb: ["method"], otherwise: "GET" },
  ],
};

/** A client that spells a route as members, and ends in its verb: `hc(base).posts[":id"].$get()`. */
export const ROUTE_PROXY = { id: hono.id, factory: /(?:^|\.)hc\(\)$/, verbMark: "$" } as const;
