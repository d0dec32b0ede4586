import type { Framework } from "../framework.ts";

const PATH = ["value", "path", 0];

export const spring: Framework = {
  id: "spring",
  family: "jvm",
  imports: /^org\.springframework\.web\.bind\.annotation\b/,
  clientMark: "FeignClient",
  controllerClasses: { marks: "RestController Controller" },
  settingInPath: /\$\{[^:}]*(?::([^}]*))?\}/g,
  rules: [
    {
      does: "serve",
      names: "GetMapping PostMapping PutMapping PatchMapping DeleteMapping RequestMapping",
      path: PATH,
      verb: ["method"],
      decorator: true,
      pathless: true,
    },
    { does: "prefix", names: "RequestMapping", path: PATH, decorator: true },
  ],
};
