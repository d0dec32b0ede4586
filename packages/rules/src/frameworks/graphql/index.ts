/** How code says which GraphQL field it resolves. */
export const RESOLVER_NAMES = {
  roots: ["Query", "Mutation", "Subscription"] as readonly string[],
  /** gqlgen's: a public method of a type whose name gives the root, in its first group. */
  byOwner: { family: "go", owner: /^(query|mutation|subscription)Resolver$/ },
  /** A map such as `{ Query: { user } }`, and a method that has the root as its decorator, as in NestJS. */
  byRoot: { family: "javascript" },
} as const;
