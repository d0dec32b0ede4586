import * as Context from "effect/Context";
import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";

export interface AstGrepProgram {
  /** The first word of an argv for `Processes`. */
  readonly command: string;
  readonly source: "FOVEA_AST_GREP" | "packaged" | "PATH";
  /** Known for the packaged binary. Any other would have to be started and asked. */
  readonly version?: string;
  /** Changes when the program does. For cache keys. */
  readonly identity: string;
}

export class AstGrepNotFound extends Data.TaggedError("AstGrepNotFound")<{ readonly override: string | undefined }> {
  override get message(): string {
    return this.override === undefined
      ? "ast-grep was not found: reinstall fovea with its optional dependencies, or set FOVEA_AST_GREP"
      : `ast-grep was not found: FOVEA_AST_GREP is ${JSON.stringify(this.override)}, which is not a program`;
  }
}

export class AstGrep extends Context.Service<
  AstGrep,
  {
    /** `FOVEA_AST_GREP`, else the packaged binary, else PATH. Starts no process. */
    readonly locate: Effect.Effect<AstGrepProgram, AstGrepNotFound>;
  }
>()("fovea/workspace/AstGrep") {}
