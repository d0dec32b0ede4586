export type { Break, BreakCause, BreakDoubt } from "./breaks/break.ts";
export { type CompareOptions, compareGraphs, type Comparison } from "./compare.ts";
export { type Omission, omissionsOf } from "./omissions.ts";
export type { FilePair, Pairing } from "./pairing.ts";
export { type ChangedLines, seedsOfChange } from "./seeds.ts";
export type { SymbolChange } from "./symbol-changes.ts";
export { type ReachedTest, subjectOf, type TestReach, testsReaching } from "./test-reach.ts";
export { type Retyped, uncheckedUses } from "./unchecked.ts";
