import type { DiscoveryOptions, LikelyFiles, Support } from "@fovea/discovery";
import { languageOf } from "@fovea/extraction";
import type { Graph } from "@fovea/graph";
import { languageOfShebang, packOf, roleOfPath } from "@fovea/rules";

const hasExtension = (path: string): boolean => path.lastIndexOf(".") > path.lastIndexOf("/");
const supportOf = (language: string): Support =>
  language === "proto" || language === "graphql" ? "protocol" : "source";

/** Which files discovery takes in. */
export const SUPPORT: DiscoveryOptions = {
  supports(path) {
    const language = languageOf(path);
    if (language === undefined) return hasExtension(path) ? "unsupported" : "sniff";
    return supportOf(language);
  },
  supportsShebang: (line) => languageOfShebang(line) !== undefined,
  // Past the file limit, production code is the last to go.
  rank: (path) => Number(roleOfPath(path) !== "production") + Number(!packOf(languageOf(path) ?? "")),
};

/** A graph's files. One with no extension may owe its language to a shebang, which is read again. */
export const likelyFiles = ({ data: { files } }: Graph): LikelyFiles => ({
  paths: files.paths,
  supports: files.paths.map((path, file) =>
    hasExtension(path) ? supportOf(files.languages[file]!) : SUPPORT.supports(path),
  ),
});
