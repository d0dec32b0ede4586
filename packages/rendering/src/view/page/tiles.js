/** Gives each tile its parent, path and file's facts, and each folder its count of files and their greatest heat. */
export function readTiles({ root, files, ranking }) {
  const byFile = [];
  const byPath = new Map();
  const visit = (tile, parent) => {
    tile.parent = parent;
    tile.path = parent?.parent ? `${parent.path}/${tile.name}` : tile.name;
    // A frame such as `src/main/java` also stands for the folders that it joins.
    const above = tile.path.length - tile.name.length;
    for (const { index } of parent ? tile.name.matchAll(/\/|$/g) : [])
      byPath.set(tile.path.slice(0, above + index), tile);
    if (!tile.children) {
      byFile[tile.file] = Object.assign(tile, { heat: 0, count: 1 }, files[tile.file]);
      return;
    }
    Object.assign(tile, { heat: 0, count: 0 });
    for (const child of tile.children) {
      visit(child, tile);
      tile.heat = Math.max(tile.heat, child.heat);
      tile.count += child.count;
    }
  };
  visit(root, undefined);
  for (const [at, file] of ranking.entries()) byFile[file].rank = at + 1;
  return {
    root,
    byFile,
    /** Files and folders. */
    byPath,
    byHeat: ranking.map((file) => byFile[file]),
    /** From the root down to a tile. */
    lineage(tile) {
      const line = [];
      for (let at = tile; at; at = at.parent) line.unshift(at);
      return line;
    },
  };
}
