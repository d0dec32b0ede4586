import type { DiscoveryOptions } from "@fovea/discovery";
import { languageOf } from "@fovea/extraction";
import { languageOfShebang, packOf, roleOfPath } from "@fovea/rules";

/** Which files discovery takes in. */
export const SUPPORT: DiscoveryOptions = {
  supports(path) {
    const language = languageOf(path);
    if (language === undefined) return path.lastIndexOf(".") > path.lastIndexOf("/") ? "unsupported" : "sniff";
    return language === "proto" || language === "graphql" ? "protocol" : "source";
  },
  supportsShebang: (line) => languageOfShebang(line) !== undefined,
  // Past the file limit, production code is the last to go.
  rank: (path) => Number(roleOfPath(path) !== "production") + Number(!packOf(languageOf(path) ?? "")),
};
