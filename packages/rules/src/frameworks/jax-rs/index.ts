import type { Framework } from "../framework.ts";

const PATH = ["value", "path", 0];

export const jaxRs: Framework = {
  id: "jax-rs",
  family: "jvm",
  imports: /^(?:javax|jakarta)\.ws\.rs\b/,
  controllerClasses: { marks: "Path" },
  rules: [
    { does: "serve", names: "GET POST PUT PATCH DELETE HEAD OPTIONS", decorator: true, pathless: true },
    { does: "prefix", names: "Path", path: PATH, decorator: true },
  ],
};
