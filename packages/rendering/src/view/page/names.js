/** Gives each of the hottest files its rank on the map, and its name if its tile is too small to show that. */
export function showNames(layer, tiles, map) {
  const NAMED = { most: 8, pixelsEach: 110 };
  const GAP = 2;
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const count = Math.min(NAMED.most, Math.floor(layer.clientWidth / NAMED.pixelsEach));
  const hottest = tiles.byHeat.filter((tile) => map.rectangleOf(tile)).slice(0, count);
  const taken = [];

  /** On its own tile, clear of the dot and of a whole name, or else touching it. It covers no other of the hottest. */
  function spotFor(tile, { offsetWidth: width, offsetHeight: height }) {
    const own = map.rectangleOf(tile);
    const [left, right] = [own.x + GAP, own.x + own.width - GAP - width];
    const top = map.isNamed(tile) ? own.y + own.height - GAP - height : own.y + GAP;
    const rows = [...(own.height >= 1.75 * height ? [top] : []), own.y - height, own.y + own.height];
    return [
      ...rows.flatMap((y) => [left, right].map((x) => [x, y])),
      [own.x + own.width, own.y],
      [own.x - width, own.y],
    ]
      .map(([x, y]) => ({ x: Math.max(1, Math.min(x, layer.clientWidth - width - 1)), y, width, height }))
      .filter((spot) => spot.y >= 0 && spot.y + height <= layer.clientHeight)
      .filter((spot) => !taken.some((other) => overlap(spot, other)))
      .find((spot) => hottest.every((other) => other === tile || !overlap(spot, map.rectangleOf(other))));
  }

  layer.replaceChildren();
  for (const tile of hottest) {
    const rank = Object.assign(document.createElement("strong"), { textContent: tile.rank });
    const tag = layer.appendChild(document.createElement("span"));
    tag.append(rank, map.isNamed(tile) ? "" : ` ${tile.name}`);
    let spot = spotFor(tile, tag);
    if (!spot) {
      tag.replaceChildren(rank);
      spot = spotFor(tile, tag);
    }
    tag.hidden = !spot;
    if (!spot) continue;
    taken.push(spot);
    Object.assign(tag.style, { left: `${spot.x}px`, top: `${spot.y}px` });
  }
}
