/** Paths here are relative to the root, with forward slashes; the root is "". */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const baseOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const stemOf = (path: string): string => baseOf(path).replace(/(?<=.)\..*/s, "");
export const isWithin = (folder: string, path: string): boolean =>
  folder === "" || path === folder || path.startsWith(`${folder}/`);

/** Joins and normalises. A path that climbs out of the root starts with `..`. */
export function joinPath(...parts: string[]): string {
  const segments: string[] = [];
  for (const segment of parts.join("/").split("/")) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

/** A folder and each folder above it, ending with the root. */
export function ancestorsOf(folder: string): string[] {
  const folders = [folder];
  while (folders.at(-1) !== "") folders.push(folderOf(folders.at(-1)!));
  return folders;
}

/** Of several places that offer one name, the one that shares most folders with `path`, and then the shallowest. */
export function nearest<Item>(path: string, items: readonly Item[], placeOf: (item: Item) => string): Item | undefined {
  if (items.length < 2) return items[0];
  return nearestOf(path, items, placeOf).reduce((best, item) =>
    placeOf(item).length < placeOf(best).length ? item : best,
  );
}

/** All of the places that share most folders with `path`. */
export function nearestOf<Item>(path: string, items: readonly Item[], placeOf: (item: Item) => string): Item[] {
  for (const folder of ancestorsOf(folderOf(path))) {
    const inside = items.filter((item) => isWithin(folder, placeOf(item)));
    if (inside.length > 0) return inside;
  }
  return [];
}
