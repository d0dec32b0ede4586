import { Lines } from "@fovea/model";
import {
  keyPaths,
  NESTED_SETTINGS,
  SETTING_BLOCKS,
  SETTING_RULES,
  type SettingKind,
  type SettingRule,
} from "@fovea/rules";

/** A line that reads or sets an environment variable or a setting. */
export interface SettingSite {
  readonly name: string;
  readonly kind: SettingKind;
  readonly role: SettingRule["role"];
  readonly path: string;
  readonly line: number;
  readonly rule: string;
  /** What a reader takes when nothing is set, as it is written and with secrets masked. */
  readonly default?: string;
}

/** A longer line is minified or data. */
const LONGEST_LINE = 1000;
const COMMENT = /^\s*(?:\/\/|\/?\*|#(?!\[)|--\s|<!--)/;

/** The sites in one file's masked lines. A `weak` one does not by itself show that its name is a setting. */
export function sitesIn(path: string, lines: readonly string[]): { site: SettingSite; weak: boolean }[] {
  const rules = SETTING_RULES.filter(({ files }) => files.test(path));
  const found = [
    ...nestedKeys(path, lines).map((site) => ({ site, weak: true })),
    ...blockEntries(path, lines).map((site) => ({ site, weak: false })),
  ];
  for (const [at, text] of rules.length > 0 ? lines.entries() : []) {
    if (text.length > LONGEST_LINE || COMMENT.test(text)) continue;
    // A call that is wrapped has its arguments on the next lines.
    const isWrapped =
      lines[at - 1]?.endsWith("(") && lines[at - 1]!.length < LONGEST_LINE && !COMMENT.test(lines[at - 1]!);
    const opening = isWrapped ? /[\w.:!<>]*\($/.exec(lines[at - 1]!)![0] : "";
    const searched = opening
      ? opening + text.trim() + (text.endsWith(",") ? (lines[at + 1] ?? "").trim().slice(0, LONGEST_LINE) : "")
      : text;
    const seen = new Set<string>();
    for (const { id, kind, role, pattern, weak = false } of rules) {
      for (const { groups } of searched.matchAll(pattern)) {
        const { name = "", fallback } = groups!;
        if (seen.has(`${role} ${name}`) || !text.includes(name)) continue;
        seen.add(`${role} ${name}`);
        const site = { name, kind, role, path, line: at + 1, rule: id };
        found.push({ site: fallback === undefined ? site : { ...site, default: fallback || '""' }, weak });
      }
    }
  }
  return found;
}

function blockEntries(path: string, lines: readonly string[]): SettingSite[] {
  const rules = SETTING_BLOCKS.filter(({ files }) => files.test(path));
  const text = rules.length > 0 ? lines.join("\n") : "";
  const starts = new Lines(text);
  return rules.flatMap(({ id, block, entry, respelled }) =>
    [...text.matchAll(block)].flatMap(({ 0: whole, index: start }) =>
      [...whole.matchAll(entry)].flatMap(({ 0: written, index, groups }): SettingSite[] => {
        const { name, fallback } = groups!;
        const line = starts.at(start + index);
        if (name === undefined || COMMENT.test(lines[line - 1]!)) return [];
        const variable = respelled?.variable(name, written, whole) ?? name;
        return [
          { name: variable, kind: "env", role: "reads", path, line, rule: id, ...(fallback && { default: fallback }) },
        ];
      }),
    ),
  );
}

const KEY = /^(\s*)["']?([\w.-]+)["']?\s*(?::(?=\s|$)|=>)/;

/** Every key of a file of nested settings, whose lines are indented by their depth. */
function nestedKeys(path: string, lines: readonly string[]): SettingSite[] {
  const layout = NESTED_SETTINGS.find(({ files }) => files.test(path));
  if (!layout) return [];
  const pathOf = keyPaths(layout.separator, layout.files.exec(path)![1]);
  return lines.flatMap((text, at): SettingSite[] => {
    const [, indent, key] = KEY.exec(text) ?? [];
    if (indent === undefined) return [];
    return [{ name: pathOf(indent, key!), kind: "setting", role: "sets", path, line: at + 1, rule: layout.id }];
  });
}
