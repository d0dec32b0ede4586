// Holds a link case's markers against its graph. CONTRIBUTING.md says what each marker means.
import type { ExtractedFile } from "@fovea/extraction/testing";
import { type Expr, Expressions, type FileFacts, Op } from "@fovea/model";
import { markersIn } from "@fovea/rules/testing";
import { type Edge, type Graph, type NodeId, possibleUses } from "../src/index.ts";
import { allEdges, link } from "./link.ts";

const NAMED: Op[] = [Op.free, Op.symbol, Op.import, Op.local, Op.member, Op.named, Op.typeParameter];
const FIRST_IS_AN_INDEX: Op[] = [Op.symbol, Op.import, Op.self, Op.super];
const LISTS: Op[] = [Op.call, Op.construct, Op.either, Op.concat, Op.list, Op.object, Op.generic];

interface Line {
  readonly graph: Graph;
  readonly facts: FileFacts;
  readonly file: number;
  readonly number: number;
  readonly code: string;
  readonly resolved: readonly Edge[];
}

/** Gives the markers that are false, and the case's text with a marker added for each resolved edge that has none. */
export function checkMarkers(text: string, files: readonly ExtractedFile[]) {
  const graph = link(files);
  const edges = allEdges(graph).filter(({ kind }) => kind !== "may-call" && kind !== "contains");
  const wrong: string[] = [];
  let [path, number] = ["", 0];
  const lines = text.split("\n").map((written) => {
    number++;
    if (written.startsWith("--- ")) [path, number] = [written.slice("--- ".length), 0];
    const [file, markers] = [graph.fileAt(path), markersIn(written)];
    if (file < 0 || number === 0) {
      wrong.push(...markers.map((marker) => `${path} «${marker}»: it is not on a line that fovea reads`));
      return written;
    }
    const { facts, text: source } = files[file]!;
    const resolved = edges.filter((edge) => edge.file === file && edge.line === number);
    const line = { graph, facts, file, number, resolved, code: source.split("\n")[number - 1]! };
    for (const marker of markers) {
      const objection = objectionTo(marker, line);
      if (objection) wrong.push(`${path}:${number} «${marker}»: ${objection}`);
    }
    const due = resolved.map(({ to }) => labelsOf(line, to));
    if (facts.fault && number === 1) due.push([`fault ${facts.fault.reason}`]);
    const unmarked = due.filter((labels) => !labels.some((label) => markers.includes(label)));
    return written + [...new Set(unmarked.map(([label]) => ` «${label}»`))].join("");
  });
  return { wrong, marked: lines.join("\n") };
}

function objectionTo(marker: string, line: Line) {
  const [, sign, subject = ""] = /^(?:(!|\?|text|fault) )?(.*)$/.exec(marker)!;
  const { graph, resolved, facts, code } = line;
  const linked = `the line links to ${resolved.map(({ to }) => labelsOf(line, to)[0]).join(", ") || "nothing"}`;
  switch (sign) {
    case "!":
      if (resolved.some(({ to }) => graph.name(to) === subject)) return linked;
      return namesRead(line).has(subject) ? undefined : "that name was not read on this line";
    case "text":
      if (!code.includes(subject)) return "the line does not hold it";
      return namesRead(line).has(subject) ? "it was read as a name" : undefined;
    case "?":
      return isGuessed(line, subject) ? undefined : `it is no possible use, and ${linked}`;
    case "fault":
      return facts.fault?.reason === subject ? undefined : `the file's fault is ${facts.fault?.reason ?? "none"}`;
    default:
      return resolved.some(({ to }) => labelsOf(line, to).includes(subject)) ? undefined : linked;
  }
}

/** The ways to write a target, shortest first. */
function labelsOf({ graph, file }: Line, node: NodeId) {
  const [path, name] = [graph.pathOf(node), graph.qualifiedName(node)];
  if (graph.kind(node) === "file") return [path];
  const names = graph.fileOf(node) === file ? [name, `${path} ${name}`] : [`${path} ${name}`];
  return [...names, ...names.map((label) => `${label}:${graph.line(node)}`)];
}

function isGuessed(line: Line, label: string) {
  const { graph, file, number } = line;
  return Array.from({ length: graph.nodeCount }, (_, node) => node)
    .filter((node) => labelsOf(line, node).includes(label))
    .flatMap((node) => [...graph.edgesTo(node).filter(({ kind }) => kind === "may-call"), ...possibleUses(graph, node)])
    .some((use) => use.file === file && use.line === number);
}

/** The names that extraction found on a line: defined, imported or used there. */
function namesRead({ facts, number }: Line) {
  const x = new Expressions(facts.expressions);
  const rows = Array.from({ length: x.count }, (_, row) => row).filter((row) => x.line(row) === number);
  // A local has one row, where it is declared. A use of it shows as an operand.
  const locals = rows.flatMap((row) => operandsOf(x, row)).filter((row) => x.op(row) === Op.local);
  return new Set([
    ...[...rows, ...locals].filter((row) => NAMED.includes(x.op(row))).map((row) => x.text(row)),
    ...[...facts.symbols, ...facts.imports].filter(({ line }) => line === number).map(({ name }) => name),
  ]);
}

function operandsOf(x: Expressions, row: Expr) {
  const op = x.op(row);
  return [
    ...(FIRST_IS_AN_INDEX.includes(op) ? [] : [x.first(row)]),
    ...(op === Op.index ? [x.second(row)] : []),
    ...(LISTS.includes(op) ? x.items(row) : []),
  ];
}
