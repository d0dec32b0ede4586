/** Draws one folder on the canvas, and knows where each tile in it lies. */
export function createMap(canvas, tiles) {
  /** In CSS pixels. A folder smaller than `leastFolder` is drawn as one tile. */
  const SIZE = {
    heading: 17,
    row: 12.5,
    rows: 3,
    padding: 3,
    leastFolder: 7,
    leastMark: 7,
    dot: 2.5,
    dotInset: 6,
    leastLabel: 34,
  };
  const GLOWS_FROM = 0.7;
  const pen = canvas.getContext("2d");
  const font = getComputedStyle(canvas).fontFamily;
  let rectangles = new Map();
  const named = new Set();
  let shown = tiles.root;

  const hasHeading = ({ width, height }) => width > 56 && height > 44;

  function place(tile, rectangle) {
    rectangles.set(tile, rectangle);
    const padding = tile === shown ? 0 : Math.min(SIZE.padding, rectangle.width / 24, rectangle.height / 24);
    const top = tile !== shown && hasHeading(rectangle) ? SIZE.heading : padding;
    const [width, height] = [rectangle.width - 2 * padding, rectangle.height - padding - top];
    for (const child of tile.children ?? []) {
      const [left, upper, right, lower] = child.box;
      place(child, {
        x: rectangle.x + padding + left * width,
        y: rectangle.y + top + upper * height,
        width: (right - left) * width,
        height: (lower - upper) * height,
      });
    }
  }

  function show(folder) {
    [shown, rectangles] = [folder, new Map()];
    place(folder, { x: 0, y: 0, width: canvas.clientWidth, height: canvas.clientHeight });
  }

  function readColours() {
    const style = getComputedStyle(canvas);
    const names = ["ink", "soft", "line", "code", "other", "broken", "glow", "ramp"];
    const colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
    const stops = colours.ramp.split(",").map((hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16)));
    const warm = (heat) => {
      const position = heat * (stops.length - 1);
      const low = Math.min(Math.floor(position), stops.length - 2);
      const [red, green, blue] = stops[low].map((from, at) => from + (stops[low + 1][at] - from) * (position - low));
      const isBright = 0.3 * red + 0.59 * green + 0.11 * blue > 140;
      return { fill: `rgb(${red} ${green} ${blue})`, text: isBright ? "#23150a" : "#fff" };
    };
    const of = (tile) =>
      tile.heat > 0
        ? warm(tile.heat)
        : { fill: !tile.about || tile.about[1] === "production" ? colours.code : colours.other, text: colours.soft };
    return { ...colours, of };
  }

  function outline({ x, y, width, height }) {
    const gap = Math.min(0.75, width / 8, height / 8);
    pen.beginPath();
    pen.roundRect(x + gap, y + gap, width - 2 * gap, height - 2 * gap, Math.min(width, height) > 10 ? 2.5 : 0);
  }

  function fill(rectangle, colour) {
    const { x, y, width, height } = rectangle;
    pen.fillStyle = colour;
    // Tens of thousands of paths are slow to fill, and so small a corner cannot be seen.
    if (Math.min(width, height) < SIZE.leastMark) return pen.fillRect(x, y, width * 0.8, height * 0.8);
    outline(rectangle);
    pen.fill();
  }

  /** A name takes up to `rows` rows. It breaks between its words, and the last row is clipped. Says if all of it fits. */
  function label(text, { x, y, width, height }, colour, weight, rows) {
    if (width < SIZE.leastLabel || height < SIZE.heading) return false;
    Object.assign(pen, { font: `${weight} 10.5px ${font}`, fillStyle: colour });
    const fits = (line) => pen.measureText(line).width <= width - 8;
    const most = Math.min(rows, Math.floor((height - 4) / SIZE.row));
    const lines = [""];
    for (const word of text.split(/(?<=[-_])|(?=\.)|(?<=[a-z])(?=[A-Z])/))
      if (lines.length === most || lines.at(-1) === "" || fits(lines.at(-1) + word)) lines[lines.length - 1] += word;
      else lines.push(word);
    for (const [row, line] of lines.entries()) {
      let length = line.length;
      const clipped = () => (length < line.length ? `${line.slice(0, length)}…` : line);
      while (length > 0 && !fits(clipped())) length--;
      // A few letters of a name are clutter.
      if (row === 0 && length < Math.min(line.length, 5)) return false;
      pen.fillText(clipped(), x + 4.5, y + (row + 1) * SIZE.row);
    }
    return lines.every(fits);
  }

  function drawTile(tile, colours) {
    const rectangle = rectangles.get(tile);
    if (tile.children && Math.min(rectangle.width, rectangle.height) >= SIZE.leastFolder) {
      outline(rectangle);
      Object.assign(pen, { strokeStyle: colours.line, lineWidth: 1 }).stroke();
      if (hasHeading(rectangle)) label(tile.name, rectangle, tile.heat > 0 ? colours.ink : colours.soft, 600, 1);
      for (const child of tile.children) drawTile(child, colours);
      return;
    }
    const colour = colours.of(tile);
    fill(rectangle, colour.fill);
    if (label(tile.name, rectangle, colour.text, 400, SIZE.rows)) named.add(tile);
  }

  /** A hot file is drawn again on top, with a glow, and large enough to see among thousands. */
  function drawHot(tile, colours) {
    const { x, y, width, height } = rectangles.get(tile);
    const [wide, high] = [Math.max(width, SIZE.leastMark), Math.max(height, SIZE.leastMark)];
    const rectangle = { x: x - (wide - width) / 2, y: y - (high - height) / 2, width: wide, height: high };
    const colour = colours.of(tile);
    Object.assign(pen, { shadowColor: colours.glow, shadowBlur: 22 * tile.heat ** 3 * devicePixelRatio });
    fill(rectangle, colour.fill);
    pen.shadowBlur = 0;
    if (tile.brokenLines?.length) Object.assign(pen, { strokeStyle: colours.broken, lineWidth: 2 }).stroke();
    if (!label(tile.name, rectangle, colour.text, 500, SIZE.rows)) named.delete(tile);
  }

  /** In a tile's corner, or in the middle of a small one. */
  function drawDot(tile, colours) {
    const { x, y, width, height } = rectangles.get(tile);
    const inset = (side) => side - Math.min(SIZE.dotInset, side / 2);
    pen.beginPath();
    pen.arc(x + inset(width), y + inset(height), SIZE.dot, 0, 2 * Math.PI);
    pen.fillStyle = colours.of(tile).text;
    pen.fill();
  }

  return {
    show,
    rectangleOf: (tile) => rectangles.get(tile),
    /** Whether a tile shows its whole name. */
    isNamed: (tile) => named.has(tile),
    draw() {
      named.clear();
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
      pen.scale(devicePixelRatio, devicePixelRatio);
      const colours = readColours();
      for (const tile of shown.children) drawTile(tile, colours);
      for (const tile of tiles.byHeat.toReversed())
        if (tile.heat >= GLOWS_FROM && rectangles.has(tile)) drawHot(tile, colours);
      for (const tile of tiles.byHeat) if (tile.isSource && rectangles.has(tile)) drawDot(tile, colours);
    },
    /** The innermost tile at a point. */
    tileAt(left, top) {
      const holds = (tile) => {
        const { x, y, width, height } = rectangles.get(tile);
        return left >= x && left < x + width && top >= y && top < y + height;
      };
      let found;
      for (let tile = shown; (tile = tile.children?.find(holds));) found = tile;
      return found;
    },
    /** The nearest tile of the same folder in a direction, such as `[1, 0]` for right. */
    beside(tile, [right, down]) {
      const [left, top, far, bottom] = tile.box;
      const distance = ({ box }) => {
        const across = right > 0 ? box[0] - far : left - box[2];
        const along = down > 0 ? box[1] - bottom : top - box[3];
        const ahead = right ? across : along;
        const aside = right ? box[1] + box[3] - top - bottom : box[0] + box[2] - left - far;
        return ahead < -1e-4 ? Infinity : 4 * ahead + Math.abs(aside);
      };
      const ahead = tile.parent.children.filter((other) => other !== tile && distance(other) < Infinity);
      return ahead.sort((a, b) => distance(a) - distance(b))[0];
    },
  };
}
