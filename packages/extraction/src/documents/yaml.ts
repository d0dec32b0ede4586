import { EVENT_ID, type Event, getScalarValue, parseEvents, YAMLException } from "js-yaml";
import { DataTree } from "./data-tree.ts";
import type { Document } from "./document.ts";
import { readSettings } from "./settings.ts";

/** Helm and Jinja files are YAML only once they are rendered. */
const TEMPLATE = /(?<!\$)\{\{|\{%/;

/** A masked value would be read as an alias, which takes no second line and no braces. */
const MASK_START = /\*(?=\*\*)(?<=(?:^|[\s[,])\*)/g;

/** Reads parser events and builds no values, so aliases are never expanded and custom tags need no schema. */
export function readYaml(document: Document): void {
  const { text, original } = indentClosers(document.text.replace(MASK_START, "~"));
  let events: Event[];
  try {
    events = parseEvents(text, {});
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (!TEMPLATE.test(text)) document.malformed((error.mark?.line ?? 0) + 1, error.reason);
    return readSettings(document);
  }
  const tree = new DataTree(document);
  /** What each open node expects next. */
  const expected: ("root" | "item" | "key" | "value")[] = [];
  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) {
      expected.push("root");
    } else if (event.type === EVENT_ID.POP) {
      if (expected.pop() !== "root") tree.close();
    } else {
      const role = expected.at(-1);
      if (role === "key" || role === "value") expected[expected.length - 1] = role === "key" ? "value" : "key";
      if (event.type === EVENT_ID.SEQUENCE || event.type === EVENT_ID.MAPPING) {
        tree.open(event.type === EVENT_ID.SEQUENCE);
        expected.push(event.type === EVENT_ID.SEQUENCE ? "item" : "key");
        continue;
      }
      const isScalar = event.type === EVENT_ID.SCALAR;
      const start = isScalar ? event.valueStart : event.anchorStart - 1;
      const end = isScalar ? event.valueEnd : event.anchorEnd;
      const value = isScalar ? getScalarValue(text, event) : text.slice(start, end);
      if (role === "key") tree.key(value, original(start));
      else tree.value(value, original(start), original(end));
    }
  }
  tree.finish();
}

/** A Dart package's name, by which its files are imported, is the manifest's namespace. */
export function readPubspec(document: Document): void {
  readYaml(document);
  document.namespace = /^name:\s*["']?(\w+)/m.exec(document.text)?.[1] ?? "";
}

/**
 * The specification wants a closing bracket indented past its key. People align the two, and their tools accept it.
 * `original` maps offsets back, and must be given them in order.
 */
function indentClosers(source: string): { text: string; original: (offset: number) => number } {
  const added: number[] = [];
  const text = source.replace(/^ *[\]}],?[ \t]*(?:#.*)?$/gm, (line, at: number) => {
    added.push(at + added.length);
    return ` ${line}`;
  });
  let passed = 0;
  const original = (offset: number): number => {
    while (passed < added.length && added[passed]! < offset) passed++;
    return Math.max(0, offset - passed);
  };
  return { text, original };
}
