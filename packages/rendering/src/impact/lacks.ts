import type { Lack, LackingFile, Place } from "@fovea/impact";
import { lineList, sourceOf } from "../answers/phrases.ts";
import type { Row } from "../budget/sheet.ts";
import { clip } from "../text/clip.ts";
import { listSome, plural } from "../text/count.ts";
import { oneLine, showPath } from "../text/escape.ts";

const MAX_NAME = 60;
const NAMES = 2;

/** Where something is probably missing, and the evidence. */
export interface Missing {
  /** A file, or a folder with a slash at its end. */
  readonly path: string;
  readonly place: string;
  readonly reason: string;
  /** The new members that it does not have. */
  readonly lacks?: readonly string[];
  /** The line there that shows how it is written. */
  readonly model?: string;
}

export const namesOf = (names: readonly string[]): string =>
  listSome(
    names.map((name) => clip(oneLine(name), MAX_NAME)),
    NAMES,
  );

/** `has a, b, +3 more, but not c`. */
export const describePlace = ({ names, addition }: Place, lacked: readonly string[] = [addition.name]): string =>
  `has ${namesOf(names)}, but not ${namesOf(lacked)}`;

export function describeLack({ members, places, translations, migration }: Lack): Missing[] {
  const names = members.map(({ name }) => name);
  const at = (place: LackingFile, note = ""): Missing => ({
    path: place.path,
    place: `${showPath(place.path)}:${lineList([place.line, ...place.otherLines])}`,
    lacks: place.lacked,
    reason: describePlace(place, place.lacked) + note,
    model: sourceOf(place.text, place.names[0]),
  });
  const others =
    translations.length > 1 ? `; the same goes for ${plural(translations.length - 1, "more translation")}` : "";
  return [
    ...(migration ? [describeMigration(migration.path, names)] : []),
    ...places.map((place) => at(place)),
    ...translations.slice(0, 1).map((place) => at(place, others)),
  ];
}

function describeMigration(model: string, lacks: readonly string[]): Missing {
  // Some tools give each migration a folder.
  const path = model.replace(/(?:\d{3}[^/]*\/)?[^/]*$/, "");
  const reason = `no migration has ${namesOf(lacks)}; a sibling is in ${showPath(model)}`;
  return { path, place: showPath(path), reason, lacks };
}

export function missingRow({ place, reason, model }: Missing, rank: number): Row {
  const text = `? ${place}  ${reason}`;
  return { text, detail: model && `${text}\n      ${model}`, rank };
}
