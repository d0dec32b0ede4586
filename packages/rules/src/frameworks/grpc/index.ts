/** How gRPC's and Connect's generators name things. Each pattern's group is the service. */
export const RPC_NAMES = {
  /** Matches the path of a client's constructor or type. */
  clients: [
    /(?:^|\.)(?:New)?(\w+?)(?:Promise|Web)?Client(?:\.(?:new|connect))?(?:\(\))?$/,
    /(?:^|\.)(\w+?)(?:Blocking|Future|Coroutine|Async)?Stub(?:\(\))?$/,
    /(?:^|\.)(\w+)Grpc\.new\w*Stub\(\)$/,
    /(?:^|\.)(\w+)\.Stub\.new(?:\(\))?$/,
    /\.(\w+)\(\)$/,
  ],
  /** Takes the service's descriptor or name as its first argument. */
  clientFactory: /(?:^|\.)(?:create(?:Promise|Callback)?Client|getService)\(\)$/,
  /** A server's base type. */
  bases: [
    /(?:^|\.)Unimplemented(\w+?)(?:Server|Handler)$/,
    /(?:^|\.)(\w+?)(?:Servicer|(?:Coroutine)?ImplBase|Base)$/,
    /_server\.(\w+)$/,
    /(?:^|\.)(\w+)\.Service$/,
  ],
  /** A function that is given a server. */
  registrations: [
    { name: /^Register(\w+?)(?:Handler)?Server$/, server: -1 },
    { name: /^New(\w+)Handler$/, server: 0 },
    { name: /^add_(\w+)Servicer_to_server$/, server: 0 },
  ],
  /** Take the service's descriptor, and then an object of handlers. */
  descriptorRegistrations: ["addService", "service"],
  /** Take a method's whole path, `/package.Service/Method`. */
  invocations: /^(?:Invoke|NewStream|(?:unary|stream)_(?:unary|stream)|make\w+Request)$/,
} as const;
