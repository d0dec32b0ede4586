import type { Framework } from "../framework.ts";
import { bracketedGroups } from "../optional-parts.ts";
import { restful } from "../restful.ts";

const VERBS = "get post put patch delete options";

export const rails: Framework = {
  id: "rails",
  family: "ruby",
  files: /(?:^|\/)config\/routes(?:\/.+)?\.rb$/,
  blocks: {
    scopes: {
      collection: "collection",
      member: "member",
      shallow: "shallow",
      concern: "reused",
      controller: "controller",
    },
    scopeOption: "on",
    singular: { call: "resource" },
    listsResources: true,
    modulesAreFolders: true,
  },
  controllers: "app/controllers",
  actions: restful("new", "create", "destroy"),
  takesFormat: true,
  spellings: bracketedGroups,
  rules: [
    { does: "serve", names: `${VERBS} match`, path: ["path", 0], verb: ["via"], target: ["to"] },
    { does: "serve", names: "root", otherwise: "GET", target: ["to", 0], pathless: true },
    { does: "resource", names: "resources resource", path: ["path", 0], target: ["controller", 0] },
    { does: "group", names: "namespace", path: ["path", 0], target: ["module", 0] },
    { does: "group", names: "scope", path: ["path", 0], target: ["module"] },
  ],
};
