import { VIEW_PAGE_START } from "@fovea/model";
import { decodeText, Files } from "@fovea/workspace";
import * as Effect from "effect/Effect";

/** A page's own script and style are larger than this, so most HTML files need not be opened. */
const LEAST_PAGE_BYTES = 12_000;
/** Room for the start of a page, also with CRLF line ends. */
const HEAD_BYTES = 512;

export const isHtml = (path: string): boolean => /\.html?$/i.test(path);
export const mayBeViewPage = (path: string, size: number): boolean => size >= LEAST_PAGE_BYTES && isHtml(path);

/** Those of some files that `fovea view` wrote. */
export const viewPagesAmong = Effect.fnUntraced(function* (
  root: string,
  paths: readonly string[],
): Effect.fn.Return<string[], never, Files> {
  const heads = yield* (yield* Files).read(root, paths, { maxBytes: HEAD_BYTES, truncate: true });
  const starts = heads.map((head) => (head.ok ? decodeText(head.bytes).replaceAll("\r", "") : ""));
  return paths.filter((_, at) => starts[at]!.startsWith(VIEW_PAGE_START));
});
