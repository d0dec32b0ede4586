import type { ColumnNames, SchemaCall, Slot } from "@fovea/rules";
import { type Argument, type Code, everywhere, type Span } from "../code.ts";
import { columnOfField } from "../naming.ts";
import type { Action, Change, Column } from "./change.ts";

export interface CallStyle {
  readonly calls: readonly SchemaCall[];
  readonly columns?: ColumnNames | undefined;
  /** The table that a name in a call stands for. */
  readonly tableOf?: ((name: string) => string) | undefined;
}

interface Call extends Span {
  readonly rule: SchemaCall;
  readonly groups: Readonly<Record<string, string | undefined>>;
  readonly given: readonly Argument[];
  /** The calls that are chained to it. */
  readonly chained: string;
}

/** The table that the calls up to `end` are about, and its columns if it is being created. */
interface Block {
  readonly table: string;
  readonly end: number;
  readonly columns: Column[] | undefined;
}

/** Arguments that say how a column was, and not how it is. */
const FORMER = /^(?:old[A-Z]|existing_|from$|preserve_default$|schema$)/;

/** `field=models.TextField()` and `:text` say no more than `TextField()` and `text`. */
const QUALIFIERS = /^field=|^:|\b(?:[a-z_]\w*\.)+(?=[A-Z])/g;
/** The options that tell calls apart stand within this many characters. */
const MAX_TESTED = 8000;

/** What the calls in a part of a file do to tables, each with its offset. */
export function changesInCalls(code: Code, span: Span, style: CallStyle): [number, Change][] {
  const changes: [number, Change][] = [];
  let block: Block | undefined;
  let next = span.start;
  for (const call of callsIn(code, span, style.calls)) {
    const { rule, start } = call;
    if (block && start >= block.end) block = undefined;
    if (start < next || (!rule.table && !block)) continue;
    const reader = new CallReader(code, call, style);
    const table = rule.table ? reader.table(rule.table) : block!.table;
    const note = (action: Action): unknown => changes.push([start, { ...code.placeAt(start), table, ...action }]);
    const isOpening = rule.does === "create" || rule.does === "open";
    next = isOpening ? start + 1 : call.end;
    if (isOpening) {
      const implied = (rule.implied ?? []).map((name) => ({ ...code.placeAt(start), name, definition: "primary key" }));
      block = { table, end: code.blockEnd(start), columns: rule.does === "create" ? implied : undefined };
      // A new table with a computed name changes no other.
      if (block.columns && table !== "") note({ does: "create", columns: block.columns });
      else if (!block.columns && table === "") note({ does: "unknown" });
      continue;
    }
    if (table === "" && !rule.table) continue;
    for (const action of table === "" ? [{ does: "unknown" } as const] : reader.actions())
      if (action.does === "add" && !rule.table && block!.columns) block!.columns.push(action.column);
      else note(action);
  }
  return changes;
}

function* callsIn(code: Code, span: Span, rules: readonly SchemaCall[]): Generator<Call> {
  const bare = code.bare.slice(span.start, span.end);
  const found = rules
    .flatMap((rule) => Array.from(bare.matchAll(everywhere(rule.callee)), (match) => ({ rule, match })))
    .sort((a, b) => a.match.index - b.match.index);
  for (const { rule, match } of found) {
    const after = span.start + match.index + match[0].length;
    // A callee with no name starts at its arguments.
    const start = /\w/.test(match[0]) ? span.start + match.index : after;
    const { all, end: closed } = code.argumentsAt(after);
    const { end } = code.chainAt(closed);
    const statement = code.slice({ start, end: Math.min(end, start + MAX_TESTED) });
    if (rule.when?.test(statement) === false || rule.unless?.test(statement)) continue;
    const first = rule.startsAtName
      ? Math.max(
          0,
          all.findIndex((one) => code.namesIn(one).length > 0),
        )
      : 0;
    yield {
      rule,
      start,
      end,
      groups: match.groups ?? {},
      given: all.slice(first),
      chained: code.slice({ start: closed, end }),
    };
  }
}

class CallReader {
  readonly #code: Code;
  readonly #call: Call;
  readonly #style: CallStyle;
  /** The arguments that name something, and so are no part of a column's definition. */
  readonly #naming = new Set<Argument>();

  constructor(code: Code, call: Call, style: CallStyle) {
    this.#code = code;
    this.#call = call;
    this.#style = style;
  }

  table(slots: readonly Slot[] | undefined): string {
    const name = this.#namesAt(slots)[0]?.split(".").at(-1);
    return name === undefined ? "" : (this.#style.tableOf?.(name) ?? name);
  }

  actions(): Action[] {
    const { rule, groups } = this.#call;
    const { does } = rule;
    if (does === "drop") return [{ does }];
    if (does === "rename") return [this.table(rule.to) ? { does, to: this.table(rule.to) } : { does: "unknown" }];
    const given = rule.column === "all" ? this.#leadingNames() : this.#namesAt(rule.column);
    const unnamed = rule.implied ?? (groups["field"] ? [groups["field"]] : []);
    const names = (given.length > 0 ? given : unnamed).flatMap((name) =>
      (rule.endings ?? [""]).map((end) => name + end),
    );
    const [to] = this.#namesAt(rule.to);
    if (names.length === 0 || (does === "rename-column" && !to)) return [{ does: "unknown" }];
    const definition = this.#definition();
    return names.flatMap((name): Action[] => {
      if (does === "remove") return [{ does, name }];
      if (does === "rename-column") return [{ does, name, to: to! }];
      if (does === "change") return [{ does, name, edit: () => definition }];
      if (does === "amend") return [{ does: "change", name, edit: (old) => `${old}, then ${definition}` }];
      const column = columnOfField(name, definition, this.#style.columns);
      const place = this.#code.placeAt(this.#call.start);
      return column
        ? [{ does: "add", column: { ...place, name: column, field: groups["field"] ?? name, definition } }]
        : [];
    });
  }

  #namesAt(slots: readonly Slot[] = []): string[] {
    const { given } = this.#call;
    const positional = given.filter(({ key }) => key === undefined);
    const [argument] = slots.flatMap(
      (slot) => (typeof slot === "number" ? positional[slot] : given.find(({ key }) => key === slot)) ?? [],
    );
    const names = argument ? this.#code.namesIn(argument) : [];
    if (names.length > 0) this.#naming.add(argument!);
    return names;
  }

  #leadingNames(): string[] {
    const { given, rule } = this.#call;
    const positions = given.flatMap(({ key }, at) => (key === undefined ? [at] : [])).slice(rule.table ? 1 : 0);
    return positions.flatMap((position) => this.#namesAt([position]));
  }

  #definition(): string {
    const { given, groups, chained } = this.#call;
    const rest = given
      .filter((argument) => !this.#naming.has(argument) && !FORMER.test(argument.key ?? ""))
      .map((argument) => this.#code.slice(argument).replace(QUALIFIERS, ""));
    return `${groups["type"] ?? ""} ${rest.join(", ")} ${chained}`
      .replace(/\s+/g, " ")
      .replace(this.#style.columns?.noise ?? "", "")
      .replace(/(?<=\() |,? (?=\))| (?=\.|->)/g, "")
      .trim();
  }
}
