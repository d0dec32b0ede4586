import { FILE_ROUTERS, FRAMEWORKS } from "@fovea/rules";
import { expect, it } from "vitest";
import { checkAnchors } from "./check.ts";
import { JAVASCRIPT_SAMPLES } from "./samples-javascript.ts";
import { OTHER_SAMPLES } from "./samples-others.ts";

const SAMPLES: Record<string, string> = { ...JAVASCRIPT_SAMPLES, ...OTHER_SAMPLES };

it.each(FRAMEWORKS)("finds what $id serves or calls, and nothing that only looks so", async ({ id, rules }) => {
  const sample = SAMPLES[id] ?? "";
  const words = new Set(sample.split(/[^\w$]+/));
  expect(rules.filter(({ names }) => !names.split(" ").some((name) => words.has(name)))).toEqual([]);
  const { anchors } = await checkAnchors(sample);
  expect(anchors.map(({ rule }) => rule)).toContain(id);
});

it("finds the routes of file routers", async () => {
  const { anchors } = await checkAnchors(`
    --- next/package.json
    { "dependencies": { "next": "1" } }
    --- next/app/(shop)/api/items/[id]/route.ts
    export async function GET() {} «GET /api/items/{*} → GET»
    function remove() {}
    export { remove as DELETE } «DELETE /api/items/{*} → remove»
    function PUT() {}
    --- next/app/_private/route.ts
    export function GET() {}
    --- next/app/cart/page.tsx
    export default function Cart() {} «GET /cart → Cart»
    --- next/app/cart/@modal/(.)login/page.tsx
    export default function Login() {}
    --- next/app/search/index/route.ts
    export function POST() {} «POST /search/index → POST»
    --- apps/app/package.json
    { "dependencies": { "next": "1" } }
    --- apps/app/src/app/till/page.tsx
    export default function Till() {} «GET /till → Till»
    --- apps/app/parts/page.tsx
    export default function Page() {}
    --- plain/src/app/shop/page.ts
    export default class ShopPage {}
    --- next/pages/api/[...all].ts
    export default function handle() {} «ANY /api/{*} → handle»
    --- next/pages/about/index.tsx
    export default function About() {} «GET /about → About»
    --- next/pages/_app.tsx
    export default function App() {}
    --- plain/pages/Home.tsx
    export default function Home() {}
    --- plain/server/api/db.ts
    export default {}
    --- kit/src/routes/blog/[slug]/+server.ts
    export const POST = () => {} «POST /blog/{*} → POST»
    --- kit/src/routes/+page.svelte
    <p>home</p> «GET /»
    --- nuxt/nuxt.config.ts
    --- nuxt/server/api/users/[id].delete.ts
    export default defineEventHandler(() => {}) «DELETE /api/users/{*}»
    --- nuxt/server/routes/feed.ts
    export default defineEventHandler(() => {}) «ANY /feed»
    --- nuxt/pages/team.vue
    <template /> «GET /team»
    --- astro/src/pages/rss.xml.ts
    export function GET() {} «GET /rss.xml → GET»
    --- astro/src/pages/docs.astro
    <p>docs</p> «GET /docs»`);
  expect(new Set(anchors.map(({ rule }) => rule))).toEqual(new Set(FILE_ROUTERS.map(({ id }) => id)));
});

it("leaves NestJS's global prefix off the routes that it excludes", async () => {
  await checkAnchors(`
    --- main.ts
    import { NestFactory } from "@nestjs/core"
    const app = await NestFactory.create(Shop)
    app.setGlobalPrefix("api", { exclude: ["health", { path: "cats/:id", method: RequestMethod.GET }] })
    --- shop.ts
    import { Controller, Get, Put } from "@nestjs/common"
    @Controller()
    export class Shop {
      @Get("health") up() {} «GET /health → Shop.up»
      @Get("cats/:id") show() {} «GET /cats/{*} → Shop.show»
      @Put("cats/:id") save() {} «PUT /api/cats/{*} → Shop.save»
    }`);
});
