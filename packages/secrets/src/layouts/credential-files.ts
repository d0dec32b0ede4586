import type { Mask } from "../mask.ts";
import { describes } from "../named/names.ts";
import { looksChosen } from "../named/values.ts";
import { hideLiteral } from "../references.ts";

/** For each layout, what is secret: the group of each match. */
const LAYOUTS: Readonly<Record<string, RegExp>> = {
  key: /^[ \t]*(?!-----)(\S.*)/dgm,
  // A file called `reset-password` is more likely a script, unless it has just one line.
  value: /^\s*([^\s<][^\r\n]*)(?:\r?\n\s*)?$/dg,
  netrc: /(?<!\S)(?:password|passwd|account)\s+("(?:[^"\\\n]|\\.)*"|\S+)/dg,
  // Git writes `https://user:password@host`, and Bundler `BUNDLE_HOST__NAME: "user:password"`.
  logins: /^ ?(?:\w+:\/\/|BUNDLE_\w+__[A-Z]{2,4}\/?: ["']?)(?:[^:\n]*:)?([^\s"']+?)(?:@[^@\s]*|["'])?$/dgm,
  pgpass: /^(?:(?:[^:\\\n]|\\.)*:){4}(.+)/dgm,
  htpasswd: /^[^:\n]*:(.+)/dgm,
};
const ENTRY =
  /(?<![\w.-])([\w.-]+)["']?[ \t]{0,40}[:=][ \t]{0,40}(?:"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([^\s"'{[|>]\S*)(?<![,}]))/dg;

/** A manifest says which of its values are secret. */
const KUBERNETES = /\bkind["']?: *["']?[A-Z]/;

/** Hides what is secret because of the file that it is in. */
export function maskCredentialFile(mask: Mask): void {
  const { text, format } = mask;
  if (Object.hasOwn(LAYOUTS, format)) {
    for (const { indices } of text.matchAll(LAYOUTS[format]!)) mask.hide(...indices![1]!);
  }
  if (mask.purpose !== "secrets" || KUBERNETES.test(text)) return;
  for (const { 1: key, indices } of text.matchAll(ENTRY)) {
    const [start, end] = indices![2] ?? indices![3] ?? indices![4]!;
    const value = text.slice(start, end);
    const isPublic = describes(key!) || /^(?:uses|image|namespace)$/.test(key!) || /\s|:\/\/|^\/\//.test(value);
    if (!isPublic && looksChosen(value) && !mask.isCode(start)) hideLiteral(mask, start, end);
  }
}
