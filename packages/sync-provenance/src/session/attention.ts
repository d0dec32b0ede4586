/** `session`: only changes where this agent has worked. `repository`: every change. */
export const SCOPES = ["session", "repository"] as const;
export type Scope = (typeof SCOPES)[number];

/** The top-level folder of a path, or the path itself for a file in the root. */
export const areaOf = (path: string): string => path.split("/", 1)[0]!;

export const isAttended = (scope: Scope, areas: readonly string[], path: string): boolean =>
  scope === "repository" || areas.includes(areaOf(path));
