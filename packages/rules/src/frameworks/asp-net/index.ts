import type { Framework } from "../framework.ts";
import { lastParameters } from "../optional-parts.ts";

export const aspNet: Framework = {
  id: "asp.net",
  family: "csharp",
  library: /(?:WebApplication(?:\.CreateBuilder\(\)\.Build\(\))?|IEndpointRouteBuilder|RouteGroupBuilder)\.\w+$/,
  // Its namespaces are mostly imported for a whole project.
  files: /\.cs$/,
  parts: /RouteGroupBuilder/,
  chained: "WithTags WithName WithOpenApi RequireAuthorization AllowAnonymous AddEndpointFilter HasApiVersion",
  routeExtensions: "Map",
  ignoresCase: true,
  spellings: lastParameters,
  controllerClasses: {
    absolute: /^~?\//,
    prefixBase: "RouteAttribute",
    conventions: {
      token: /\[(controller|action|area)\]/gi,
      suffixes: { controller: /Controller$/, action: /Async$/ },
      hooks: /^(?:On(?:Action|Result)Execut\w+|Dispose|ToString|Equals|GetHashCode)$/,
      renamedBy: "ActionName",
      hiddenBy: "NonAction",
      area: "Area",
    },
  },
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
    {
      does: "convention",
      names: "MapControllerRoute MapRoute",
      path: ["pattern", "template", "url", 1],
      defaults: ["defaults", 2],
    },
    {
      does: "convention",
      names: "MapAreaControllerRoute",
      area: ["areaName", 1],
      path: ["pattern", 2],
      defaults: ["defaults", 3],
    },
    {
      does: "convention",
      names: "MapDefaultControllerRoute UseMvcWithDefaultRoute",
      pattern: "{controller=Home}/{action=Index}/{id?}",
      pathless: true,
    },
  ],
};
