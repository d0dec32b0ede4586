// Gives every package its Nx targets, each with the files that it really reads. A new package needs no entry.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundlingFolders, filesUnder, nameOf, runsBundles, TOP } from "./lib/checkout.mjs";

const atTop = (...paths) => paths.map((path) => `{workspaceRoot}/${path}`);

export const createNodes = [
  "{packages/*,tools,tools/*}/package.json",
  (manifests) =>
    manifests.map((manifest) => {
      const root = dirname(manifest);
      return [manifest, { projects: { [root]: { targets: targetsOf(root) } } }];
    }),
];

function targetsOf(root) {
  const folder = join(TOP, root);
  const has = (name) => existsSync(join(folder, name));
  return {
    lint: cached(`oxlint --type-aware --deny-warnings ${root}`, ["code", "^source", ...atTop(".oxlintrc.json")]),
    ...(has("src") && { typecheck: typecheckOf(root) }),
    ...(has("bundle.config.mjs") && { build: buildOf(folder) }),
    // A package without tests fails, unless it is one of the tools' own.
    ...((has("test") || root.startsWith("packages/")) && testsOf(folder)),
  };
}

const cached = (command, inputs, more) => ({ command, cache: true, inputs: [...inputs, "toolchain"], ...more });

const typecheckOf = (root) =>
  cached(`node tools/typecheck.mjs ${root}`, ["source", "^source", ...atTop("tools/typecheck.mjs")]);

function buildOf(folder) {
  const name = nameOf(folder);
  const dist = name === "cli" ? "{workspaceRoot}/dist" : "{projectRoot}/dist";
  const outputs = [dist, ...atTop(`node_modules/.fovea-bundles/${name}.json`)];
  return cached(`node tools/bundle.mjs ${name}`, ["source", "^source", "bundler"], { outputs });
}

function testsOf(folder) {
  const command = `node tools/test.mjs --built ${nameOf(folder)}`;
  const inputs = ["code", "^source", "^fixtures", "runner", ...atTop(...docsReadBy(folder))];
  if (!runsBundles(folder)) return { test: cached(command, inputs) };

  inputs.push("everySource", "bundler");
  const dependsOn = [{ target: "build", projects: bundlingFolders().map((one) => `@fovea/${nameOf(one)}`) }];
  if (nameOf(folder) !== "tools") return { test: cached(command, inputs, { dependsOn }) };

  // One suite runs the examples in the READMEs. It is a task of its own, so that an edit there reruns no other.
  const readmes = atTop("packages/*/README.md", "docs/library.md");
  const withoutDocs = inputs.filter((input) => !readmes.includes(input));
  return {
    "test-tarballs": cached(`${command} tarballs.test`, [...withoutDocs, ...readmes], { dependsOn }),
    test: cached(`${command} --exclude=**/tarballs.test.ts`, [...withoutDocs, ...atTop(".oxlintrc.json", "nx.json")], {
      dependsOn: [...dependsOn, "test-tarballs"],
    }),
  };
}

/** The pages of `docs/` that a package's tests name. */
function docsReadBy(folder) {
  const tests = existsSync(join(folder, "test")) ? filesUnder(join(folder, "test")) : [];
  const named = tests.flatMap((file) => readFileSync(file, "utf8").match(/\bdocs\/[\w.-]+\.\w+/g) ?? []);
  return [...new Set(named)].filter((path) => existsSync(join(TOP, path)));
}
