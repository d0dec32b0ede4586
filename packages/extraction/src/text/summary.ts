const MOST_WORDS = 100;
/** Bounds a sentence in a script without spaces, and the work spent on a long comment. */
const MOST_CHARACTERS = 800;
const READ_AHEAD = 4000;

const OPENER = /^(?:\/\*+!?|\/\/[/!]*|[rRuUbB]{0,2}(?:"""|''')|<!--|--\[\[|--+ ?[|^]?|\{-\|?|#+|;+|\*+(?=\s|$)|=begin)/;
const CLOSER = /(?:\*\/|"""|'''|-->|-\}|--\]\]|^\]\]|^=end)$/;
const DIRECTIVE =
  /^(?:!|eslint|oxlint|tslint|biome-ignore|prettier-ignore|deno-|@ts-|ts-node|(?:istanbul|c8|v8) ignore|jscpd:|ast-grep-ignore|noqa|nolint|nosec|type: ?ignore|(?:pylint|mypy|pyright|ruff|flake8|fmt|isort|pragma|rubocop|swiftlint|vim?|coding|encoding|frozen_string_literal):|(?:go|lint):\w|\+build|-\*-|shellcheck |<reference |#?(?:end)?region\b|clang-format|NOLINT|\[(?:START|END) |@(?:vitest|jest)-environment|@jsx|@flow|[@#]__\w+__)/;
const LICENCE =
  /^(?:copyright\b|\(c\) |©|SPDX-|@license|@copyright|licen[sc]ed (?:under|to)|(?:the )?MIT licen[sc]e|all rights reserved|use of this source code|this source code is (?:licensed|subject)|permission is hereby|this (?:program|file|library) is (?:free software|part of))/i;
/** Tags whose text is the description. */
const DESCRIBING_TAG = /^[@\\](?:file(?:overview)?|overview|description|desc|summary|brief|moduledoc|doc)\b\s*/;
const SECTION =
  /^(?:@\w|\\(?:param|return)|:(?:param|return|rtype|raises)|(?:Args|Returns|Raises|Examples?):$|>>>|```|<(?:param|returns|remarks)\b)/;
const SEPARATOR = /^[-=*#~_+/─━═]{3}/;
const FIELD_BEHAVIOUR = /^(?:(?:Required|Optional|Output only|Input only|Immutable|Identifier)\. ?)+$/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|cf|approx)|\.\.|^\d)[.!?](?=\s|$)|[。！？]/g;

/** The first sentence of a comment or docstring, given with its markers, or "" if it describes nothing. */
export function summarize(comment: string): string {
  const head = comment.slice(0, READ_AHEAD).trim();
  let paragraph = "";
  const text = /^(["'])(?!\1)(.*)\1$/.exec(head)?.[2] ?? head;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start) + 1 || text.length;
    const line = stripMarkers(text.slice(start, end)).replace(DESCRIBING_TAG, "");
    if (paragraph === "" && LICENCE.test(line)) return "";
    if (SECTION.test(line) && !DIRECTIVE.test(line) && !(paragraph === "" && /^@(?:module|packageD)/.test(line))) break;
    if (line === "" || SEPARATOR.test(line) || DIRECTIVE.test(line) || line.startsWith("@") || LICENCE.test(line)) {
      if (paragraph !== "") break;
    } else if (paragraph !== "" && /^[-*] /.test(line)) {
      break;
    } else {
      paragraph += paragraph === "" ? line : ` ${line}`;
      if (/[^.]{4}\.$/.test(line.slice(-5))) break;
    }
  }
  return firstSentence(paragraph.replace(/\{@(?:link(?:code|plain)?|code) ([^{}]*)\}/g, "$1"));
}

function stripMarkers(line: string): string {
  let text = line.trim();
  const closer = CLOSER.exec(text);
  if (closer && closer.index > 0) text = text.slice(0, closer.index);
  else if (closer) return "";
  text = text.replace(OPENER, "").trim();
  if (!text.includes("<")) return text === "*" ? "" : text;
  return text
    .replace(/<\/?(?:summary|p|para|c|code|b|i|em)>/g, "")
    .replace(/<(?:see|paramref) \w+="([^"]*)" ?\/>/g, "$1")
    .trim();
}

/** The first sentence of plain prose, on one line. */
export function firstSentence(prose: string): string {
  let text = prose.slice(0, READ_AHEAD);
  SENTENCE_END.lastIndex = 0;
  while (SENTENCE_END.test(text)) {
    const candidate = text.slice(0, SENTENCE_END.lastIndex);
    // API guidelines open a comment with a label of this kind.
    if (FIELD_BEHAVIOUR.test(candidate)) continue;
    const endsInsideCode = candidate.split("`").length % 2 === 0;
    if (endsInsideCode) continue;
    text = candidate;
    break;
  }
  if (!/\p{L}/u.test(text)) return "";
  text = text.replace(/[\s\p{Cc}]{2,}|[^\P{Cc}]/gu, " ").trim();
  if (text.length <= 2 * MOST_WORDS) return text;
  return text.split(" ", MOST_WORDS).join(" ").slice(0, MOST_CHARACTERS);
}
