import { clip } from "../text/clip.ts";
import { largestAccepted } from "./bisect.ts";
import { TokenMeter } from "./meter.ts";

/** A cut answer that uses less of its budget than this has wasted the reader's call. */
const LEAST_USE = 0.7;
/** A line clipped shorter than this no longer says where it points. */
const LEAST_LINE_LENGTH = 32;
const CUT_NOTE = "… cut to fit the budget";

export interface FitRequest {
  /** The ceiling in tokens. */
  readonly budget: number;
  /** The level at which nothing is left out. */
  readonly maxLevel: number;
  /** The whole answer, footer included. Each level should add about one line, or less. */
  readonly render: (level: number) => string;
  /** The last line of an answer whose level 0 is too large, and which has therefore lost its own footer. */
  readonly cutNote?: string;
  /** Whether the lines that a level adds may be shortened to make it fit. By default they may. */
  readonly mayClip?: (level: number) => boolean;
}

export interface Fitted {
  readonly text: string;
  readonly tokens: number;
  /** The level that `text` was made from. */
  readonly level: number;
  /** Something was left out. */
  readonly cut: boolean;
  /** `text` is less than `render(level)`: its newest lines were clipped, or level 0 lost its end. */
  readonly clipped: boolean;
}

/** The richest rendering within the budget. */
export function fitToBudget({ budget, maxLevel, render, cutNote = CUT_NOTE, mayClip }: FitRequest): Fitted {
  const meter = new TokenMeter(budget);
  const fitted = (text: string, level: number, clipped: boolean): Fitted => ({
    text,
    tokens: meter.count(text),
    level,
    cut: clipped || level < maxLevel,
    clipped,
  });
  // The whole answer needs no footer, so it may fit when the level below it does not.
  const whole = render(maxLevel);
  if (meter.fits(whole)) return fitted(whole, maxLevel, false);

  const level = largestAccepted(0, maxLevel - 1, (tried) => meter.fits(render(tried)));
  if (level < 0) return fitted(cutEnd(render(0), cutNote, meter), 0, true);
  const plain = fitted(render(level), level, false);
  if (plain.tokens >= LEAST_USE * budget || mayClip?.(level + 1) === false) return plain;
  const squeezed = clipNewLines(plain.text, render(level + 1), meter);
  return squeezed === undefined ? plain : fitted(squeezed, level + 1, true);
}

/** Makes room for a level that adds a very long line. Lines that changed only in their counts, like a footer, stay. */
function clipNewLines(smaller: string, larger: string, meter: TokenMeter): string | undefined {
  const shapeOf = (line: string): string => line.replace(/\d[\d,]*|s\b/g, "");
  const known = new Set(smaller.split("\n").map(shapeOf));
  const lines = larger.split("\n").map((text) => ({ text, isNew: !known.has(shapeOf(text)) }));
  const clipTo = (length: number): string =>
    lines.map(({ text, isNew }) => (isNew ? clip(text, length) : text)).join("\n");
  const length = largestAccepted(LEAST_LINE_LENGTH, larger.length, (tried) => meter.fits(clipTo(tried)));
  return length < LEAST_LINE_LENGTH ? undefined : clipTo(length);
}

/** Cuts at the end of a line, unless that would waste the budget. A budget too small for the note gets what fits. */
function cutEnd(text: string, note: string, meter: TokenMeter): string {
  const ending = meter.fits(`…\n${note}`) ? `\n${note}` : "";
  const length = largestAccepted(1, text.length, (tried) => meter.fits(clip(text, tried) + ending));
  const kept = clip(text, length);
  const wholeLines = kept.slice(0, kept.lastIndexOf("\n") + 1) + note;
  const isEnough = wholeLines !== note && meter.count(wholeLines) >= LEAST_USE * meter.budget;
  return isEnough && meter.fits(wholeLines) ? wholeLines : kept + ending;
}
