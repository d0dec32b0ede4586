import type { Graph } from "@fovea/graph";
import type { ReviewItem } from "@fovea/impact";
import { EDGE_VERBS, nameOf, roleMark } from "../answers/phrases.ts";
import { showPath } from "../text/escape.ts";
import { describeHistory } from "./missing.ts";

/** Why to look at a file: its way to the change, its history with it, or failing both its name. */
export function describeReview(graph: Graph, { steps, history, named }: ReviewItem, namesSource: boolean): string {
  const phrases = steps.map(({ kind, backward, to }, at) => {
    const verb = kind ? EDGE_VERBS[kind][Number(backward)]! : "shares a literal with";
    // A later step starts at the name before it, and must not read as a second fact about the file.
    const subject = at === 0 ? "" : /^(?:\w+ed|run|member) /.test(verb) ? "which is " : "which ";
    return `${subject}${verb} ${nameOf(graph, to)}`;
  });
  const way =
    phrases.length > 2 ? `${phrases[0]}, and so on to ${nameOf(graph, steps.at(-1)!.to)}` : phrases.join(", ");
  // One shared commit is worth its words only where there is nothing better to say.
  const past = history && (history.together > 1 || !way) ? describeHistory(history, namesSource) : "";
  return [way, past].filter(Boolean).join("; ") || (named ? "similar name" : "");
}

export function reviewPlace(graph: Graph, { path, line }: ReviewItem): string {
  const file = graph.fileAt(path);
  return `${showPath(path)}${line ? `:${line}` : ""}${file < 0 ? "" : roleMark(graph, file)}`;
}
