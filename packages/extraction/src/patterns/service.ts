import { decodeText, Files } from "@fovea/workspace";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";

export const RULES_PATH = ".fovea/rules.json";
const MAX_RULES_BYTES = 1024 * 1024;

export interface WrittenRules {
  /** In the format of `.fovea/rules.json`. Absent where there are none. */
  readonly text?: string;
  /** Why they could not be read. */
  readonly fault?: string;
}

export const readWrittenRules = Effect.fnUntraced(function* (
  root: string,
): Effect.fn.Return<WrittenRules, never, Files> {
  const read = (yield* (yield* Files).read(root, [RULES_PATH], { maxBytes: MAX_RULES_BYTES }))[0]!;
  if (read.ok) return { text: decodeText(read.bytes) };
  return read.reason === "missing" ? {} : { fault: `it cannot be read (${read.reason})` };
});

/** The rules that apply to a root besides the built-in ones. They are asked for on every call. */
export class RouteRules extends Context.Service<
  RouteRules,
  { readonly read: (root: string) => Effect.Effect<WrittenRules> }
>()("fovea/extraction/RouteRules") {
  /** Reads the root's `.fovea/rules.json`. */
  static readonly layer: Layer.Layer<RouteRules, never, Files> = Layer.effect(
    RouteRules,
    Effect.map(Effect.context<Files>(), (needs) => ({
      read: (root) => Effect.provideContext(readWrittenRules(root), needs),
    })),
  );
}
