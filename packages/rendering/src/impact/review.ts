import type { Graph } from "@fovea/graph";
import type { ReviewItem } from "@fovea/impact";
import { EDGE_VERBS, nameOf, roleMark } from "../answers/phrases.ts";
import { clip } from "../text/clip.ts";
import { oneLine, showPath } from "../text/escape.ts";
import { describePlace } from "./lacks.ts";
import { describeHistory } from "./missing.ts";

const MAX_NAME = 60;

/** What a file has of the diff's own words, where that says more than its way to the change does. */
function inText({ steps, tie }: ReviewItem): { line: number; reason: string } | undefined {
  const { place, echo } = tie ?? {};
  if (place && (place.addition.isDeclared || (steps.length !== 1 && echo?.best === undefined)))
    return { line: place.line, reason: describePlace(place) };
  if (steps.length === 1 || echo?.best === undefined) return undefined;
  return { line: echo.line!, reason: `has ${clip(oneLine(echo.best), MAX_NAME)}, as the changed lines do` };
}

/** Why to look at a file: the diff's words or its way to the change, its history with it, or failing these its name. */
export function describeReview(graph: Graph, item: ReviewItem, namesSource: boolean): string {
  const { steps, history, named } = item;
  const phrases = steps.map(({ kind, backward, to }, at) => {
    const verb = kind ? EDGE_VERBS[kind][Number(backward)]! : "shares a literal with";
    // A later step starts at the name before it, and must not read as a second fact about the file.
    const subject = at === 0 ? "" : /^(?:\w+ed|run|member) /.test(verb) ? "which is " : "which ";
    return `${subject}${verb} ${nameOf(graph, to)}`;
  });
  const inGraph =
    phrases.length > 2 ? `${phrases[0]}, and so on to ${nameOf(graph, steps.at(-1)!.to)}` : phrases.join(", ");
  const way = inText(item)?.reason ?? inGraph;
  // One shared commit is worth its words only where there is nothing better to say.
  const past = history && (history.together > 1 || !way) ? describeHistory(history, namesSource) : "";
  return [way, past].filter(Boolean).join("; ") || (named ? "similar name" : "");
}

export function reviewPlace(graph: Graph, item: ReviewItem): string {
  const [path, line] = [item.path, inText(item)?.line ?? item.line];
  const file = graph.fileAt(path);
  return `${showPath(path)}${line ? `:${line}` : ""}${file < 0 ? "" : roleMark(graph, file)}`;
}
