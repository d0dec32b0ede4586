/** A file by its content. Equal keys mean equal contents. */
export interface KeyedFile {
  readonly path: string;
  readonly key: string;
}

/** A key is `null` where the file does not exist. */
export interface Drift {
  readonly path: string;
  readonly before: string | null;
  readonly after: string | null;
}

/** The files whose content differs between two listings. */
export function driftBetween(before: readonly KeyedFile[], after: readonly KeyedFile[]): Drift[] {
  const left = new Map(before.map(({ path, key }) => [path, key]));
  const drift: Drift[] = [];
  for (const { path, key } of after) {
    if (left.get(path) !== key) drift.push({ path, before: left.get(path) ?? null, after: key });
    left.delete(path);
  }
  return [...drift, ...Array.from(left, ([path, key]) => ({ path, before: key, after: null }))];
}
