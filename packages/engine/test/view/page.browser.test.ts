import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { anchorReader } from "@fovea/anchors";
import { extractFacts } from "@fovea/extraction";
import { buildGraph } from "@fovea/graph";
import { viewPage } from "@fovea/rendering";
import { runInWorkspace, tempFolder } from "@fovea/workspace/testing";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { filesOf, project } from "../fixture.ts";
import { BREAKING_EDIT, SHOP } from "./shop.ts";

let browser: Browser;
beforeAll(async () => {
  const executablePath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error("these tests need chromium on PATH");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

/** Opens a page, and fails the test if it throws, complains or asks for anything but itself. */
async function visit(path: string) {
  const page = await browser.newPage({ colorScheme: "light", reducedMotion: "reduce", offline: true });
  const url = pathToFileURL(path).href;
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url() !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const viewOf = async ({ ask }: ReturnType<typeof project>, query?: string) =>
  visit((await ask("view", { query, out: tempFolder().at("map.html") })).details.path!);
const selection = (page: Page) => page.innerText("#details h1");
async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}
async function find(page: Page, text: string) {
  await press(page, "/");
  await page.keyboard.insertText(text);
  await press(page, "Enter");
}
/** The canvas's colour in the middle of the selected tile. */
const selectedColour = (page: Page) =>
  page.evaluate<number[]>(`{
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = document.getElementById("cursor");
    const pen = document.getElementById("map").getContext("2d");
    [...pen.getImageData(offsetLeft + offsetWidth / 2, offsetTop + offsetHeight / 2, 1, 1).data];
  }`);

it("shows the answer, and on a click a file's symbols and the way that heat reached it", async () => {
  const page = await viewOf(project(SHOP), "issueRefund");
  expect(await page.innerText("#answer")).toContain("src/pay/refund.ts:1-3");
  await page.locator("#answer").getByRole("link", { name: "src/orders/cancel.ts" }).first().click();
  expect(await selection(page)).toBe("src/orders/cancel.ts:3 in cancelOrder");

  await find(page, "button");
  const { x, y, width, height } = (await page.locator("#cursor").boundingBox())!;
  await page.getByRole("button", { name: "Close" }).click();
  expect(await page.isVisible("#details")).toBe(false);
  await page.mouse.click(x + width / 2, y + height / 2);
  expect(await page.locator("#details li").allTextContents()).toEqual([
    "issueRefund src/pay/refund.ts:1-3",
    "cancelOrder calls issueRefundsrc/orders/cancel.ts:2-4",
    "onClick calls cancelOrderweb/button.ts:2",
    "onClickfunction2",
  ]);
});

it("paints heat, in light and in dark", async () => {
  const page = await viewOf(project(SHOP), "issueRefund");
  const colours = async () => {
    await find(page, "refund");
    const hot = await selectedColour(page);
    await find(page, "theme");
    return { hot, cold: await selectedColour(page) };
  };
  const light = await colours();
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForSelector("[data-theme=dark]");
  const dark = await colours();
  for (const { hot, cold } of [light, dark]) expect(hot[0]! - hot[2]!).toBeGreaterThan(cold[0]! - cold[2]! + 40);
  expect([light.cold[1]! > 180, dark.cold[1]! < 70]).toEqual([true, true]);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  expect(await selectedColour(page)).toEqual(light.cold);
});

it("is driven by the keyboard alone", async () => {
  const page = await viewOf(project(SHOP), "issueRefund");
  const depth = () => page.locator("#crumbs button").count();
  await press(page, "ArrowRight");
  expect(await selection(page)).toBe("src");
  await press(page, "ArrowRight", "ArrowDown");
  expect(await selection(page)).toBe("web");
  await press(page, "Enter");
  expect([await selection(page), await depth()]).toEqual(["web/button.ts", 2]);
  await press(page, "Escape");
  expect([await selection(page), await depth()]).toEqual(["web", 1]);
  await press(page, "n", "n", "n", "p");
  expect(await page.getByRole("status").textContent()).toMatch(/^src\/orders\/cancel.ts, .*warm$/);
});

it("shows what the current change broke", async () => {
  const shop = project(SHOP);
  shop.folder.write(BREAKING_EDIT);
  const page = await viewOf(shop);
  expect(await page.innerText("#answer")).toContain("BROKEN");
  await press(page, "n");
  expect(await page.innerText("#details")).toContain("Changed: issueRefund.");
  await press(page, "n");
  expect(await page.innerText("#details")).toMatch(/Broken: .*src\/orders\/cancel.ts:3/);
  expect(await page.innerText("#details")).toContain("broken at line 3");
  expect(await page.innerText("#details [aria-current]")).toContain("cancelOrder");
});

it("lists the hottest files in rank order, and numbers them on the map", async () => {
  const page = await viewOf(project(SHOP), "issueRefund");
  const hottest = ["src/pay/refund.ts", "src/orders/cancel.ts", "web/button.ts"];
  expect(await page.locator("#hottest a").allTextContents()).toEqual(hottest);
  expect(await page.locator("#names span:visible").allTextContents()).toEqual(["1", "2", "3"]);
});

it("links a path with a space to its own file, and a folder to its frame", async () => {
  const code = "export function price() {}";
  const opened = project({ "old shop/cart.ts": code, "shop/cart.ts": code, "lib/my cart.ts": code, "cart.ts": code });
  const page = await viewOf(opened, "price");
  for (const path of ["old shop/cart.ts", "lib/my cart.ts", "shop/cart.ts", "cart.ts"]) {
    await page.locator("#answer").getByRole("link", { name: path, exact: true }).last().click();
    expect(await selection(page)).toBe(`${path}:1 in price`);
  }
  const folder = await viewOf(opened, "old shop/");
  await folder
    .locator("#answer")
    .getByRole("link", { name: /^old shop\/?$/ })
    .first()
    .click();
  expect(await selection(folder)).toBe("old shop");
});

it("finds the exact name before a hotter file, and takes path:line", async () => {
  const page = await viewOf(project({ ...filesOf(SHOP), "docs/deep/down/fund.ts": "" }), "issueRefund");
  await find(page, "fund.ts");
  expect(await selection(page)).toBe("docs/deep/down/fund.ts");
  await find(page, "./src/orders/cancel.ts:3:10");
  expect(await selection(page)).toBe("src/orders/cancel.ts:3 in cancelOrder");
});

it("zooms one level at a double click, on a folder or on a file", async () => {
  const page = await viewOf(project(SHOP), "issueRefund");
  for (const onFile of [false, true]) {
    await page.locator("#crumbs button").first().click();
    await press(page, "Escape", "ArrowRight");
    if (onFile) await find(page, "refund.ts");
    const { x, y, width } = (await page.locator("#cursor").boundingBox())!;
    await page.mouse.dblclick(x + width / 2, y + 8);
    expect((await page.locator("#crumbs button").allTextContents()).slice(1)).toEqual(["src"]);
  }
});

it("brings the details and the tile into view in a narrow window", async () => {
  const page = await viewOf(project(SHOP), "issueRefund");
  await page.setViewportSize({ width: 400, height: 600 });
  await page.locator("#answer a").last().click();
  for (const id of ["#details h1", "#cursor"]) {
    const { y, height } = (await page.locator(id).boundingBox())!;
    expect([y + height > 0, y < 600], id).toEqual([true, true]);
  }
});

it("keeps the repository's text as text", async () => {
  const markup = "</script><!--<script><img src=x onerror=document.title=1>";
  const path = "<b id=x>&amp;/<img src=x>.ts";
  const opened = project({ [path]: `export const banner = "${markup}";\n`, "notes.md": `# banner ${markup}\n` });
  const page = await viewOf(opened, `banner ${markup}`);
  await find(page, "amp");
  expect([await selection(page), await page.innerText("#subject")]).toEqual([path, `banner ${markup}`]);
  expect(await page.innerText("#answer")).toContain(markup);
  expect([await page.locator("img, b").count(), await page.locator("script").count()]).toEqual([0, 2]);
});

it("finds one hot file among 30,000", async () => {
  const paths = Array.from({ length: 30_000 }, (_, at) => `p${at % 30}/m${at % 700}/f${at}.ts`).sort();
  // Writing and parsing so many files would take longer than all the other tests, so they share one file's facts.
  const [facts] = await runInWorkspace(extractFacts([{ language: "typescript", bytes: Buffer.from("1;") }]));
  const files = paths.map((path) => ({ path, language: "typescript", key: "" }));
  const building = buildGraph({ files, generation: "", factsOf: () => facts, anchorReader: anchorReader(undefined) });
  let step = building.next();
  while (!step.done) step = building.next();
  const graph = step.value;
  const hot = paths[12_345]!;
  const lights = new Map([[12_345, { heat: 1, notes: ["It matches."], trail: [], warm: new Set<number>() }]]);
  const out = tempFolder().at("map.html");
  writeFileSync(out, viewPage(graph, { name: "large", operation: "focus", subject: "one", answer: hot, lights }));

  const page = await visit(out);
  expect(await page.innerText("#names")).toBe(`1 ${hot.split("/").at(-1)}`);
  await press(page, "n");
  expect(await selection(page)).toBe(hot);
  const { width, height } = (await page.locator("#cursor").boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(9);
  await find(page, "f29999.");
  expect(await selection(page)).toBe("p29/m599/f29999.ts");
});
