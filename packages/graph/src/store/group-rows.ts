/** The rows of a column by their values. Each loop is a function, so that V8 does not bail out at the next. */
export function groupRows(column: Uint32Array, groups: number): { starts: Uint32Array; rows: Uint32Array } {
  const starts = new Uint32Array(groups + 1);
  countGroups(column, starts);
  sumInPlace(starts);
  return { starts, rows: placeRows(column, starts) };
}

function countGroups(column: Uint32Array, counts: Uint32Array): void {
  for (let row = 0; row < column.length; row++) counts[column[row]!]!++;
}

function sumInPlace(counts: Uint32Array): void {
  for (let group = 1; group < counts.length; group++) counts[group]! += counts[group - 1]!;
}

/** Fills each group from its end, which leaves its entry of `ends` at its start. */
function placeRows(column: Uint32Array, ends: Uint32Array): Uint32Array {
  const rows = new Uint32Array(column.length);
  for (let row = column.length - 1; row >= 0; row--) rows[--ends[column[row]!]!] = row;
  return rows;
}
