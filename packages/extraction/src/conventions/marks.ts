import { type Expr, type FileFacts, type Lines, Op, Use, ZoneReader } from "@fovea/model";
import type { Convention, Mark } from "@fovea/rules";
import type { Code } from "./code.ts";

export interface Source {
  readonly facts: FileFacts;
  readonly text: string;
  readonly code: Code;
  readonly lines: () => Lines;
}

type CallRules = NonNullable<Convention["calls"]>;
const RULES_BY_NAME = new WeakMap<CallRules, Map<string, CallRules>>();

/** All that one convention finds in a file. */
export function marksOf(convention: Convention, source: Source): Mark[] {
  const { calls, names, strings, definitions, patterns, slots, whole } = convention;
  const { code, lines } = source;
  const text = patterns || slots || whole ? withoutComments(convention, source) : source.text;
  const matches = new Map<RegExp, RegExpExecArray[]>();
  const file = {
    text,
    matchesOf: (pattern: RegExp) =>
      matches.get(pattern) ?? matches.set(pattern, [...text.matchAll(pattern)]).get(pattern)!,
    lineAt: (offset: number) => lines().at(offset),
    blocks: () => code.blocks(),
    nameAt: (line: number, name: string) => code.nameAt(line, name),
  };
  return [
    calls ? ofCalls(calls, code) : [],
    names ? ofNames(names, code) : [],
    strings ? ofStrings(strings, source) : [],
    definitions ? code.definitions().flatMap((definition) => definitions(definition, file)) : [],
    patterns ? ofPatterns(patterns, text, source) : [],
    slots?.(file) ?? [],
    whole?.(file) ?? [],
  ].flat();
}

const withoutComments = ({ comments }: Convention, { text }: Source): string =>
  comments ? text.replace(comments, (comment) => comment.replace(/[^\n]/g, " ")) : text;

function rulesByName(rules: CallRules): Map<string, CallRules> {
  if (!RULES_BY_NAME.has(rules)) {
    const table = new Map<string, CallRules>();
    for (const rule of rules)
      for (const name of rule.names.split(" ")) table.set(name, [...(table.get(name) ?? []), rule]);
    RULES_BY_NAME.set(rules, table);
  }
  return RULES_BY_NAME.get(rules)!;
}

function ofCalls(rules: CallRules, code: Code): Mark[] {
  const [{ x }, table] = [code, rulesByName(rules)];
  const marks: Mark[] = [];
  for (let row = 1; row < x.count; row++) {
    const op = x.op(row);
    const isCall =
      op === Op.call || op === Op.construct || (code.callsByName && op === Op.member && x.use(row) === Use.value);
    const named = isCall ? table.get(code.calleeName(row)) : undefined;
    if (!named) continue;
    const call = code.call(row);
    for (const { on, marks: marksIn } of named)
      if (on?.test(call.on) ?? true) for (const mark of marksIn(call)) marks.push({ symbol: x.owner(row), ...mark });
  }
  return marks;
}

function ofNames(rules: NonNullable<Convention["names"]>, code: Code): Mark[] {
  const { x } = code;
  const marks: Mark[] = [];
  for (let row = 1; row < x.count; row++) {
    if ((x.op(row) !== Op.free && x.op(row) !== Op.member) || x.use(row) === Use.none) continue;
    const name = x.text(row);
    for (const { pattern, on, space } of rules)
      if (pattern.test(name) && on.test(code.qualifierOf(row)))
        marks.push({ does: "refers", space: space.id, name, line: x.line(row), symbol: x.owner(row), subject: row });
  }
  return marks;
}

function ofStrings(rules: NonNullable<Convention["strings"]>, { code, facts }: Source): Mark[] {
  const { x } = code;
  const keys = new Map<Expr, string>();
  const pieces = new Set<Expr>();
  // What holds a value comes after it, so going back meets the outermost key first and the nearest last.
  for (let row = x.count - 1; row > 0; row--) {
    if (x.op(row) === Op.named) keys.set(x.first(row), x.text(row));
    else if (x.op(row) === Op.list && keys.has(row)) for (const item of x.items(row)) keys.set(item, keys.get(row)!);
    // A piece of a longer string is no name.
    else if (x.op(row) === Op.concat) for (const item of x.items(row)) pieces.add(item);
  }
  const marks: Mark[] = [];
  for (let row = 1; row < x.count; row++) {
    const name = x.op(row) === Op.string && !pieces.has(row) ? code.textOf(row) : undefined;
    if (!name) continue;
    const owner = facts.symbols[x.owner(row)];
    const isVariable = !owner || owner.kind === "decl" || owner.kind === "field";
    const key = keys.get(row) ?? (isVariable ? (owner?.name ?? "") : "()");
    const rule = rules.find(({ givenTo, pattern }) => givenTo.test(key) && (pattern?.test(name) ?? true));
    if (rule)
      marks.push({
        does: "refers",
        space: rule.space.id,
        name,
        line: x.line(row),
        symbol: x.owner(row),
        optional: rule.optional,
      });
  }
  return marks;
}

function ofPatterns(rules: NonNullable<Convention["patterns"]>, text: string, { facts, lines }: Source): Mark[] {
  return rules.flatMap(({ pattern, within, space, optional }) => {
    const zones = new ZoneReader(facts.zones);
    const stretches = within ? [...text.matchAll(within)] : [{ 0: text, index: 0 }];
    return stretches.flatMap(({ 0: stretch, index: start }) =>
      [...stretch.matchAll(pattern)].flatMap(({ 0: written, groups, index }): Mark[] => {
        const name = groups!["name"]!;
        const offset = start + index + written.lastIndexOf(name);
        const line = lines().at(offset);
        const isComment = zones.zoneAt(line, offset - lines().start(line)) === "comment";
        return isComment ? [] : [{ does: "refers", space: space.id, name, line, optional }];
      }),
    );
  });
}
