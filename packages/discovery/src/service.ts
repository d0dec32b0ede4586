import type { FileError, Files, Git, GitError, Limits } from "@fovea/workspace";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type Listing, type ListingOptions, listPaths } from "./listing.ts";
import type { Root } from "./root.ts";

type Needs = Files | Git | Limits;

/** Which paths a root has. The map, the tree and text search all start from this list. */
export class FileDiscovery extends Context.Service<
  FileDiscovery,
  { readonly list: (root: Root, options: ListingOptions) => Effect.Effect<Listing, FileError | GitError> }
>()("fovea/discovery/FileDiscovery") {
  /** Lists with git, or with a bounded walk outside git. */
  static readonly layer: Layer.Layer<FileDiscovery, never, Needs> = Layer.effect(
    FileDiscovery,
    Effect.map(Effect.context<Needs>(), (needs) => ({
      list: (root, options) => Effect.provideContext(listPaths(root, options), needs),
    })),
  );
}
