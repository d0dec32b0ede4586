import { routeId } from "@fovea/model";
import { defineKey } from "./catalogue.ts";
import type { Document } from "./document.ts";

const VERBS = /^(?:get|put|post|delete|options|head|patch|trace)$/;
const WORD = /^[\w-]+$/;
/** A dotted key deeper than this is data, not something that code looks up. */
const DEEPEST_KEY = 8;

interface Level {
  readonly isList: boolean;
  /** The key being read, or a list's index. */
  key: string;
  keyOffset: number;
  /** The dotted path to this level with its final dot, or undefined where it has none. */
  readonly prefix: string | undefined;
}

/** Takes the events of a JSON or YAML parser, and finds literals, the digest and OpenAPI routes. */
export class DataTree {
  readonly #document: Document;
  readonly #levels: Level[] = [];
  readonly #operations: { verb: string; path: string; offset: number }[] = [];
  /** The base path for the whole API under "", and for each path that has its own. */
  readonly #bases = new Map<string, string>();
  readonly #variables = new Map<string, string>();
  #isOpenApi = false;

  constructor(document: Document) {
    this.#document = document;
  }

  open(isList: boolean): void {
    this.#document.mix(isList ? "[" : "{");
    this.#defineKey();
    const prefix = isList ? undefined : this.#levels.length === 0 ? "" : this.#dotted()?.concat(".");
    this.#levels.push({ isList, key: "0", keyOffset: 0, prefix });
  }

  close(): void {
    this.#document.mix("}");
    this.#levels.pop();
    this.#nextItem();
  }

  key(text: string, offset: number): void {
    const levels = this.#levels;
    const level = levels.at(-1);
    if (!level) return;
    level.key = text;
    level.keyOffset = offset;
    this.#document.mix(text);
    this.#document.literal(text, offset);
    if (levels.length === 3 && levels[0]!.key === "paths" && levels[1]!.key.startsWith("/") && VERBS.test(text)) {
      this.#operations.push({ verb: text, path: levels[1]!.key, offset });
    }
  }

  /** A scalar, with the range that it is written in. */
  value(text: string, start: number, end: number): void {
    const document = this.#document;
    document.mix(text);
    this.#defineKey(text);
    const dotted = this.#levels.length > 1 ? this.#dotted() : undefined;
    if (dotted !== undefined) document.literal(dotted, this.#levels.at(-1)!.keyOffset);
    if (/[\s$=]/.test(text)) document.literalsWithin(start, end);
    else document.literal(text, start);
    this.#noteApi(text);
    this.#nextItem();
  }

  finish(): void {
    if (!this.#isOpenApi) return;
    for (const { verb, path, offset } of this.#operations) {
      const base = (this.#bases.get(path) ?? this.#bases.get("") ?? "")
        .replace(/\{([^{}]*)\}/g, (written, name: string) => this.#variables.get(name) ?? written)
        .replace(/^(?:[^/]*\/\/)?[^/]*/, "");
      const line = this.#document.lines.at(offset);
      const id = routeId(verb, `${base}/${path}`);
      this.#document.anchors.push({ id, kind: "route", role: "declares", line, symbol: -1 });
    }
  }

  #defineKey(text?: string): void {
    const levels = this.#levels;
    if (!this.#document.isCatalogue || levels.length > DEEPEST_KEY || levels.some(({ isList }) => isList)) return;
    const parts = levels.map(({ key }) => key);
    defineKey(this.#document, parts, levels.at(-1)?.keyOffset ?? 0, text);
  }

  #dotted(): string | undefined {
    const { prefix, key } = this.#levels.at(-1)!;
    return prefix !== undefined && this.#levels.length <= DEEPEST_KEY && WORD.test(key) ? prefix + key : undefined;
  }

  #nextItem(): void {
    const level = this.#levels.at(-1);
    if (level?.isList) level.key = String(Number(level.key) + 1);
  }

  #noteApi(value: string): void {
    const levels = this.#levels;
    const root = levels[0]?.key;
    if (levels.length === 1) {
      if (root === "openapi" || root === "swagger") this.#isOpenApi = /^[2-9]/.test(value);
      if (root === "basePath") this.#bases.set("", value);
    } else if (levels.length <= 5 && (root === "servers" || levels[2]?.key === "servers")) {
      const [, second, third, fourth, fifth] = levels.map(({ key }) => key);
      if (root === "paths" && fourth === "0" && fifth === "url") this.#bases.set(second!, value);
      if (root !== "servers" || second !== "0") return;
      if (third === "url") this.#bases.set("", value);
      if (third === "variables" && fifth === "default") this.#variables.set(fourth!, value);
    }
  }
}
