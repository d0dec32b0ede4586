/** Finds the repository's files and folders in text. */
export function createPathFinder(tiles) {
  const WORD = /[\p{L}\p{N}_@$/-]/u;
  const longest = [...tiles.byPath.keys()].reduce((most, { length }) => Math.max(most, length), 0);

  /** The longest path that starts here and ends with a word. A folder counts only if a slash shows that it is one. */
  function pathAt(text, start) {
    for (let end = Math.min(text.length, start + longest + 1); end > start; end--) {
      const goesOn = WORD.test(text[end] ?? "") || (text[end] === "." && WORD.test(text[end + 1] ?? ""));
      if (goesOn) continue;
      const written = text.slice(start, end);
      const tile = tiles.byPath.get(written.replace(/\/$/, ""));
      if (tile && (!tile.children || written.includes("/") || text.endsWith("./", start))) return { tile, end };
    }
    return undefined;
  }

  return {
    /** Splits a line into plain strings, and `{ tile, text, line }` for each path. A path may hold spaces. */
    split(text) {
      const pieces = [];
      let done = 0;
      for (let start = 0; start < text.length; start++) {
        const before =
          text
            .slice(Math.max(0, start - 3), start)
            .replace(/(?<!\.)\.\/$/, "")
            .at(-1) ?? "";
        const found = before === "." || WORD.test(before) ? undefined : pathAt(text, start);
        if (!found) continue;
        const line = Number(/^"?:(\d+)/.exec(text.slice(found.end))?.[1]);
        pieces.push(text.slice(done, start), { tile: found.tile, text: text.slice(start, found.end), line });
        done = found.end;
        start = done - 1;
      }
      return [...pieces, text.slice(done)];
    },
    /** The files whose path has every word of a text, the exact name first. The text may end with `:line`. */
    find(text) {
      const [, typed, line] = /^(?:\.\/)?(.*?)(?:(?::|#L)(\d*)(?:[-:,]L?\d*)*)?$/s.exec(text.trim());
      const plain = (name) => name.normalize("NFC").toLowerCase();
      const wanted = plain(typed);
      const words = wanted.split(/\s+/);
      const exactness = (tile) => {
        const [path, name] = [plain(tile.path), plain(tile.name)];
        const stem = name.replace(/\.[^.]*$/, "");
        const ways = [name.includes(wanted), stem === wanted, path.endsWith(`/${wanted}`), path === wanted];
        return [...ways, tile.path === typed].lastIndexOf(true);
      };
      const found = tiles.byFile
        .filter(({ path }) => words.every((word) => plain(path).includes(word)))
        .map((tile) => ({ tile, exactness: exactness(tile) }))
        .sort(
          (a, b) => b.exactness - a.exactness || b.tile.heat - a.tile.heat || a.tile.path.length - b.tile.path.length,
        );
      return { files: found.map(({ tile }) => tile), line: Number(line) };
    },
  };
}
