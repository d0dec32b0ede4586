import { settingsIn } from "@fovea/anchors";
import { findSymbols } from "@fovea/graph";
import { longerNamesNote, settingNote, settingTitle } from "@fovea/rendering";
import { isSettingsFile, SETTING_BLOCKS } from "@fovea/rules";
import { classifyLines, type TextLine } from "@fovea/search";
import * as Effect from "effect/Effect";
import type { Snapshot } from "../../indexing/root-index.ts";
import { candidatesFor, hasAsWord, type LineSearch, linesContaining, searchLines } from "../occurrences.ts";
import type { Finding, FocusRequest, Interpreter } from "./finding.ts";
import { asSymbol } from "./names.ts";
import { occurrenceDetails } from "./occurrence-details.ts";
import { listing } from "./text.ts";

/** An id, or a variable as a shell or a program writes it. */
const EXPLICIT = /^(?:ENV |SETTING |\$|(?:process|import\.meta)\.env\.)([\w.:-]+)$/;
const ENV_NAME = /^[A-Z][A-Z\d_]+$/;
const KEY = /^[\w-]+(?:[.:][\w-]+)+$/;

/** The files that may read a variable without holding its name. */
function respellingFiles(snapshot: Snapshot): LineSearch {
  const words = SETTING_BLOCKS.flatMap(({ respelled }) => respelled?.word ?? []);
  return {
    mayHold: () => true,
    matches: (_, at) => at === 0,
    candidates: words.flatMap((word) => candidatesFor(snapshot, word) ?? []),
    wanted: (_, file) => file >= 0,
  };
}

/** An environment variable or a setting: its default, what reads it, what sets it, and every other line with its name. */
export const asSetting: Interpreter = Effect.fnUntraced(function* (request: FocusRequest) {
  const { query, snapshot, filters } = request;
  const { graph } = snapshot;
  const explicit = EXPLICIT.exec(query)?.[1];
  const name = explicit ?? query;
  const isSymbol = !explicit && findSymbols(graph, query, {})?.how === "exact";
  const mayBeSetting = explicit || ENV_NAME.test(name) || (KEY.test(name) && !isSymbol);
  if (!mayBeSetting || Object.values(filters).some(Boolean)) return undefined;

  const holding = yield* linesContaining(snapshot, name, []);
  // A key that is written in nested parts has only its last one on its line.
  const lastPart = name.split(/[.:]/).at(-1)!;
  const holdsPart = (text: string): boolean => text.includes(lastPart);
  const search = ENV_NAME.test(name)
    ? respellingFiles(snapshot)
    : { mayHold: holdsPart, matches: holdsPart, wanted: isSettingsFile };
  const texts = new Map([...holding.texts, ...(yield* searchLines(snapshot, search)).texts]);
  const setting = settingsIn(graph, texts, name).find((one) => one.name === name);
  if (!setting) return undefined;
  const symbol = isSymbol ? yield* asSymbol(request) : undefined;
  if (symbol) return { ...symbol, sheet: [...symbol.sheet, settingNote(setting)] };

  const linesThat = (role: string): TextLine[] =>
    setting.sites
      .filter((site) => site.role === role)
      .map(({ path, line }) => ({ path, line, file: graph.fileAt(path), text: texts.get(path)![line - 1]! }));
  const known = new Set(setting.sites.map(({ path, line }) => `${line} ${path}`));
  const words = holding.lines.filter((one) => hasAsWord(one, name));
  const lists = [
    { lead: "read on", lines: linesThat("reads") },
    { lead: "set on", lines: linesThat("sets") },
    { lead: "otherwise named on", lines: words.filter(({ path, line }) => !known.has(`${line} ${path}`)) },
  ];
  const finding = yield* listing(request, "text", { ...holding, texts }, lists, () => lastPart, 0);
  const longer = longerNamesNote(
    holding.lines.filter((one) => !hasAsWord(one, name)),
    name,
  );
  return {
    ...finding,
    as: "anchor",
    sheet: [settingTitle(setting), ...finding.sheet, ...longer],
    occurrences: occurrenceDetails(graph, name, classifyLines(graph, { name, nodes: [] }, words), holding),
  } satisfies Finding as Finding;
});
