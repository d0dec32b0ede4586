import type { Graph, NodeId } from "@fovea/graph";
import {
  accessSheet,
  countRow,
  longerNamesNote,
  respelledSection,
  restSheet,
  type Sheet,
  symbolSheet,
  usesSheet,
} from "@fovea/rendering";
import { type Access, isMigration, type Sources, type Table } from "@fovea/schemas";
import { type Account, holdsWord, isDistinctive, placeKey, roleOfText, type TextLine } from "@fovea/search";
import * as Effect from "effect/Effect";
import { gapNote } from "../../gaps.ts";
import { accountingOf } from "../accounting.ts";
import type { Finding, FocusRequest } from "../finding.ts";
import { counterpartsOf } from "../spellings.ts";
import { usesRequest } from "../symbols.ts";

/** The share of a budget that a model's source may take before any writer gets its lines. */
const MODEL_SHARE = 0.25;

export interface SchemaSubject {
  /** The name whose every line is accounted for. */
  readonly word: string;
  readonly table: Table;
  readonly head: Sheet;
  readonly accesses: readonly Access[];
  readonly notes?: Sheet;
  /** Its models or fields, and its definitions in SQL. */
  readonly own: readonly NodeId[];
  readonly inSql: readonly NodeId[];
}

type Place = Pick<Access, "file" | "line">;

/** Puts the writers and readers under a shape, and then every other line that holds the name. */
export const usesFinding = Effect.fnUntraced(function* (
  request: FocusRequest,
  sources: Sources,
  subject: SchemaSubject,
) {
  const { word, head, accesses, notes = [], own, table } = subject;
  const { snapshot, budget } = request;
  const { graph } = snapshot;
  const named = own.filter((node) => graph.name(node) === word);
  const declared = own.map((one) => ({ file: graph.fileOf(one), line: graph.line(one) }));
  const listed = new Set([...accesses, ...declared].map(placeKey));
  const schemaFiles = new Set(
    table.versions.flatMap(({ series }) => series.files).filter((file) => graph.language(file) === "sql"),
  );
  const isHistory = ({ file }: Place): boolean => file >= 0 && (schemaFiles.has(file) || isMigration(graph, file));
  const inSql = subject.inSql.filter((node) => isHistory({ file: graph.fileOf(node), line: 0 }));
  const accounting = yield* accountingOf({ ...request, query: word }, word, [...named, ...inSql]);
  const { account, relations, gaps } = accounting;
  const isLeft = (place: Place): boolean => !listed.has(placeKey(place)) && !isHistory(place);
  const rest = withStrongest(graph, keeping(account, isLeft));
  const inHistory = accounting.lines.filter((one) => isHistory(one) && !listed.has(placeKey(one)));

  const texts = new Map(
    Array.from(sources.lines, ([file, lines]) => [graph.paths[file]!, { path: graph.paths[file]!, lines }]),
  );
  const showing = {
    ...accounting.showing,
    sources: (path: string) => accounting.showing.sources(path) ?? texts.get(path),
    margin: 0,
  };
  const resolved = [...rest.resolved.values()];
  const used = [
    ...accessSheet(graph, { accesses, name: word, showing }),
    ...notes,
    ...later(
      usesSheet(graph, {
        ...usesRequest(request, { ...accounting, account: rest, showing }),
        resolved: { uses: resolved.flatMap(({ uses }) => uses), imports: resolved.flatMap(({ imports }) => imports) },
        label: "other uses of the name",
      }),
    ),
  ];
  const [node] = named;
  const isClass = node !== undefined && graph.kind(node) !== "field";
  const fields = own.filter((one) => graph.kind(one) === "field" && !named.includes(one));
  const inFields = yield* unsureOfField(request, fields[0], word);
  const others = [...inFields, ...accounting.respelled].filter(isLeft);
  const respelled = [...new Map(others.map((one) => [`${one.line} ${one.path}`, one])).values()];
  const described = { ...relations.get(node ?? inSql[0]!)!, node: node!, used, respelled, reach: [], showing };
  const isOwn = (other: NodeId): boolean => own.includes(other) || isHistory({ file: graph.fileOf(other), line: 0 });
  const namesakes = [...(node === undefined || isClass ? [] : counterpartsOf(graph, node)), ...graph.named(word)];
  const unread = { reason: "left unread, which may write or read it", count: sources.passedOver.size, examples: [] };
  const sheet: Sheet = [
    ...head,
    ...(isClass
      ? symbolSheet(graph, { ...described, room: budget * MODEL_SHARE })
      : [...used, respelledSection(graph, respelled, showing)]),
    {
      rows:
        inHistory.length > 0
          ? [{ ...countRow(graph, "", inHistory, "in migrations and schema files"), detailStage: "aside" }]
          : [],
    },
    ...restSheet(graph, rest, {
      namesakes: namesakes.filter((other) => !isOwn(other) && graph.kind(other) !== "anchor"),
      named: new Set([...own, ...graph.named(word).filter(isOwn)]),
      mayBeRelated: true,
      isPartial: gaps.length > 0,
    }),
    ...longerNamesNote(accounting.containing.filter(isLeft), word),
    ...gapNote([...gaps, ...(unread.count > 0 ? [unread] : [])]),
  ];
  const matches = [...named, ...inSql.slice(-1), ...own.filter((other) => !named.includes(other))];
  return {
    as: "symbol",
    sheet,
    matches,
    snapshot,
    occurrences: accounting.details,
    namesGaps: true,
  } satisfies Finding as Finding;
});

