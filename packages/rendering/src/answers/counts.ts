import { type Graph, groupBy, type NodeId } from "@fovea/graph";
import { type Account, byImportance, isDistinctive, type OtherMeaning, type TextLine } from "@fovea/search";
import { line, type Row, type Sheet } from "../budget/sheet.ts";
import { listSome, plural } from "../text/count.ts";
import { showPath } from "../text/escape.ts";
import { lineList, markedRange, nameOf } from "./phrases.ts";
import { rankIn } from "./ranks.ts";

/** The files that are named for one count, and the namesakes that get a row. Of a plain word, a few give the idea. */
const MOST = { distinctive: { files: 30, namesakes: 12 }, plain: { files: 3, namesakes: 4 } };
const mostFor = (name: string): (typeof MOST)["plain"] => (isDistinctive(name) ? MOST.distinctive : MOST.plain);

const OWNER_WORDS: Readonly<Record<Exclude<OtherMeaning, NodeId>, string>> = {
  local: "a local or a parameter",
  library: "a library's name",
  module: "part of a module's path",
};

/** How many files some lines are in, and the most important of them. */
export function filesOf(
  graph: Graph,
  name: string,
  lines: readonly TextLine[],
  withLines = false,
): { readonly count: string; readonly names: string } {
  const files = [...groupBy(lines, ({ path }) => path).values()];
  const order = byImportance(graph);
  const names = files
    .sort((a, b) => order(a[0]!, b[0]!))
    .map((held) => showPath(held[0]!.path) + (withLines ? `:${lineList(held.map((one) => one.line))}` : ""));
  return { count: plural(files.length, "file"), names: listSome(names, mostFor(name).files) };
}

/** A row that counts some lines, and names their files if there is room. */
export function countRow(graph: Graph, name: string, lines: readonly TextLine[], what: string, withLines = false): Row {
  const { count, names } = filesOf(graph, name, lines, withLines);
  const size = plural(lines.length, "line");
  return { text: `${what} (${size} in ${count})`, detail: `${what} (${size}: ${names})`, rank: rankIn("counts") };
}

/** The lines that mean a definition, besides its own. */
const usesOf = (graph: Graph, { others }: Account, node: NodeId): readonly TextLine[] => {
  const lines = others.get(node) ?? [];
  const own = lines.findIndex((one) => one.file === graph.fileOf(node) && one.line >= graph.line(node));
  return lines.filter((one, at) => at !== own || one.line > graph.endLine(node));
};

/** A definition of the name, with the lines that mean it. */
export function namesakeRow(graph: Graph, account: Account, node: NodeId, label: string): Row {
  const lines = usesOf(graph, account, node);
  return {
    ...(lines.length > 0 ? countRow(graph, account.name, lines, label) : { text: label, rank: 0 }),
    nodes: [node],
  };
}

export interface RestRequest {
  /** Other definitions of the name, in any spelling, the likeliest first. */
  readonly namesakes: readonly NodeId[];
  /** Those that the answer has named already. */
  readonly named: ReadonlySet<NodeId>;
  /** Namesakes may be the same thing in another layer, as a field's are. */
  readonly mayBeRelated: boolean;
  readonly isPartial: boolean;
}

/** Counts the lines that hold a name and surely do not use the symbol, or says that there are none. */
export function restSheet(graph: Graph, account: Account, request: RestRequest): Sheet {
  const { name, others, comments } = account;
  const owners = [...others.keys()].filter((owner) => typeof owner === "number");
  const namesakes = [...new Set([...request.namesakes, ...owners])].filter((node) => !request.named.has(node));
  const [first, further] = [namesakes.slice(0, mostFor(name).namesakes), namesakes.slice(mostFor(name).namesakes)];
  const rows = first.map((node, at) => ({
    ...namesakeRow(graph, account, node, `${nameOf(graph, node)} ${markedRange(graph, node)}`),
    rank: rankIn("namesakes", at),
  }));
  if (further.length > 0) {
    const lines = further.flatMap((node) => others.get(node) ?? []);
    const label = plural(further.length, "more definition");
    rows.push(lines.length > 0 ? countRow(graph, name, lines, label) : { text: label, rank: rankIn("counts") });
  }
  const rest = Object.entries(OWNER_WORDS).flatMap(([owner, words]) => {
    const lines = others.get(owner as OtherMeaning);
    return lines ? [countRow(graph, name, lines, words)] : [];
  });
  const prose = comments.length > 0 ? countRow(graph, name, comments, "comments or prose", true) : undefined;

  if (rows.length + rest.length > 0) {
    const heading = request.mayBeRelated ? "same name elsewhere:" : "same name, not this one:";
    return [{ heading, rows: [...rows, ...rest] }, { rows: prose ? [prose] : [] }];
  }
  if (request.isPartial) return prose ? [{ rows: [prose] }] : [];
  const nothing = "nothing else holds the name";
  if (!prose) return [line(nothing, rankIn("counts"))];
  return [{ rows: [{ ...prose, text: `${nothing} but ${prose.text}`, detail: `${nothing} but ${prose.detail}` }] }];
}
