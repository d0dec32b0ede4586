// The root package ships this bundle as its `fovea` command.
export default [
  {
    kind: "command",
    entry: "src/main.ts",
    outfile: "../../dist/fovea.cjs",
    fronts: { hook: "src/hook-front.ts" },
  },
];
