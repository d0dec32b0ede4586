import { type Block, type Call, defines, type Mark, stringsOf } from "../../conventions/convention.ts";
import { declaredSpace, type Space } from "../../conventions/space.ts";

export const route: Space = declaredSpace("laravel-route", {
  breaks: "lost",
  isComplete: true,
  supplied:
    /^(?:log(?:in|out)$|register$|(?:password|verification|two-factor|sanctum|passport|livewire|filament|nova)\.)/,
});

const API_ACTIONS = ["index", "store", "show", "update", "destroy"];
const ACTIONS: ReadonlyMap<string, readonly string[]> = new Map([
  ["resource", [...API_ACTIONS, "create", "edit"]],
  ["apiResource", API_ACTIONS],
]);
/** These name routes in ways that are not followed. */
const UNREAD = /^(?:names|shallow|(?:api)?(?:[rR]esources|[sS]ingleton))$/;

const chainOf = (call: Call): Call[] => (call.after ? [...chainOf(call.after), call] : [call]);

/** The names of the routes in some blocks. `prefix` is that of the groups around them, and undefined if it is computed. */
export const routeNames = (blocks: readonly Block[], prefix: string | undefined): Mark[] =>
  blocks.flatMap((block) => {
    const chain = chainOf(block);
    if (!/Route$|router$/.test(chain[0]!.on)) return routeNames(block.inner, prefix);
    const parts = chain.flatMap(({ name, arguments: given }) =>
      name === "name" || name === "as" ? given.slice(0, 1) : given.flatMap(({ options }) => options.get("as") ?? []),
    );
    const isKnown = prefix !== undefined && parts.every(({ text }) => text !== undefined);
    const name = isKnown ? prefix + parts.map(({ text }) => text).join("") : undefined;
    if (chain.some((call) => UNREAD.test(call.name))) return [defines(route, undefined, block)];
    if (block.name === "group") return routeNames(block.inner, name);
    const resource = chain.find((call) => ACTIONS.has(call.name));
    if (resource) return resourceNames(resource, chain, name);
    return parts.length > 0 ? [defines(route, name, parts.at(-1)!)] : [];
  });

function resourceNames(resource: Call, chain: readonly Call[], prefix: string | undefined): Mark[] {
  const name = resource.arguments[0]?.text?.split("/").at(-1);
  if (name === undefined || prefix === undefined) return [defines(route, undefined, resource)];
  const listed = (option: string): string[] | undefined => {
    const inOptions = resource.arguments[2]?.options.get(option);
    const terms = inOptions ? [inOptions] : chain.find((call) => call.name === option)?.arguments;
    return terms?.flatMap(stringsOf).map(({ text }) => text);
  };
  return ACTIONS.get(resource.name)!
    .filter((action) => (listed("only")?.includes(action) ?? true) && !listed("except")?.includes(action))
    .map((action) => defines(route, `${prefix}${name}.${action}`, resource));
}
