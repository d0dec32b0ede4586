import type { Framework } from "../framework.ts";

const family = "javascript";
const VERBS = "get post put patch delete head options";

export const JAVASCRIPT_FRAMEWORKS: readonly Framework[] = [
  {
    id: "express",
    family,
    library:
      /^(?:express(?:-promise-router)?|restify|polka)(?:\.(?:Router|Express|Application|IRouter|createServer))?(?:\(\))?\.\w+$/,
    parts: /Router|-router/,
    rules: [
      { does: "serve", names: `${VERBS} del all`, path: [0], target: [-1], pathless: true, loose: true },
      { does: "group", names: "route", path: [0] },
      { does: "mount", names: "use", path: [0], target: [-1], pathless: true, loose: true },
    ],
  },
  {
    id: "koa",
    family,
    library: /^(?:koa|@koa\/router|koa-router)(?:\.Router)?(?:\(\))?\.\w+$/,
    base: ["prefix"],
    chained: "routes middleware",
    rules: [
      { does: "serve", names: `${VERBS} del all`, path: [0], target: [-1] },
      { does: "prefix", names: "prefix", path: [0] },
      { does: "mount", names: "use", path: [0], target: [-1, -2], pathless: true },
    ],
  },
  {
    id: "fastify",
    family,
    library: /^(?:fastify(?:\.[fF]astify(?:Instance)?)?(?:\(\))?|fastify\.FastifyPlugin\w*)\.\w+$/,
    chained: "withTypeProvider addHook decorate",
    rules: [
      { does: "serve", names: `${VERBS} all`, path: [0], target: ["handler", -1] },
      { does: "serve", names: "route", path: ["url", "path"], verb: ["method"], target: ["handler"], loose: true },
      { does: "mount", names: "register", path: ["prefix"], target: [0], pathless: true, loose: true },
    ],
  },
  {
    id: "hono",
    family,
    library: /(?:^|\.)(?:OpenAPI)?Hono(?:\(\))?\.\w+$|^hono\/factory.*createApp\(\)\.\w+$/,
    chained: "use onError notFound",
    rules: [
      { does: "serve", names: `${VERBS} all`, path: [0], target: [-1] },
      { does: "serve", names: "on", verb: [0], path: [1], target: [-1] },
      { does: "serve", names: "openapi", verb: ["method"], path: ["path"], target: [1] },
      { does: "group", names: "basePath", path: [0] },
      { does: "mount", names: "route", path: [0], target: [1] },
      { does: "request", names: "request", path: [0], verb: ["method"], otherwise: "GET" },
    ],
  },
  {
    id: "nestjs",
    family,
    library: /^@nestjs\//,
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
  },
  {
    id: "fetch",
    family,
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
  },
  {
    id: "axios",
    family,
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
  },
];
