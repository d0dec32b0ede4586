/** `12,345` in every locale. `toLocaleString` would load ICU data on first use, which slows start-up. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** `1 file`, `2 files`; give `many` where adding an s is wrong. */
export const plural = (count: number, one: string, many: string = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

/** `a, b, +3 more`: the first `limit` items and a count of the rest. */
export function listSome(items: readonly string[], limit: number): string {
  const rest = items.length > limit ? [`+${formatCount(items.length - limit)} more`] : [];
  return [...items.slice(0, limit), ...rest].join(", ");
}

/** Each distinct name with how often it occurs, the most frequent first. */
export function tally(names: Iterable<string>): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** `go 12, sql 3`. */
export const listTally = (counts: readonly (readonly [string, number])[]): string =>
  counts.map(([name, count]) => `${name} ${formatCount(count)}`).join(", ");
