/** How often a call shape that no rule knows is given a route's path. */
export interface ShapeEvidence {
  /** All its calls with a string and a handler, those whose string is a path, and the files that hold the latter. */
  readonly sites: number;
  readonly paths: number;
  readonly files: number;
}

/** Shapes that are no routes stay far below this share, and routers far above it. */
const THRESHOLD = { precision: 0.55, sites: 4, files: 2 };

/** The share of paths under a Jeffreys prior, so that a few lucky sites prove little. */
export const precisionOf = ({ sites, paths }: ShapeEvidence): number => (paths + 0.5) / (sites + 1);

export const isPromoted = (evidence: ShapeEvidence): boolean =>
  evidence.sites >= THRESHOLD.sites &&
  evidence.files >= THRESHOLD.files &&
  precisionOf(evidence) >= THRESHOLD.precision;
