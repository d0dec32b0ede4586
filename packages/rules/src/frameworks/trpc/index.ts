/** Routers of procedures, whose names nest with dots. */
export const PROCEDURES = {
  family: "javascript",
  /** The call that ends a procedure, and what its chain must start with. */
  builders: [
    { kind: "trpc", names: ["query", "mutation", "subscription"], root: /[pP]rocedure\b/ },
    { kind: "orpc", names: ["handler"], root: /^@orpc\/server\b/ },
  ],
  routers: /^(?:router|create\w*Router|mergeRouters)$/,
  /** The call that ends a client's chain. */
  clientCalls:
    /^(?:query|mutate|subscribe|call|fetch|prefetch|use(?:Suspense)?(?:Infinite)?Query|useMutation|useSubscription|(?:query|infiniteQuery|infinite|mutation|subscription)Options)$/,
  clients: /^@(?:trpc|orpc)\/|[tT]RPC|ORPC/,
} as const;
