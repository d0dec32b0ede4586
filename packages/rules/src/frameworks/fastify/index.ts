import type { Framework } from "../framework.ts";
import { markedParameters } from "../optional-parts.ts";

const VERBS = "get post put patch delete head options";

export const fastify: Framework = {
  id: "fastify",
  family: "javascript",
  library: /^(?:fastify(?:\.[fF]astify(?:Instance)?)?(?:\(\))?|fastify\.FastifyPlugin\w*)\.\w+$/,
  chained: "withTypeProvider addHook decorate",
  wrappers: ["fp", "fastifyPlugin"],
  spellings: markedParameters,
  rules: [
    { does: "serve", names: `${VERBS} all`, path: [0], target: ["handler", -1] },
    { does: "serve", names: "route", path: ["url", "path"], verb: ["method"], target: ["handler"], loose: true },
    { does: "mount", names: "register", path: ["prefix"], target: [0], pathless: true, loose: true },
  ],
};
