import type { Tsconfig } from "@fovea/model";
import { folderOf, joinPath } from "../link/paths.ts";
import type { Program } from "../link/program.ts";

/** A config with what it extends merged in, and its folders made relative to the root. */
interface Settings {
  readonly baseUrl?: string | undefined;
  /** `home` is the folder of the config in use, where the table refers to that. */
  readonly paths?:
    | { readonly config: string; readonly home: string; readonly table: NonNullable<Tsconfig["paths"]> }
    | undefined;
  readonly outDir?: string | undefined;
  readonly rootDir?: string | undefined;
}

/** Stands for the folder of the config in use, though it is written in one that this extends. */
const CONFIG_DIR = "${configDir}";

const located = (path: string, base: string, home: string): string =>
  path.startsWith(CONFIG_DIR) ? joinPath(home, path.slice(CONFIG_DIR.length)) : joinPath(base, path);

/** The package in a bare specifier: `a` of `a/b`, and `@a/b` of `@a/b/c`. */
export const packageNameOf = (specifier: string): string =>
  specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");

/** The `tsconfig.json` and `jsconfig.json` files of a repository. */
export class Tsconfigs {
  readonly #configs: ReadonlyMap<string, Tsconfig>;
  readonly #packageFolder: (name: string, from: string) => string | undefined;
  readonly #aliasing = new Map<string, Settings[]>();
  readonly #aliases = new Map<string, readonly string[]>();
  readonly #inFolder = new Map<string, Settings[]>();

  constructor(program: Program, packageFolder: (name: string, from: string) => string | undefined) {
    this.#configs = new Map(program.manifests("tsconfig").map(({ path, manifest }) => [path, manifest]));
    this.#packageFolder = packageFolder;
  }

  /** The paths that `paths` and `baseUrl` make of a specifier, for each nearest config that has either. Folders that share their settings get the same lists. */
  aliases(folder: string, specifier: string): (readonly string[])[] {
    return this.#aliasingAt(folder).map(({ paths, baseUrl }) => {
      const key = `${paths?.config}\0${paths?.home}\0${baseUrl}\0${specifier}`;
      if (!this.#aliases.has(key)) {
        const base = baseUrl ?? folderOf(paths!.config);
        const targets = [
          ...(paths ? substitute(paths.table, specifier) : []),
          ...(baseUrl === undefined ? [] : [specifier]),
        ];
        this.#aliases.set(
          key,
          targets.map((target) => located(target, base, paths?.home ?? "")),
        );
      }
      return this.#aliases.get(key)!;
    });
  }

  #aliasingAt(folder: string): Settings[] {
    let settings = this.#aliasing.get(folder);
    if (!settings) {
      const own = this.#settingsIn(folder).filter(({ paths, baseUrl }) => paths || baseUrl !== undefined);
      this.#aliasing.set(
        folder,
        (settings = own.length > 0 || folder === "" ? own : this.#aliasingAt(folderOf(folder))),
      );
    }
    return settings;
  }

  outputOf(folder: string): Settings {
    return this.#settingsIn(folder).find(({ outDir }) => outDir !== undefined) ?? {};
  }

  /** A folder's own config, and those that it refers to for its own files, as `tsconfig.app.json`. */
  #settingsIn(folder: string): Settings[] {
    let settings = this.#inFolder.get(folder);
    if (!settings) {
      const own = ["tsconfig.json", "jsconfig.json", "tsconfig.base.json"]
        .map((name) => joinPath(folder, name))
        .find((path) => this.#configs.has(path));
      const referenced = (this.#configs.get(own ?? "")?.references ?? [])
        .map((path) => joinPath(folder, path))
        .filter((path) => folderOf(path) === folder);
      this.#inFolder.set(
        folder,
        (settings = own ? [own, ...referenced].map((path) => this.#merged(path, folder, new Set())) : []),
      );
    }
    return settings;
  }

  #merged(path: string, home: string, seen: Set<string>): Settings {
    const config = this.#configs.get(path);
    if (!config || seen.has(path)) return {};
    seen.add(path);
    const folder = folderOf(path);
    const own = (value: string | undefined): string | undefined =>
      value === undefined ? undefined : located(value, folder, home);
    const isPlaced = JSON.stringify(config.paths ?? {}).includes(CONFIG_DIR);
    const layers: Settings[] = [
      {
        baseUrl: own(config.baseUrl),
        paths: config.paths && { config: path, home: isPlaced ? home : "", table: config.paths },
        outDir: own(config.outDir),
        rootDir: own(config.rootDir),
      },
      ...config.extends.toReversed().map((parent) => this.#merged(this.#locate(parent, path), home, seen)),
    ];
    const first = <Key extends keyof Settings>(key: Key): Settings[Key] =>
      layers.find((layer) => layer[key] !== undefined)?.[key];
    return { baseUrl: first("baseUrl"), paths: first("paths"), outDir: first("outDir"), rootDir: first("rootDir") };
  }

  #locate(parent: string, from: string): string {
    const name = packageNameOf(parent);
    const path = parent.startsWith(".")
      ? joinPath(folderOf(from), parent)
      : joinPath(this.#packageFolder(name, from) ?? "..", parent.slice(name.length));
    return (
      [path, `${path}.json`, joinPath(path, "tsconfig.json")].find((candidate) => this.#configs.has(candidate)) ?? path
    );
  }
}

/** An exact key wins, and then the pattern with the longest prefix. */
function substitute(table: NonNullable<Tsconfig["paths"]>, specifier: string): readonly string[] {
  if (Object.hasOwn(table, specifier)) return table[specifier]!;
  let best: { prefix: number; middle: string; targets: readonly string[] } | undefined;
  for (const [pattern, targets] of Object.entries(table)) {
    const star = pattern.indexOf("*");
    const suffix = pattern.slice(star + 1);
    if (
      star < 0 ||
      star <= (best?.prefix ?? -1) ||
      !specifier.startsWith(pattern.slice(0, star)) ||
      !specifier.endsWith(suffix)
    )
      continue;
    best = { prefix: star, middle: specifier.slice(star, specifier.length - suffix.length), targets };
  }
  return best?.targets.map((target) => target.replace("*", () => best.middle)) ?? [];
}
