/** What a project file says about module resolution, entry points and commands. Paths are as written in it. */
export type Manifest = PackageJson | Tsconfig | GoModule | CargoManifest | PythonProject | TaskFile | MsBuildProject;

export interface PackageJson {
  readonly kind: "package.json";
  readonly name?: string;
  readonly description?: string;
  /** The values of `source`, `types`, `module` and `main`, in that order. */
  readonly mains: readonly string[];
  readonly bins: readonly string[];
  readonly exports?: unknown;
  readonly imports?: unknown;
  readonly scripts: Readonly<Record<string, string>>;
  /** Names from every dependency group. */
  readonly dependencies: readonly string[];
  /** Dependencies that stand for another: a workspace's package by its name, a folder, or `npm:` and a name. */
  readonly aliases?: Readonly<Record<string, string>>;
}

/** A `tsconfig*.json` or `jsconfig.json`. */
export interface Tsconfig {
  readonly kind: "tsconfig";
  readonly extends: readonly string[];
  readonly references: readonly string[];
  readonly baseUrl?: string;
  readonly paths?: Readonly<Record<string, readonly string[]>>;
  readonly outDir?: string;
  readonly rootDir?: string;
}

export interface GoModule {
  readonly kind: "go.mod";
  readonly module: string;
  /** Module path to folder, for each `replace` that points at a folder. */
  readonly replaces: Readonly<Record<string, string>>;
}

export interface CargoManifest {
  readonly kind: "Cargo.toml";
  readonly name?: string;
  readonly description?: string;
  readonly libName?: string;
  readonly libPath?: string;
  /** The `path` of each `[[bin]]`, `[[test]]`, `[[example]]` and `[[bench]]`. */
  readonly targets: readonly { readonly kind: string; readonly path: string }[];
  /** Dependency name to package name, where `package = "…"` renames one. */
  readonly renames: Readonly<Record<string, string>>;
}

export interface PythonProject {
  readonly kind: "pyproject.toml";
  readonly name?: string;
  readonly description?: string;
  /** Folders named as holding packages, by the build backend or by pytest's `pythonpath`. */
  readonly sourceRoots: readonly string[];
  /** Console scripts, as `module:function`. */
  readonly entryPoints: readonly string[];
  readonly usesPytest: boolean;
}

/** A Makefile or justfile. */
export interface TaskFile {
  readonly kind: "tasks";
  readonly runner: "make" | "just";
  readonly tasks: readonly { readonly name: string; readonly line: number; readonly command: string }[];
}

/** A `.csproj` or `.props` file that imports namespaces for all the code below it. */
export interface MsBuildProject {
  readonly kind: "msbuild";
  readonly usings: readonly string[];
}
