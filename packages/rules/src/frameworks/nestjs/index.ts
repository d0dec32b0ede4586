import type { Framework } from "../framework.ts";
import { bracedOrMarked } from "../optional-parts.ts";

export const nestjs: Framework = {
  id: "nestjs",
  family: "javascript",
  library: /^@nestjs\//,
  controllerClasses: { marks: "Controller", overrideDropsRoute: true },
  spellings: bracedOrMarked,
  rules: [
    {
      does: "serve",
      names: "Get Post Put Patch Delete Head Options All",
      path: [0],
      decorator: true,
      pathless: true,
    },
    { does: "serve", names: "Sse", path: [0], otherwise: "GET", decorator: true, pathless: true },
    { does: "prefix", names: "Controller", path: ["path", 0], decorator: true },
    { does: "global", names: "setGlobalPrefix", path: [0], except: ["exclude"], library: /setGlobalPrefix$/ },
  ],
};
