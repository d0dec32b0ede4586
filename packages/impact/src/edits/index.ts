export type { Edit } from "./edit.ts";
export { type DiffEvidence, DiffStudy, NO_EVIDENCE } from "./evidence.ts";
export { type Lack, type LackingFile, lacksOf } from "./lacks.ts";
export type { Member } from "./members.ts";
export { keyOf } from "./names.ts";
export type { Place } from "./places.ts";
export { type CountedFile, WordIndex } from "./word-index.ts";
