import { basename } from "node:path";
import { plural, showPath, viewPage } from "@fovea/rendering";
import { Spill } from "@fovea/workspace";
import * as Effect from "effect/Effect";
import { plainAnswer } from "../answering.ts";
import { impact } from "../impact/index.ts";
import { BadRequest, type Operation } from "../operation.ts";
import { type ChangeInput, changeScene } from "./change-scene.ts";
import { focusScene } from "./focus-scene.ts";
import { lightsOf } from "./lights.ts";
import { savePage } from "./save.ts";

/** About what the page's side shows without much scrolling. */
const DEFAULT_BUDGET = 1500;
const { format: _, ...CHANGE_PARAMETERS } = impact.parameters;

export interface ViewInput extends ChangeInput {
  readonly query?: string;
  readonly out?: string;
}

export interface ViewDetails {
  /** Absolute. There is no page when the query matches nothing. */
  readonly path?: string;
  readonly files: number;
  /** The files that are lit, hottest first. */
  readonly lit: readonly string[];
}

export const view: Operation<ViewInput, ViewDetails> = {
  summary: "Write the map as one HTML page, lit by a query or by a change",
  parameters: {
    query: { type: "string", description: "What to light, as for focus" },
    ...CHANGE_PARAMETERS,
    out: { type: "string", description: "The file to write (default: a private temporary one)" },
  },
  run: Effect.fnUntraced(function* ({ query = "", out, budget = DEFAULT_BUDGET, ...change }, asked) {
    const option = Object.entries(change).find(([, value]) => value !== false)?.[0];
    if (query.trim() && option)
      return yield* new BadRequest({ message: `give a query or ${asked.wording.option(option)}, not both` });
    // A person reads the page, so no agent's session has been told what it says. It may be opened on another machine.
    const call = { ...asked, session: undefined, wording: asked.wording.portable ?? asked.wording };
    const scene = yield* Effect.provide(
      query.trim() ? focusScene(query, budget, call) : changeScene({ ...change, budget }, call),
      Spill.none,
    );
    const { graph, operation, subject, answer, ok, inconclusive } = scene;
    if (operation === "focus" && !ok) return { ...plainAnswer(answer, { files: graph.fileCount, lit: [] }), ok };

    const lights = lightsOf(scene);
    const page = viewPage(graph, { name: basename(call.root.path) || "/", operation, subject, answer, lights });
    const path = yield* savePage(page, out, call);
    const lit = [...lights.keys()].map((file) => graph.paths[file]!);
    const text = `Wrote a map of ${plural(graph.fileCount, "file")}, ${lit.length || "none"} lit, to ${showPath(path)}`;
    return {
      ...plainAnswer<ViewDetails>(text, { path, files: graph.fileCount, lit }),
      ok,
      ...(inconclusive && { inconclusive }),
    };
  }),
};
