import { words } from "../../languages/words.ts";
import type { GeneratedClient, Operation } from "../generated-client.ts";

const operations = (names: string, operation: Operation): [string, Operation][] =>
  words(names).map((name) => [name, operation]);

export const prismaClient: GeneratedClient = {
  family: "javascript",
  schemaLanguage: "prisma",
  module: "@prisma/client",
  offered: /^[@.]prisma\/client(?:\/(?:edge|wasm|default|index))?\.(\w+)$/,
  outputs: /(?:^|\/)(?:generated\/(?:prisma|client)|prisma\/(?:generated|client)|prisma-client)(?:$|[/.])/,
  clientName: /prisma/i,
  operations: new Map([
    ...operations("findUnique findUniqueOrThrow findFirst findFirstOrThrow", { gives: "row" }),
    ...operations("findMany", { gives: "rows" }),
    ...operations("groupBy", { gives: "rows", isCommonName: true }),
    ...operations("count aggregate", { isCommonName: true }),
    ...operations("create update upsert delete", { gives: "row", writes: true, isCommonName: true }),
    ...operations("createMany updateMany deleteMany", { writes: true, isCommonName: true }),
    ...operations("createManyAndReturn updateManyAndReturn", { gives: "rows", writes: true }),
  ]),
  tellingKeys: words("where select include orderBy data"),
  keys: {
    reading: words(`where select include omit orderBy cursor having distinct by some every none is isNot AND OR NOT
      connect disconnect set _count _sum _avg _min _max`),
    writing: words("data create delete deleteMany"),
    nested: words("update updateMany upsert createMany connectOrCreate"),
    plain: words("take skip skipDuplicates limit relationLoadStrategy _all _relevance"),
  },
  inputType:
    /^(\w+?)(?:Where(?:Unique)?Input|OrderByWith\w+Input|Select|Include|(?:Unchecked)?(Create|Update)(?:Many)?(?:Mutation)?Input)$/,
};
