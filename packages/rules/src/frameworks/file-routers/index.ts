import { doubledBrackets } from "../optional-parts.ts";

/** A router that keeps its paths in the file tree. */
export interface FileRouter {
  readonly id: string;
  /** Matches a path from the file's package. Its first group is the route's path, with a final slash if that is a folder. */
  readonly files: RegExp;
  /** Matches the folders between the project's own and the router's. */
  readonly under?: RegExp;
  /** A package that the nearest package.json must depend on, where the path alone proves nothing. */
  readonly needs?: string;
  readonly prefix?: string;
  /** A script is a route only if it has a default export. */
  readonly needsDefault?: true;
  /** `exports`: one route for each exported verb. `suffix`: as in `users.get.ts`, or else any verb. `page`: GET. */
  readonly verbs: "exports" | "suffix" | "page";
}

const TOP = /^(?:src)?$/;
/** Nuxt's source folder can have any name, and each layer has its own. */
const NUXT_SOURCES = /^(?:(?:layers|modules)\/[^/]+(?:\/app)?|(?!components$)[^/]*)$/;

/** The files that make a folder a project, in which a router's folder has a fixed place. */
export const PROJECT_MARKS = [
  "package.json",
  "project.json",
  ...["next", "nuxt", "astro"].flatMap((name) => ["js", "ts", "mjs"].map((extension) => `${name}.config.${extension}`)),
];

/** The first that fits a file counts. */
export const FILE_ROUTERS: readonly FileRouter[] = [
  { id: "next-app", under: TOP, files: /(?:^|\/)app\/((?:.*\/)?)route\.[cm]?[jt]sx?$/, verbs: "exports" },
  {
    id: "next-app-page",
    under: TOP,
    files: /(?:^|\/)app\/((?:.*\/)?)page\.[jt]sx?$/,
    needs: "next",
    verbs: "page",
    needsDefault: true,
  },
  { id: "sveltekit", files: /(?:^|\/)routes\/((?:.*\/)?)\+server\.[jt]s$/, verbs: "exports" },
  { id: "sveltekit-page", files: /(?:^|\/)routes\/((?:.*\/)?)\+page(?:@[^/]*)?\.svelte$/, verbs: "page" },
  { id: "nuxt-api", files: /(?:^|\/)server\/api\/(.+)\.[jt]s$/, needs: "nuxt", prefix: "/api", verbs: "suffix" },
  { id: "nuxt-routes", files: /(?:^|\/)server\/routes\/(.+)\.[jt]s$/, needs: "nuxt", verbs: "suffix" },
  { id: "nuxt-page", under: NUXT_SOURCES, files: /(?:^|\/)pages\/(.+)\.vue$/, needs: "nuxt", verbs: "page" },
  { id: "astro-page", under: TOP, files: /(?:^|\/)pages\/(.+)\.astro$/, verbs: "page" },
  { id: "astro", under: /^$/, files: /(?:^|\/)src\/pages\/(.+)\.[jt]s$/, verbs: "exports" },
  {
    id: "next-pages-api",
    under: TOP,
    files: /(?:^|\/)pages\/(api\/.+)\.[jt]sx?$/,
    verbs: "suffix",
    needsDefault: true,
  },
  {
    id: "next-pages",
    under: TOP,
    files: /(?:^|\/)pages\/(.+)\.[jt]sx?$/,
    needs: "next",
    verbs: "page",
    needsDefault: true,
  },
];

/** The paths and any verb suffix in a file's name. Groups and slots are no part of a URL. Undefined for a private file, or one that intercepts another route. */
export function routeOfFile(written: string): { readonly paths: string[]; readonly verb?: string } | undefined {
  const [, name = "", verb] = /^(.*?)(?:\.(get|post|put|patch|delete|head|options))?$/s.exec(written)!;
  const segments = name.split("/").filter((segment) => !/^(?:\(.*\)|@.*|)$/.test(segment));
  if (segments.some((segment) => /^(?:_|\(\.+\))/.test(segment))) return undefined;
  if (segments.at(-1) === "index" && !name.endsWith("/")) segments.pop();
  return { paths: doubledBrackets(`/${segments.join("/")}`), ...(verb && { verb: verb.toUpperCase() }) };
}

/** How a handler of every verb tells them apart, and how a request says which it has. */
export const VERB_BRANCHES = {
  test: /(?:\bmethod\s*===?|\bcase)\s*["'](?:GET|POST|PUT|PATCH|DELETE)["']/,
  request: /\bmethod:\s*["'](\w+)|\.(post|put|patch|delete)[(<]/,
} as const;
