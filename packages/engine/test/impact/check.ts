import { sidesOf, withoutMarkers } from "@fovea/rules/testing";
import { project } from "../fixture.ts";

/** A repository with uncommitted work. `⟦old→new⟧` marks an edit. A file that is empty on one side does not exist there. */
export function edited(text: string) {
  const sides = sidesOf(text);
  const [before, after] = [withoutMarkers(sides.before), withoutMarkers(sides.after)];
  const opened = project(before);
  for (const path of Object.keys(before)) if (!(path in after)) opened.folder.remove(path);
  opened.folder.write(after);
  return opened;
}

/** The lines that an answer of `impact` has as still in text. An unlikely one has a `?`. */
export const placesOf = ({ details }) =>
  details.stillInText.flatMap(({ likely, unlikely }) => [
    ...likely.map(({ file, line }) => `${file}:${line}`),
    ...unlikely.map(({ file, line }) => `? ${file}:${line}`),
  ]);
