import type { LineRange, SourceFile, Stage } from "../budget/excerpt.ts";
import type { Row } from "../budget/sheet.ts";
import { piecesOf } from "./ranges.ts";

/** A file's last line end starts no further line. */
export const lineCountOf = ({ lines }: SourceFile): number => lines.length - Number(lines.at(-1) === "");

/** Some lines of a file, with nothing before them. */
export const linesRow = (file: SourceFile, whole: LineRange, stage: Stage): Row => ({
  text: "",
  rank: 0,
  source: { file, whole, pieces: piecesOf(whole, stage) },
});
