/** Fills the text around the map. Strings only ever become text nodes. */
export function createPanel(data, tiles, paths, { select, zoom }) {
  const MAX_FOUND = 40;
  const HOTTEST = { shown: 8, most: 100 };
  const sourceWord = data.operation === "impact" ? "changed" : "match";
  const byId = (id) => document.getElementById(id);
  const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

  function element(tag, className, ...content) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...content);
    return made;
  }

  function link(tile, text = tile.path, line) {
    const onclick = (event) => {
      event.preventDefault();
      select(tile, line);
    };
    return Object.assign(element("a", "link", text), { href: "#", onclick });
  }

  /** Each path of the repository in a line becomes a link to its tile. */
  const linked = (text) =>
    paths.split(text).map((piece) => (piece.tile ? link(piece.tile, piece.text, piece.line) : piece));

  const list = (tag, className, items) => element(tag, className, ...items);

  function evidence({ heat, notes = [], trail = [] }) {
    if (heat === 0) return tiles.byHeat.length > 0 ? [element("p", "soft", "Too little heat reaches it to show.")] : [];
    const steps = trail.map(({ name, file, lines, relation }) => {
      const tile = tiles.byFile[file];
      const place =
        tile && lines
          ? [element("div", "", link(tile, tile.path, parseInt(lines)), element("span", "soft", `:${lines}`))]
          : [];
      return element("li", "", tile && !lines ? link(tile) : name, element("span", "soft", ` ${relation}`), ...place);
    });
    return [
      element("h2", "", "Why it is warm"),
      ...notes.map((note) => element("p", "", ...linked(note))),
      list("ol", "trail", steps),
    ];
  }

  /** The innermost definition that holds `line` is the current one. */
  function symbols({ symbols: text, unlisted }, line) {
    if (text === "") return [];
    const fields = text.split("\n").map((row) => row.split("\t"));
    const rows = fields.map(([name, kind, lines, warm = ""]) => {
      return element(
        "li",
        warm,
        element("span", "", name),
        element("span", "soft", kind),
        element("span", "soft", lines),
      );
    });
    const holder = fields.findLastIndex(([, , lines]) => {
      const [first, last = first] = lines.split("-").map(Number);
      return first <= line && line <= last;
    });
    if (holder >= 0) rows[holder].ariaCurrent = "true";
    const rest = unlisted ? [element("p", "soft", `and ${count(unlisted, "more definition")}`)] : [];
    return [element("h2", "", "Symbols"), list("ul", "symbols", rows), ...rest];
  }

  function warmestIn(folder) {
    const warm = tiles.byHeat.filter(({ path }) => path.startsWith(`${folder.path}/`)).slice(0, MAX_FOUND);
    return warm.length > 0 ? [element("h2", "", "Hottest files"), rankedList(warm)] : [];
  }

  function rankedList(files) {
    const items = files.map((tile) => {
      const marks = [tile.isSource && sourceWord, brokenAt(tile)].filter(Boolean).join(", ");
      const entry = element("span", "", link(tile), element("span", "soft", marks && ` ${marks}`));
      return element("li", "", element("span", "soft", tile.rank), entry);
    });
    return list("ol", "ranked", items);
  }

  const brokenAt = ({ brokenLines = [] }) =>
    brokenLines.length > 0 && `broken at line${brokenLines.length > 1 ? "s" : ""} ${brokenLines.join(", ")}`;

  function summary({ about, count: files }) {
    if (!about) return count(files, "file");
    const [language, role, lines] = about;
    return [language, ...(role === "production" ? [] : [role]), count(lines, "line")].join(" · ");
  }

  document.title = `${tiles.root.name} · fovea`;
  byId("operation").textContent = data.operation;
  byId("subject").textContent = data.subject;
  byId("answer").append(...data.answer.split("\n").map((line) => element("p", "", ...linked(line))));
  byId("source").textContent = sourceWord;
  const next = tiles.byHeat.slice(HOTTEST.shown, HOTTEST.most);
  const opener = element("summary", "", `The next ${next.length}, of ${count(tiles.byHeat.length, "lit file")}`);
  byId("hottest").append(element("h2", "", "Hottest files"), rankedList(tiles.byHeat.slice(0, HOTTEST.shown)));
  if (next.length > 0) byId("hottest").append(element("details", "", opener, rankedList(next)));
  byId("hottest").hidden = tiles.byHeat.length === 0;
  if (tiles.byHeat.some(brokenAt)) byId("legend").append(element("i", "key broken"), "broken");
  if (tiles.byHeat.length === 0) byId("legend").replaceChildren(summary(tiles.root));

  return {
    showFolder(folder) {
      const crumb = (tile) => Object.assign(element("button", "", tile.name), { onclick: () => zoom(tile) });
      byId("crumbs").replaceChildren(
        ...tiles
          .lineage(folder)
          .flatMap((tile) => [" / ", crumb(tile)])
          .slice(1),
      );
    },
    showTile(tile, line) {
      byId("details").hidden = !tile;
      if (!tile) return;
      byId("details").replaceChildren(
        Object.assign(element("button", "close", "×"), { ariaLabel: "Close", onclick: () => select(undefined) }),
        element("h1", "", line ? `${tile.path}:${line}` : tile.path),
        element("p", "soft", [summary(tile), brokenAt(tile)].filter(Boolean).join(" · ")),
        ...(tile.children ? warmestIn(tile) : [...evidence(tile), ...symbols(tile, line || tile.brokenLines?.[0])]),
      );
      byId("details").scrollTop = byId("details").parentElement.scrollTop = 0;
      const holder = line && byId("details").querySelector("[aria-current] > :first-child");
      if (holder)
        byId("details")
          .querySelector("h1")
          .append(element("span", "soft", ` in ${holder.textContent}`));
      byId("spoken").textContent = `${tile.path}, ${summary(tile)}${tile.heat > 0 ? ", warm" : ""}`;
    },
    /** Lists the files that a text finds, and gives the first with the line that the text names. */
    find(text) {
      byId("found").hidden = text.trim() === "";
      if (byId("found").hidden) return {};
      const { files, line } = paths.find(text);
      const heading = `${files.length > MAX_FOUND ? `${MAX_FOUND} of ` : ""}${count(files.length, "file")}`;
      const items = files.slice(0, MAX_FOUND).map((tile) => element("li", "", link(tile, tile.path, line)));
      byId("found").replaceChildren(element("h2", "", heading), list("ul", "", items));
      byId("found").parentElement.scrollTop = 0;
      return { tile: files[0], line };
    },
  };
}
