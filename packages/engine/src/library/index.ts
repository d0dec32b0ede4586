export * from "./fovea.ts";
// What a caller needs from the lower layers, so that this one package is enough.
export { FileDiscovery } from "@fovea/discovery";
export { FactExtraction, RouteRules } from "@fovea/extraction";
export {
  CommitHistory,
  createWorktree,
  type LeaseRequest,
  type ReleaseRequest,
  removeWorktree,
  WorktreeError,
  type WorktreeLease,
} from "@fovea/history";
export type { CallWording } from "@fovea/rendering";
export { Sync } from "@fovea/sync-provenance";
export { nodeWorkspace, nodeWorkspaceWith, type Workspace } from "@fovea/workspace";
