/** Holds what is shown and selected, and ties the pointer and the keyboard to it. */
export function startPage(readTiles, createMap, showNames, createPathFinder, createPanel) {
  /** A selected file is zoomed to until both its sides have this many pixels. */
  const LEAST_SIDE = 9;
  /** One turn of a wheel sends many events. */
  const WHEEL_PAUSE_MS = 350;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const byId = (id) => document.getElementById(id);
  const [canvas, find] = [byId("map"), byId("find")];
  const data = JSON.parse(byId("data").textContent);
  const tiles = readTiles(data);
  const map = createMap(canvas, tiles);
  const panel = createPanel(data, tiles, createPathFinder(tiles), { select: reveal, zoom });
  let [folder, selected, lastWheel] = [tiles.root, undefined, -Infinity];

  function frame(id, tile) {
    const rectangle = tile !== folder && map.rectangleOf(tile);
    byId(id).hidden = !rectangle;
    if (!rectangle) return;
    const { x, y, width, height } = rectangle;
    Object.assign(byId(id).style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }

  function draw() {
    map.show(folder);
    map.draw();
    showNames(byId("names"), tiles, map);
    panel.showFolder(folder);
    frame("cursor", selected);
    byId("hover").hidden = byId("tip").hidden = true;
  }

  function zoom(target) {
    const from = target !== folder && map.rectangleOf(target);
    folder = target;
    draw();
    canvas.focus({ preventScroll: true });
    if (!from || matchMedia("(prefers-reduced-motion)").matches) return;
    const scale = `${from.width / canvas.clientWidth}, ${from.height / canvas.clientHeight}`;
    const transform = [`translate(${from.x}px, ${from.y}px) scale(${scale})`, "none"];
    canvas.animate({ transform }, { duration: 180, easing: "ease-out" });
  }

  function select(tile, line) {
    selected = tile;
    panel.showTile(tile, line);
    frame("cursor", tile);
  }

  /** Selects a tile that may lie outside the shown folder, or be too small to see in it. */
  function reveal(tile, line) {
    const isClear = () => {
      const rectangle = map.rectangleOf(tile);
      return rectangle && Math.min(rectangle.width, rectangle.height) >= LEAST_SIDE;
    };
    if (tile && !isClear())
      for (folder of tiles.lineage(tile.parent)) {
        map.show(folder);
        if (isClear()) break;
      }
    find.value = "";
    panel.find("");
    select(tile, line);
    zoom(folder);
    if (tile) canvas.scrollIntoView({ block: "nearest" });
  }

  function zoomTowards(tile) {
    const next = tile && tiles.lineage(tile).find(({ parent }) => parent === folder);
    if (next?.children) zoom(next);
  }

  const warmestIn = ({ children }) => children.toSorted((a, b) => b.heat - a.heat || b.count - a.count)[0];
  const selectedHere = () => (selected !== folder && map.rectangleOf(selected) ? selected : undefined);

  function enter() {
    const tile = selectedHere();
    if (!tile) return select(warmestIn(folder));
    zoom(tile.children ? tile : tile.parent);
    if (tile.children) select(warmestIn(tile));
  }

  function leave() {
    select(folder.parent && folder);
    if (folder.parent) zoom(folder.parent);
  }

  function stepByHeat(step) {
    const at = tiles.byHeat.indexOf(selected);
    if (tiles.byHeat.length > 0) reveal(tiles.byHeat.at(at < 0 ? 0 : (at + step) % tiles.byHeat.length));
  }

  const under = ({ offsetX, offsetY }) => map.tileAt(offsetX, offsetY);
  let clicked;
  // A double click acts on what its first click met: that click may have zoomed, and put other tiles under the pointer.
  canvas.onclick = (event) => {
    if (event.detail > 1) return;
    clicked = under(event);
    if (clicked?.children) zoomTowards(clicked);
    else select(clicked);
  };
  canvas.ondblclick = () => clicked?.children || zoomTowards(clicked);
  canvas.onpointerleave = () => (byId("hover").hidden = byId("tip").hidden = true);
  canvas.onpointermove = (event) => {
    const [tile, tip] = [under(event), byId("tip")];
    frame("hover", tile);
    Object.assign(tip, { hidden: !tile, textContent: tile?.path });
    tip.style.left = "0";
    tip.style.left = `${Math.max(0, Math.min(event.offsetX + 12, canvas.clientWidth - tip.offsetWidth - 1))}px`;
    tip.style.top = `${event.offsetY + (event.offsetY > canvas.clientHeight - 60 ? -36 : 18)}px`;
  };
  canvas.onwheel = (event) => {
    // In a narrow window the page itself scrolls, and with Ctrl the browser zooms.
    if (event.ctrlKey || document.documentElement.scrollHeight > innerHeight + 1) return;
    if (event.deltaY === 0 || event.timeStamp - lastWheel < WHEEL_PAUSE_MS) return;
    lastWheel = event.timeStamp;
    if (event.deltaY < 0) zoomTowards(under(event));
    else zoom(folder.parent ?? folder);
  };

  const anywhere = { "/": () => find.focus(), n: () => stepByHeat(1), p: () => stepByHeat(-1), Escape: leave };
  const onMap = { Enter: enter, Backspace: leave };
  for (const [key, direction] of Object.entries(ARROWS))
    onMap[key] = () => select(selectedHere() ? (map.beside(selected, direction) ?? selected) : warmestIn(folder));
  function revealFound() {
    const { tile, line } = panel.find(find.value);
    if (tile) reveal(tile, line);
  }
  const inFind = { Enter: revealFound, Escape: () => reveal(selected) };
  document.onkeydown = (event) => {
    const isOnMap = event.target === canvas || event.target === document.body;
    const action = (event.target === find ? inFind : { ...anywhere, ...(isOnMap && onMap) })[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    event.preventDefault();
    action();
  };
  find.oninput = () => panel.find(find.value);

  const system = matchMedia("(prefers-color-scheme: dark)");
  const setDark = (isDark) => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    draw();
  };
  system.onchange = () => setDark(system.matches);
  byId("theme").onclick = () => setDark(document.documentElement.dataset.theme !== "dark");
  setDark(system.matches);
  const size = () => `${canvas.clientWidth} ${canvas.clientHeight}`;
  let drawnSize = size();
  new ResizeObserver(() => drawnSize !== (drawnSize = size()) && draw()).observe(canvas);
}
