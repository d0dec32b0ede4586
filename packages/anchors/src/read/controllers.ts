import { ancestorsOf, type FileId, folderOf, joinPath, stemOf } from "@fovea/graph";
import { memberOf, type Ref, typeValue } from "@fovea/graph/linking";
import { Op, spellingKey } from "@fovea/model";
import type { BlockStyle } from "@fovea/rules";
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

type Action = Handler & { readonly doubt?: string };

/** Finds the controllers that a route table names, by the convention that a class lives in a file of its name. */
export class Controllers {
  readonly #reader: Reader;
  readonly #byName = new Map<string, number[]>();

  readonly #folder: string;
  readonly #style: BlockStyle;

  constructor(reader: Reader, folder: string, style: BlockStyle) {
    this.#folder = folder;
    this.#style = style;
    const { program, unit } = (this.#reader = reader);
    const files = ancestorsOf(folderOf(unit.path)).map((root) => program.filesIn(joinPath(root, folder), true));
    for (const file of files.find((found) => found.length > 0) ?? []) {
      const key = spellingKey(stemOf(program.graph.paths[file]!));
      this.#byName.set(key, [...(this.#byName.get(key) ?? []), file]);
    }
  }

  /** `name` has the modules around the controller first. Without a method for the action, it is the class. */
  find(name: readonly string[], action: string | undefined): Action | undefined {
    const { program } = this.#reader;
    const keys = name.map(spellingKey);
    const [modules, last = ""] = [keys.slice(0, -1), keys.at(-1)];
    const foldersOf = (file: FileId): string[] => folderOf(program.graph.paths[file]!).split("/").map(spellingKey);
    const ownFolder = ["", ...this.#folder.split("/"), ...modules].join("/");
    const isInPlace = (file: FileId): boolean =>
      !this.#style.modulesAreFolders || `/${foldersOf(file).join("/")}`.endsWith(ownFolder);
    const files = [
      ...[last, `${last}s`, `${last}es`, last.replace(/y$/, "ies")].map((stem) => `${stem}controller`),
      last,
    ]
      .map((key) => this.#byName.get(key)?.filter(isInPlace) ?? [])
      .find((found) => found.length > 0);
    const scoreOf = (file: FileId): number =>
      foldersOf(file).filter((folder) => modules.includes(folder)).length * 100 - foldersOf(file).length;
    const [file] = files?.toSorted((a, b) => scoreOf(b) - scoreOf(a)) ?? [];
    if (file === undefined) return undefined;
    const unit = program.unit(file);
    this.#reader.terms.pin(unit);
    const own = spellingKey(stemOf(unit.path));
    const type = unit.symbols.findIndex((symbol) => spellingKey(symbol.name.split(/::|\./).at(-1)!) === own);
    return type < 0 ? undefined : this.#actionIn({ unit, symbol: type }, action);
  }

  /** As `find`, for a class that the code itself names. An import tells namesakes apart, and may rename one. */
  named(at: At | undefined, action: string | undefined): Action | undefined {
    const type =
      at && opOf(at) === Op.member && nameOf(at) === "class" ? this.#reader.terms.of(firstOf(at)).ref : undefined;
    return type && this.#actionIn(type, action);
  }

  #actionIn({ unit, symbol: type }: Ref, action: string | undefined): Action | undefined {
    const reader = this.#reader;
    const name = action ?? unit.semantics.callOperator ?? "";
    const [own] = unit.named(name);
    if (own !== undefined) return reader.address({ unit, symbol: own });
    const [inherited] = memberOf(reader.program, unit, typeValue("instance", unit, type), name).refs;
    if (inherited) return reader.address(inherited);
    const whole = reader.address({ unit, symbol: type });
    return this.#style.needsMethods ? { ...whole, doubt: "no method of its controller was found for it" } : whole;
  }
}
