import type { Framework } from "../framework.ts";

const VERBS = "get post put patch delete head options";

export const fastapi: Framework = {
  id: "fastapi",
  family: "python",
  library: /^(?:fastapi|starlette|ninja)\b.*\.(?:FastAPI|APIRouter|Starlette|Router|NinjaAPI)(?:\(\))?\.\w+$/,
  parts: /Router/,
  base: ["prefix"],
  rules: [
    { does: "serve", names: `${VERBS} trace`, path: [0, "path"], decorator: true, loose: true },
    {
      does: "serve",
      names: "api_route route websocket",
      path: [0, "path"],
      verb: ["methods"],
      otherwise: "GET",
      decorator: true,
    },
    {
      does: "serve",
      names: "add_api_route add_route",
      path: [0, "path"],
      verb: ["methods"],
      otherwise: "GET",
      target: [1, "endpoint"],
    },
    { does: "mount", names: "include_router", path: ["prefix"], target: [0, "router"], pathless: true, loose: true },
    { does: "mount", names: "mount add_router", path: [0, "path"], target: [1, "app"] },
  ],
};
