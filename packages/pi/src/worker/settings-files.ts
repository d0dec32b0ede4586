import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type SettingKey, SETTINGS, type SettingsLayer } from "@fovea/engine";
import { parseSettings } from "@fovea/engine/settings";
import { decodeText } from "@fovea/workspace";
import { applyEdits, createScanner, findNodeAtLocation, modify, type Node, parseTree } from "jsonc-parser";
import type { SettingsFile } from "./protocol.ts";

/** A file that sets everything is under 1 kB. */
const MAX_BYTES = 65_536;

export function readSettingsFile(path: string, isTrusted: boolean): SettingsFile {
  if (!existsSync(path)) return { path, layer: {} };
  if (!isTrusted) return { path, layer: {}, problem: "the project is not trusted; /trust changes that" };
  try {
    return { path, layer: parseSettings(textOf(path)) };
  } catch (error) {
    return { path, layer: {}, problem: (error as Error).message };
  }
}

/** Sets one key, or with `undefined` removes it. Comments and other keys stay. A broken file is refused. */
export function writeSetting(path: string, key: SettingKey, value: SettingsLayer[SettingKey]): void {
  let text = existsSync(path) ? textOf(path) : "";
  parseSettings(text);
  const { alias } = SETTINGS[key];
  const spellings = [key, ...(alias ? [alias] : [])].flatMap((name) =>
    name.includes(".") ? [name.split("."), [name]] : [[name]],
  );
  // A key that the user wrote with its dots is changed where it stands.
  const spelling = propertyAt(text, [key]) ? [key] : key.split(".");
  const kept = value === undefined ? undefined : spelling;
  text = spellings.filter((names) => !isDeepStrictEqual(names, kept)).reduce(without, text);
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  if (kept) text = applyEdits(text, modify(text, kept, value, { formattingOptions }));
  if (parseSettings(text)[key] !== value) throw new Error(`the file also sets ${key} in another place`);
  mkdirSync(dirname(path), { recursive: true });
  // In place, since many people link this file from their dotfiles.
  writeFileSync(path, text.endsWith("\n") ? text : `${text}\n`);
}

function textOf(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("it is not a file");
  if (stats.size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 1024} KiB`);
  return decodeText(readFileSync(path));
}

function propertyAt(text: string, names: string[]): Node | undefined {
  const tree = parseTree(text);
  return tree && findNodeAtLocation(tree, names)?.parent;
}

/** The text less one key and its comma. `modify` would take nearby comments with it, and leave a trailing comma behind. */
function without(text: string, names: string[]): string {
  const property = propertyAt(text, names);
  if (!property) return text;
  const commaAfter = ({ offset, length }: Node): number | undefined => {
    const scanner = createScanner(text, true);
    scanner.setPosition(offset + length);
    scanner.scan();
    return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
  };
  const siblings = property.parent!.children!;
  const previous = siblings[siblings.indexOf(property) - 1];
  const comma = commaAfter(property) ?? (previous && commaAfter(previous));
  const end = property.offset + property.length;
  // A line that held nothing else goes too.
  const isAlone = /^,?[ \t]*[\r\n]/.test(text.slice(end));
  const start = isAlone ? text.slice(0, property.offset).trimEnd().length : property.offset;
  return applyEdits(text, [
    { offset: start, length: end - start, content: "" },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: "" }]),
  ]);
}
