/** `fixture` supports tests without being one. `example` covers benchmarks too. */
export const FILE_ROLES = [
  "production",
  "test",
  "fixture",
  "example",
  "generated",
  "vendored",
  "docs",
  "config",
] as const;
export type FileRole = (typeof FILE_ROLES)[number];
