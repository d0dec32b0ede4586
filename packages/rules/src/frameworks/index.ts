import { actix } from "./actix/index.ts";
import { aiohttp } from "./aiohttp/index.ts";
import { aspNet } from "./asp-net/index.ts";
import { axios } from "./axios/index.ts";
import { axum } from "./axum/index.ts";
import { chi } from "./chi/index.ts";
import { djangoRestFramework } from "./django-rest-framework/index.ts";
import { django } from "./django/index.ts";
import { echo } from "./echo/index.ts";
import { express } from "./express/index.ts";
import { fastapi } from "./fastapi/index.ts";
import { fastify } from "./fastify/index.ts";
import { fetchApi } from "./fetch/index.ts";
import { fiber } from "./fiber/index.ts";
import { flask } from "./flask/index.ts";
import type { Framework } from "./framework.ts";
import { gin } from "./gin/index.ts";
import { gorilla } from "./gorilla/index.ts";
import { hono } from "./hono/index.ts";
import { httpClient } from "./HttpClient/index.ts";
import { jaxRs } from "./jax-rs/index.ts";
import { koa } from "./koa/index.ts";
import { ktor } from "./ktor/index.ts";
import { laravel } from "./laravel/index.ts";
import { nestjs } from "./nestjs/index.ts";
import { netHttpClient } from "./net-http-client/index.ts";
import { netHttp } from "./net-http/index.ts";
import { phoenix } from "./phoenix/index.ts";
import { rails } from "./rails/index.ts";
import { requests } from "./requests/index.ts";
import { reqwest } from "./reqwest/index.ts";
import { rocket } from "./rocket/index.ts";
import { springClient } from "./spring-client/index.ts";
import { spring } from "./spring/index.ts";

export { CHANNEL_RULES } from "./channels/index.ts";
export type { CustomRules, FileRoute, PatternHit } from "./custom.ts";
export { FILE_ROUTERS, PROJECT_MARKS, routeOfFile, VERB_BRANCHES } from "./file-routers/index.ts";
export {
  type BlockStyle,
  type ControllerClasses,
  type Framework,
  HTTP_VERBS,
  type RouteRule,
  type Slot,
  verbOfName,
} from "./framework.ts";
export { RESOLVER_NAMES } from "./graphql/index.ts";
export { RPC_NAMES } from "./grpc/index.ts";
export { ROUTE_PROXY } from "./hono/index.ts";
export { isPromoted, precisionOf, type ShapeEvidence } from "./promotion.ts";
export { ROUTER_NAME, SERVER_NAME } from "./router-names.ts";
export {
  isSettingsFile,
  mayReadSetting,
  SETTING_BLOCKS,
  NESTED_SETTINGS,
  SETTING_RULES,
  type SettingKind,
  type SettingRule,
} from "./settings/index.ts";
export { keyPaths } from "./settings/nesting.ts";
export { PROCEDURES } from "./trpc/index.ts";

/** Of the rules that fit a call, the first counts. */
export const FRAMEWORKS: readonly Framework[] = [
  express,
  koa,
  fastify,
  hono,
  nestjs,
  fetchApi,
  axios,
  fastapi,
  flask,
  django,
  djangoRestFramework,
  aiohttp,
  requests,
  gin,
  echo,
  chi,
  fiber,
  gorilla,
  netHttp,
  netHttpClient,
  axum,
  actix,
  rocket,
  reqwest,
  spring,
  jaxRs,
  ktor,
  springClient,
  aspNet,
  httpClient,
  rails,
  laravel,
  phoenix,
];

const BY_ID = new Map(FRAMEWORKS.map((framework) => [framework.id, framework]));

export const frameworkOf = (id: string): Framework | undefined => BY_ID.get(id);
