import type { Framework } from "../framework.ts";

export const aspNet: Framework = {
  id: "asp.net",
  family: "csharp",
  library: /(?:WebApplication(?:\.CreateBuilder\(\)\.Build\(\))?|IEndpointRouteBuilder|RouteGroupBuilder)\.\w+$/,
  // Its namespaces are mostly imported for a whole project.
  files: /\.cs$/,
  parts: /RouteGroupBuilder/,
  chained: "WithTags WithName WithOpenApi RequireAuthorization AllowAnonymous AddEndpointFilter HasApiVersion",
  absolute: /^~?\//,
  routeExtensions: "Map",
  placeholders: [
    { of: "class", mark: /\[controller\]/gi, drop: /Controller$/ },
    { of: "method", mark: /\[action\]/gi, drop: /Async$/ },
  ],
  rules: [
    {
      does: "serve",
      names: "HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead HttpOptions",
      path: [0],
      decorator: true,
      pathless: true,
    },
    { does: "prefix", names: "Route RoutePrefix", path: [0], decorator: true },
    { does: "serve", names: "MapGet MapPost MapPut MapPatch MapDelete", path: [0], target: [1] },
    { does: "serve", names: "MapMethods", path: [0], verb: [1], target: [2] },
    { does: "group", names: "MapGroup", path: [0] },
  ],
};
