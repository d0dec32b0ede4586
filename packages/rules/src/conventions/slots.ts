// A layout offers places by name, and the templates in it fill them. Many offer one name, so no edge ties the two.
import { declares, type Mark, type WholeFile } from "./convention.ts";
import { declaredSpace, type Space } from "./space.ts";

export const offeredSlot: Space = declaredSpace("offered-slot");
export const filledSlot: Space = declaredSpace("filled-slot");

/** The scope of a slot that only the layout which its template names can show. Any layout may show another. */
export const OWN_LAYOUT: string = "own-layout";

export const slot = (space: Space, name: string, line: number, scope?: string): Mark =>
  declares(space, name, { line }, { symbol: -1, scope });

/** Each pattern captures `name`, and has the flag `g`. */
export const slotsBy =
  (offers: RegExp, fills: RegExp) =>
  ({ matchesOf, lineAt }: WholeFile): Mark[] => [
    ...matchesOf(offers).map(({ groups, index }) => slot(offeredSlot, groups!["name"]!, lineAt(index))),
    ...matchesOf(fills).map(({ groups, index }) => slot(filledSlot, groups!["name"]!, lineAt(index))),
  ];
