import type { Manifest } from "@fovea/model";

const COMMENT_OR_USING = /<!--[^]*?(?:-->|$)|<Using\s([^<>]*)>/g;

/** What the `<Using Include="…" />` items of an XML file import, if it has any. One with an alias imports no names. */
export function msBuildProject(text: string): Manifest | undefined {
  if (!text.includes("<Project")) return undefined;
  const usings = Array.from(text.matchAll(COMMENT_OR_USING)).flatMap(([, attributes = ""]) => {
    const included = /\bAlias\s*=/.test(attributes)
      ? undefined
      : /\bInclude\s*=\s*["']([\w.; ]+)["']/.exec(attributes)?.[1];
    return included?.split(";").map((name) => name.trim()) ?? [];
  });
  return usings.length > 0 ? { kind: "msbuild", usings } : undefined;
}
