export { columnNote, columnSheet, wholeRowsNote } from "./column.ts";
export { accessSheet } from "./phrases.ts";
export { computedNote, tableNote, tableSheet } from "./table.ts";
export { tablePathSheet } from "./path.ts";
