import type { Graph } from "@fovea/graph";
import { isNumberedMigration, isTranslation, roleOfText } from "@fovea/search";
import { type Addition, additionsOf, filesWithSiblings } from "./additions.ts";
import { isConstant, membersOf } from "./declared.ts";
import { addedRows, type Edit } from "./edit.ts";
import { addedFiles, type Member } from "./members.ts";
import { keyOf } from "./names.ts";
import { NamedLines, type Place, placesLacking } from "./places.ts";
import { type SharedNames, sharedNames } from "./shared-names.ts";
import type { WordIndex } from "./word-index.ts";

/** The files that are read: for each member, and of those that share most names with the diff. */
const READ = { forDeclared: 30, forOther: 12, translations: 60, sharing: 30 };

/** A file that has names of the diff, and the line of the most telling one, if it was read. */
export interface Echo extends SharedNames {
  readonly line?: number | undefined;
}

/** What the words of a diff say of other files. */
export interface DiffEvidence {
  /** The lines that it wrote, by file. */
  readonly written: ReadonlyMap<string, ReadonlySet<number>>;
  readonly additions: readonly Addition[];
  readonly places: readonly Place[];
  readonly echoes: ReadonlyMap<string, Echo>;
  /** For a member that no migration has, the latest one that has its best model. */
  readonly migrations: ReadonlyMap<Addition, string>;
}

export const NO_EVIDENCE: DiffEvidence = {
  written: new Map(),
  additions: [],
  places: [],
  echoes: new Map(),
  migrations: new Map(),
};

/** Picks from the index the few files that a diff points at, and judges them once they have been read. */
export class DiffStudy {
  readonly #written: DiffEvidence["written"];
  readonly #candidates: ReadonlyMap<Addition, readonly string[]>;
  readonly #shared: ReadonlyMap<string, SharedNames>;
  readonly #migrations: ReadonlyMap<Addition, string>;

  constructor(graph: Graph, all: readonly Edit[], index: WordIndex, columns: readonly Member[]) {
    const roleOf = (path: string): string => roleOfText(graph, { path, file: graph.fileAt(path) });
    const edits = all.filter(
      ({ path }) => ["production", "config"].includes(roleOf(path)) || isNumberedMigration(path),
    );
    const code = edits.filter(({ path }) => roleOf(path) === "production");
    const changed = new Set(all.map(({ path }) => path));
    const members = [...columns, ...edits.flatMap((edit) => membersOf(graph, edit)), ...addedFiles(code, index.paths)];
    const additions = additionsOf(members, edits, index);

    const others = new Set(index.paths.filter((path) => !changed.has(path) && roleOf(path) === "production"));
    this.#written = new Map(edits.map((edit) => [edit.path, new Set(addedRows(edit).map((row) => row + 1))]));
    this.#shared = sharedNames(code.length > 0 ? code : edits, index, (path) => others.has(path));
    this.#candidates = new Map(additions.map((addition) => [addition, candidatesFor(addition, index)]));
    this.#migrations = new Map(
      additions.flatMap((addition) => {
        const model = edits.some(({ path }) => isNumberedMigration(path))
          ? undefined
          : modelMigration(graph, addition, index);
        return model === undefined ? [] : [[addition, model]];
      }),
    );
  }

  get wanted(): Set<string> {
    const sharing = [...this.#shared].sort((a, b) => b[1].votes - a[1].votes).slice(0, READ.sharing);
    return new Set([...[...this.#candidates.values()].flat(), ...sharing.map(([path]) => path)]);
  }

  evidence(texts: ReadonlyMap<string, readonly string[]>): DiffEvidence {
    const files = new Map([...texts].map(([path, lines]) => [path, new NamedLines(path, lines)]));
    const places = [...this.#candidates].flatMap(([addition, paths]) =>
      paths.flatMap((path) => (files.has(path) ? placesLacking(addition, files.get(path)!) : [])),
    );
    const echoes = new Map(
      [...this.#shared].map(([path, { votes, best }]): [string, Echo] => {
        const at = best === undefined ? undefined : files.get(path)?.mentions.get(keyOf(best))?.at(-1);
        return [path, { votes, best: at?.text, line: at && at.row + 1 }];
      }),
    );
    return {
      written: this.#written,
      additions: [...this.#candidates.keys()],
      places,
      echoes,
      migrations: this.#migrations,
    };
  }
}

/** Old migrations are never edited, and the many files of other languages must not crowd out the code. */
function candidatesFor(addition: Addition, index: WordIndex): string[] {
  const paths = filesWithSiblings(addition, index).filter((path) => !isNumberedMigration(path));
  const isKey = addition.isDeclared && isTranslation(addition.path);
  return [
    ...paths.filter((path) => !isTranslation(path)).slice(0, addition.isDeclared ? READ.forDeclared : READ.forOther),
    ...(isKey ? paths.filter(isTranslation).slice(0, READ.translations) : []),
  ];
}

/** Where stored types are declared. Elsewhere, fields have the names of columns without being any. */
const MODEL_PATH = /model|entit|schema|domain/i;
/** The share of a member's siblings that must be columns. */
const MOST_ARE_COLUMNS = 0.7;

function modelMigration(graph: Graph, addition: Addition, index: WordIndex): string | undefined {
  const { name, path, line, siblings, isField } = addition;
  const file = graph.fileAt(path);
  if (!isField || isConstant(name) || !MODEL_PATH.test(path)) return undefined;
  const node = graph.nodeAt(file, line!);
  const ofOwner = [...index.holders(graph.name(graph.owner(node)))].filter(isNumberedMigration).sort();
  const holding = (text: string): string[] => ofOwner.filter((other) => index.holders(text).has(other));
  const columns = siblings.filter((sibling) => holding(sibling.name).length > 0);
  const isStored = columns.length > 1 && columns.length >= MOST_ARE_COLUMNS * siblings.length;
  return isStored && holding(name).length === 0 ? holding(columns[0]!.name).at(-1) : undefined;
}
