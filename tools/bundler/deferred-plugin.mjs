// An esbuild plugin that moves large libraries into files of their own, which are read only when they are used.
//
// esbuild splits only ES modules, and V8's code cache on Node 20 takes only scripts.
import { join } from "node:path";

/** The source reaches these through `await import()` alone, and takes no default export from an ES module of theirs. */
const DEFERRED = [
  "@decimalturn/toml-patch",
  "@modelcontextprotocol/sdk",
  "graphql",
  "htmlparser2",
  "js-yaml",
  "jsonc-parser",
  "protobufjs",
  "re2js",
  "smol-toml",
];
const NAMESPACE = "deferred";

/** @returns {import("esbuild").Plugin} */
export function deferredPlugin({ outdir, name, options }) {
  const fileOf = (library) => `${name}.${library.replace("@", "").replace("/", "-")}.cjs`;
  return {
    name: NAMESPACE,
    setup(build) {
      /** For each library, the file behind each specifier. One chunk holds them all, so they share their state. */
      const used = new Map();
      const filter = new RegExp(`^(${DEFERRED.join("|")})(/|$)`);
      build.onResolve({ filter }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === NAMESPACE) return undefined;
        const resolved = await build.resolve(path, { kind, resolveDir, pluginData: NAMESPACE });
        if (resolved.errors.length > 0) return { errors: resolved.errors };
        const [, library] = filter.exec(path);
        used.set(library, { ...used.get(library), [path]: resolved.path });
        return { path, namespace: NAMESPACE };
      });
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({
        contents: `module.exports = require("./${fileOf(filter.exec(path)[1])}")[${JSON.stringify(path)}]();`,
      }));
      build.onResolve({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({ path, external: true }));
      build.onEnd(async () => {
        for (const [library, files] of used) {
          const lines = Object.entries(files).map(
            ([specifier, file]) => `exports[${JSON.stringify(specifier)}] = () => require(${JSON.stringify(file)});`,
          );
          const stdin = { contents: lines.sort().join("\n"), resolveDir: outdir };
          await build.esbuild.build({ ...options, stdin, outfile: join(outdir, fileOf(library)) });
        }
      });
    },
  };
}
