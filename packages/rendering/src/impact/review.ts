import { baseOf, type Graph } from "@fovea/graph";
import type { ReviewItem, Step } from "@fovea/impact";
import { templateOf } from "@fovea/rules";
import { EDGE_VERBS, nameOf, roleMark } from "../answers/phrases.ts";
import { clip } from "../text/clip.ts";
import { oneLine, showPath } from "../text/escape.ts";
import { describePlace, namesOf } from "./lacks.ts";
import { describeHistory } from "./missing.ts";

const MAX_LITERAL = 40;
const RENDER_VERBS = ["renders", "rendered by"];

/** What a file has of the diff's own words, where that says more than its way to the change does. */
function inText({ steps, tie }: ReviewItem): { line?: number | undefined; reason: string } | undefined {
  const { place, echo, registry } = tie ?? {};
  if (registry) {
    const reason = `uses ${registry.used} of the ${registry.of} files beside the new ${showPath(registry.orphan)}, but not that one`;
    return { reason };
  }
  if (place?.addition.isDeclared) return { line: place.line, reason: describePlace(place) };
  if (steps.length === 1) return undefined;
  if (echo?.best !== undefined)
    return { line: echo.line!, reason: `has ${namesOf([echo.best])}, as the changed lines do` };
  // A word that is merely new among its neighbours may be a keyword, and is not worth naming.
  return place && { line: place.line, reason: `has ${namesOf(place.names)}, as the lines around the change do` };
}

function verbOf(graph: Graph, { kind, backward, to, literal }: Step, path: string): string {
  if (!kind)
    return `shares ${literal === undefined ? "a literal" : JSON.stringify(clip(oneLine(literal), MAX_LITERAL))} with`;
  const called = backward ? graph.fileAt(path) : graph.fileOf(to);
  const template = kind === "calls" ? templateOf(graph.language(called)) : undefined;
  // A component's file also has functions, which are called.
  const isPage = template !== undefined && !template.isComponent;
  return (isPage ? RENDER_VERBS : EDGE_VERBS[kind])[Number(backward)]!;
}

/** Why to look at a file: the diff's words or its way to the change, its history with it, or failing these its name. */
export function describeReview(graph: Graph, item: ReviewItem, namesSource: boolean): string {
  const { steps, history, named } = item;
  const phrases = steps.map((step, at) => {
    const verb = verbOf(graph, step, at === 0 ? item.path : graph.pathOf(steps[at - 1]!.to));
    // A later step starts at the name before it, and must not read as a second fact about the file.
    const subject = at === 0 ? "" : /^(?:\w+ed|run|member) /.test(verb) ? "which is " : "which ";
    return `${subject}${verb} ${nameOf(graph, step.to)}`;
  });
  const inGraph =
    phrases.length > 2 ? `${phrases[0]}, and so on to ${nameOf(graph, steps.at(-1)!.to)}` : phrases.join(", ");
  const way = inText(item)?.reason ?? inGraph;
  // One shared commit is worth its words only where there is nothing better to say.
  const past =
    history && (history.together > 1 || !(way || item.tie?.test)) ? describeHistory(history, namesSource) : "";
  const test = item.tie?.test === undefined ? "" : `${showPath(baseOf(item.tie.test))} changed without it`;
  return [way, test, past].filter(Boolean).join("; ") || (named ? "similar name" : "");
}

export function reviewPlace(graph: Graph, item: ReviewItem): string {
  const [path, line] = [item.path, inText(item)?.line ?? item.line];
  const file = graph.fileAt(path);
  return `${showPath(path)}${line ? `:${line}` : ""}${file < 0 ? "" : roleMark(graph, file)}`;
}