/** The lines that may mean a field which is not spelled like its column. */
const unsureOfField = Effect.fnUntraced(function* (request: FocusRequest, field: NodeId | undefined, column: string) {
  if (field === undefined) return [];
  const { account, lines } = yield* accountingOf(request, request.snapshot.graph.name(field), [field]);
  const possible = new Set(account.possible.map(placeKey));
  return [...lines.filter((one) => possible.has(placeKey(one))), ...account.text].filter(
    ({ text }) => !holdsWord(text, column),
  );
});

/** What only has the name gives way to this many rows of writers and readers. */
const DELAY = 16;

const later = (sheet: Sheet): Sheet =>
  sheet.map((section) => ({
    ...section,
    rows: section.rows.map((row) => ({ ...row, rank: row.count === 0 ? row.rank : row.rank + DELAY })),
    groups: later(section.groups ?? []),
  }));

/** Up to this many weak matches are listed after all: of any kind, and of a rare name in production code. */
const MOST = { any: 8, rare: 24 };

/** With the writers and readers taken out, there is room for more: a rare name, or one that a line calls a table. */
function withStrongest(graph: Graph, account: Account): Account {
  const { name, weak } = account;
  const all = [...weak.possible, ...weak.text];
  const own = all.filter((one) => roleOfText(graph, one) === "production");
  const isTable = ({ text }: TextLine): boolean => /table\w*\W{1,6}$/i.test(text.slice(0, text.lastIndexOf(name)));
  const likeliest = isDistinctive(name) && own.length <= MOST.rare ? own : own.filter(isTable).slice(0, MOST.rare);
  const strong = new Set(all.length <= MOST.any ? all : likeliest);
  const [isStrong, isWeak] = [(one: TextLine) => strong.has(one), (one: TextLine) => !strong.has(one)];
  const sites = weak.possible
    .filter(isStrong)
    .map(({ file, line }) => ({ file, line, within: graph.nodeAt(file, line), doubt: "not-linked" as const }));
  return {
    ...account,
    possible: [...sites, ...account.possible],
    text: [...weak.text.filter(isStrong), ...account.text],
    weak: { possible: weak.possible.filter(isWeak), text: weak.text.filter(isWeak) },
  };
}

function keeping(account: Account, isKept: (place: Place) => boolean): Account {
  const kept = <Item extends Place>(items: readonly Item[]): Item[] => items.filter(isKept);
  const others = [...account.others].map(([owner, lines]) => [owner, kept(lines)] as const);
  return {
    name: account.name,
    resolved: new Map(
      [...account.resolved].map(([node, { uses, imports }]) => [node, { uses: kept(uses), imports: kept(imports) }]),
    ),
    possible: kept(account.possible),
    text: kept(account.text),
    weak: { possible: kept(account.weak.possible), text: kept(account.weak.text) },
    others: new Map(others.filter(([, lines]) => lines.length > 0)),
    comments: kept(account.comments),
  };
}
