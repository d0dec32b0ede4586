import type { Manifest } from "@fovea/model";
import { Program, type Scope } from "../link/program.ts";
import { Graph } from "../store/graph.ts";
import type { FileId } from "../store/ids.ts";

/** A search for the files that declare a key. */
export interface Lookup {
  readonly key: string;
  readonly family: string;
  readonly scope: Scope | undefined;
}

/** Notes the files whose own words the linker asks about, since it may have been given none for them. */
export class WatchedGraph extends Graph {
  readonly asked: Set<FileId> = new Set();

  override namespace(file: FileId): string {
    this.asked.add(file);
    return super.namespace(file);
  }

  override manifest(file: FileId): Manifest | undefined {
    this.asked.add(file);
    return super.manifest(file);
  }
}

/** Notes the searches among all files, which a file that was not read could answer too. */
export class WatchedProgram extends Program {
  readonly lookups: Map<string, Lookup> = new Map();

  override declaring(key: string, family?: string, scope?: Scope): FileId[] {
    // What declares a framework's name for any language holds that name, and is read if it is the one that is sought.
    if (family) this.lookups.set(JSON.stringify([key, family, scope]), { key, family, scope });
    return super.declaring(key, family);
  }
}
