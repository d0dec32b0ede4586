import { ancestorsOf, type FileId, folderOf, joinPath, stemOf } from "@fovea/graph";
import { Op, spellingKey } from "@fovea/model";
import type { Handler } from "../notes.ts";
import type { Reader } from "./reader.ts";
import { type At, firstOf, itemsOf, nameOf, opOf } from "./terms.ts";

/** A name as its parts: `Admin::UsersController`, `"admin/users"`, `UserController::class`. */
export function partsOfName(at: At | undefined): string[] {
  if (!at) return [];
  if (opOf(at) === Op.string)
    return at.unit.expressions
      .text(at.expr)
      .split(/[/\\.]+|::/)
      .filter(Boolean);
  if (opOf(at) === Op.concat) return partsOfName(itemsOf(at)[0]);
  const name = nameOf(at).replace(/^\$/, "");
  return [
    ...(opOf(at) === Op.member ? partsOfName(firstOf(at)) : []),
    ...(name === "" || name === "class" ? [] : name.split(".")),
  ];
}

/** Finds the controllers that a route table names, by the convention that a class lives in a file of its name. */
export class Controllers {
  readonly #reader: Reader;
  readonly #byName = new Map<string, number[]>();

  constructor(reader: Reader, folder: string) {
    const { program, unit } = (this.#reader = reader);
    const files = ancestorsOf(folderOf(unit.path)).map((root) => program.filesIn(joinPath(root, folder), true));
    for (const file of files.find((found) => found.length > 0) ?? []) {
      const key = spellingKey(stemOf(program.graph.paths[file]!));
      this.#byName.set(key, [...(this.#byName.get(key) ?? []), file]);
    }
  }

  /** `name` has the modules around the controller first. Without an action, or with one that it inherits, it is the class. */
  find(name: readonly string[], action: string | undefined): Handler | undefined {
    const { program, terms } = this.#reader;
    const keys = name.map(spellingKey);
    const last = keys.at(-1);
    const files =
      [`${last}controller`, `${last}scontroller`, `${last}`].map((key) => this.#byName.get(key)).find(Boolean) ?? [];
    const foldersOf = (file: FileId): string[] => folderOf(program.graph.paths[file]!).split("/").map(spellingKey);
    const scoreOf = (file: FileId): number =>
      foldersOf(file).filter((folder) => keys.slice(0, -1).includes(folder)).length * 100 - foldersOf(file).length;
    const [file] = files.toSorted((a, b) => scoreOf(b) - scoreOf(a));
    if (file === undefined) return undefined;
    const unit = program.unit(file);
    terms.pin(unit);
    const type = unit.symbols.findIndex((symbol) => spellingKey(symbol.name).endsWith(spellingKey(stemOf(unit.path))));
    const symbol = unit.named(action ?? unit.semantics.callOperator ?? "")[0] ?? type;
    return symbol < 0 ? undefined : this.#reader.address({ unit, symbol });
  }
}
