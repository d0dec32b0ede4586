import type { Manifest, RoleConventions } from "@fovea/model";

/** How a language's projects are laid out, started and tested. */
export interface Tooling extends RoleConventions {
  /** In a test folder, a file that others import only supports them, unless its name matches this. */
  readonly importedTests?: RegExp;
  /** Matches the names of modules that hold tests inside a file of production code. */
  readonly testModules?: RegExp;
  /** How to run one test file, if its project says. */
  readonly testRun?: (test: TestFile) => TestRun | undefined;
  /** How to tell, from a command that passed, which tests it ran. */
  readonly runners?: readonly Runner[];
  /** A function called `main` starts a program: `also` a file that is named as one does, or `only` that function. */
  readonly mainFunction?: "also" | "only";
  /** How the path of a library's first file ends. */
  readonly libraryRoot?: string;
  /** The name of a program that only builds the project. */
  readonly buildScript?: string;
}

/** A test file, and what can be asked about its project. Paths are relative to the root, which is "". */
export interface TestFile {
  readonly path: string;
  /** Its name, up to the first dot. */
  readonly stem: string;
  /** The folders around it, nearest first. */
  readonly folders: readonly string[];
  readonly text: string;
  has(folder: string, name: string): boolean;
  /** The names of the files directly in a folder. */
  namesIn(folder: string): readonly string[];
  manifest(folder: string, name: string): Manifest | undefined;
}

/** The program that runs a test, the folder to start it in, and the unquoted word that picks the test. */
export interface TestRun {
  readonly folder: string;
  readonly program: string;
  readonly target?: string;
  /** What goes before the first target and each later one, where a space does not. */
  readonly separator?: readonly [first: string, later: string];
  /** Unquoted words that follow the program, such as a module's folder. */
  readonly operands?: readonly string[];
  /** The program takes one target at a time. */
  readonly isAlone?: true;
}

export interface Runner {
  /** Matches the start of the command. What follows are options, files and folders. */
  readonly command: RegExp;
  /** The files whose tests it runs. */
  readonly files: RegExp;
  /** What follows a folder to take in the folders below it, where they are otherwise left out. */
  readonly deepSuffix?: string;
}

/** The nearest folder around a test that holds one of these files. */
export const folderHolding = (test: TestFile, ...names: string[]): string | undefined =>
  test.folders.find((folder) => names.some((name) => test.has(folder, name)));

/** A path as seen from a folder that holds it. */
export const pathFrom = (folder: string, path: string): string => path.slice(folder === "" ? 0 : folder.length + 1);
