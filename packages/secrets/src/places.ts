/**
 * Where a text's secrets are: its length, and then the start and end of each, and 1 if it is to be quoted. This tells
 * no more than the masked text does, so it may be stored.
 */
export type MaskPlaces = readonly number[];

/** The text with those places overwritten. They must be its own. */
export function applyMasks(text: string, places: ArrayLike<number>): string {
  if (places.length === 1) return text;
  const pieces: string[] = [];
  let done = 0;
  for (let at = 1; at < places.length; at += 3) {
    const [start, end] = [places[at]!, places[at + 1]!];
    const stars = text.slice(start, end).replace(/[^\r\n]+/g, (run) => "*".repeat(run.length));
    pieces.push(text.slice(done, start), places[at + 2] ? `"${stars.slice(2)}"` : stars);
    done = end;
  }
  pieces.push(text.slice(done));
  return pieces.join("");
}
