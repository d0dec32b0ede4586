// Puts fovea's entries into one settings file's text, and takes them out again.
import { isPayload, type Payload } from "../hosts/events.ts";
import type { Format } from "./formats.ts";
import { type Entry, type Key, valueAt } from "./wiring.ts";

/** As setup writes a server's command, wherever fovea was installed then. */
const PLAIN_SERVER = /^(?:fovea|[^\0]+\0[^\0]*fovea[^\0]*\.c?js)\0mcp$/;
const COMMAND_KEYS = new Set(["type", "command", "args"]);

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
const sorted = (_key: string, value: unknown): unknown =>
  isPayload(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
const isEmpty = (value: unknown): boolean =>
  typeof value === "object" && value !== null && Object.keys(value).length === 0;
const isPlain = ({ command, args = [] }: Payload): boolean => PLAIN_SERVER.test([command, args].flat().join("\0"));

/** The objects and lists that hold an entry, outermost first. The file's own object is `[]`. */
export const holdersOf = ({ is, at }: Entry): (readonly string[])[] =>
  Array.from({ length: at.length + Number(is === "item") }, (_, depth) => at.slice(0, depth));

export class SettingsText {
  text: string;
  /** Entries for fovea that the user wrote or changed, and that stay as they are. */
  readonly usersOwn: string[] = [];
  readonly #format: Format;
  #parsed: unknown;

  /** Throws if the text cannot be read, or has something else where `entries` belong. */
  constructor(text: string, format: Format, entries: readonly Entry[]) {
    this.text = text;
    this.#format = format;
    this.#parsed = format.parse(text);
    for (const entry of entries)
      for (const at of entry.is === "server" ? [...holdersOf(entry), entry.at] : holdersOf(entry)) {
        const [found, isList] = [this.get(at), entry.is === "item" && at.length === entry.at.length];
        if (found !== undefined && !(isList ? Array.isArray(found) : isPayload(found)))
          throw new Error(`${at.join(".") || "its content"} is not ${isList ? "a list" : "an object"}`);
      }
  }

  get(at: readonly Key[]): unknown {
    return valueAt(this.#parsed, at);
  }

  isEmptyAt(at: readonly Key[]): boolean {
    return isEmpty(this.get(at));
  }

  add(entry: Entry): void {
    const { at, value } = entry;
    const found = this.get(at);
    if (entry.is === "item") {
      const authors = ((found ?? []) as unknown[]).map((item) => entry.authorOf(item));
      if (authors.includes("user")) this.usersOwn.push(at.join("."));
      else this.#set([...at, authors.includes("setup") ? authors.indexOf("setup") : authors.length], value);
    } else if (found === undefined) this.#set(at, value);
    else if (entry.is === "server") {
      const server = found as Payload;
      if (!isPlain(server)) this.usersOwn.push(at.join("."));
      for (const [key, wanted] of Object.entries(entry.value))
        if (COMMAND_KEYS.has(key) ? isPlain(server) : !(key in server)) this.#set([...at, key], wanted);
    }
  }

  /** Takes the entries out, with each holder that this leaves empty, unless it is to be kept. */
  withdraw(entries: readonly Entry[], isKept: (at: readonly string[]) => boolean): void {
    const before = this.text;
    for (const entry of entries.toReversed()) {
      const earlier = this.text;
      if (entry.is === "item") this.#withdrawItems(entry);
      if (entry.is === "server") this.#withdrawServer(entry);
      if (entry.is === "preamble" && this.text !== before) this.#withdrawPreamble(entry, isKept);
      if (this.text === earlier) continue;
      for (const at of holdersOf(entry).slice(1).toReversed())
        if (this.isEmptyAt(at) && !isKept(at) && !this.#format.hasComment(this.text, at)) this.#remove(at);
    }
  }

  /** Whether deleting the file would lose nothing. */
  get isBlank(): boolean {
    return this.isEmptyAt([]) && !this.#format.hasComment(this.text, []);
  }

  #withdrawItems(entry: Extract<Entry, { is: "item" }>): void {
    const authors = ((this.get(entry.at) ?? []) as unknown[]).map((item) => entry.authorOf(item));
    if (authors.includes("user")) this.usersOwn.push(entry.at.join("."));
    for (const [index, author] of [...authors.entries()].toReversed())
      if (author === "setup") this.#remove([...entry.at, index]);
  }

  #withdrawServer({ at, value }: Extract<Entry, { is: "server" }>): void {
    const server = this.get(at) as Payload | undefined;
    if (!server) return;
    if (isPlain(server) && Object.keys(server).every((key) => key in value)) return this.#remove(at);
    this.usersOwn.push(at.join("."));
    for (const [key, added] of Object.entries(value).toReversed())
      if (!COMMAND_KEYS.has(key) && isSame(server[key], added)) this.#remove([...at, key]);
  }

  #withdrawPreamble({ at, value }: Entry, isKept: (at: readonly string[]) => boolean): void {
    if (isSame(this.get([]), { [at[0]!]: value }) && !isKept(at)) this.#remove(at);
  }

  #set(at: readonly Key[], value: unknown): void {
    if (isSame(this.get(at), value)) return;
    this.#become(this.#format.set(this.text, at, value));
    // Of two keys with one name a host reads the last, and the edit went to the first.
    if (!isSame(this.get(at), value)) throw new Error(`a key on the way to ${at.join(".")} is there twice`);
  }

  #remove(at: readonly Key[]): void {
    // A TOML table that only a dotted name implied goes with its last key.
    if (this.get(at) !== undefined) this.#become(this.#format.remove(this.text, at));
  }

  /** Each edit is read back, so no text that a host would refuse is ever written. */
  #become(text: string): void {
    this.#parsed = this.#format.parse(text);
    this.text = text;
  }
}
