export { askedAbout } from "./asked-about.ts";
export type { Clue } from "./clues.ts";
export { networkOf } from "./network.ts";
export { type Hit, type PastWork, rankFiles, type Ranking } from "./rank.ts";
export { asksForFlow, isBareName } from "./question.ts";
export { type Passage, type ReadHit, readHits, type Spot } from "./passages/read-hits.ts";
export { catalogueFor, type Label, quotedLabel } from "./labels.ts";
export { trailOf } from "./trail.ts";
export * from "./occurrences/index.ts";
