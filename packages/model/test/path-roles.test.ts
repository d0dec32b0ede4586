import { expect, it } from "vitest";
import { roleFinder, roleOfPath } from "../src/index.ts";

it.each([
  ["src/cart.test.ts", "test"],
  ["shop/test_cart.py", "test"],
  ["src/CartTest.java", "test"],
  ["node_modules/a/b.js", "vendored"],
  ["vite.config.ts", "config"],
  ["src/cart.ts", "production"],
])("takes %s for %s", (path, role) => expect(roleOfPath(path)).toBe(role));

it("adds a language's own conventions", () => {
  const paths = ["cart.check", "deps/a.x"];
  expect(paths.map(roleFinder([]))).toEqual(["production", "production"]);
  expect(paths.map(roleFinder([{ names: { test: /\.check$/ }, installed: /deps/ }]))).toEqual(["test", "vendored"]);
});
