import { routeId } from "@fovea/model";
import { HOLE } from "./notes.ts";

/** In an id, a parameter of the route, and a part of its path that fovea could not work out. */
const PARAMETER = "{*}";
export const UNKNOWN_PART = "{?}";

/** The id of a served route, from its prefixes and its own path. */
export function servedId(verb: string, parts: readonly string[]): string {
  // Each part may be a pattern with anchors of its own.
  const paths = parts.map((part) => routeId("", part).slice("ANY ".length));
  const path = `/${paths
    .flatMap((one) => one.split("/"))
    .filter(Boolean)
    .join("/")}`;
  return `${routeId(verb, "").slice(0, -1)}${path.replace(/\0+/g, UNKNOWN_PART)}`;
}

/** A URL as a client writes it. */
export interface Url {
  /** A segment that is wholly unknown is `{*}`. */
  readonly segments: readonly string[];
  /** Something unknown, such as a base URL, stands before the segments. */
  readonly isOpen: boolean;
  /** It names a public host. */
  readonly isForeign: boolean;
}

export function parseUrl(written: string): Url {
  const [, host, rest = written] = /^(?:[\w\0]+:)?\/\/([^/]*)(.*)$/s.exec(written) ?? [];
  const isOpen = host === undefined && rest.startsWith(HOLE);
  const path = rest.replace(/^[\0/]*\0/, isOpen ? "" : "$&").replace(/[?#].*/s, "");
  // What follows the last word is most likely a query.
  const segments = routeId("", path.replace(/(?<=\w)\0+$/, "").replace(/\0+/g, "{x}"))
    .slice("ANY /".length)
    .split("/");
  const isForeign =
    host !== undefined && /\.[a-z]{2,}(?::.*)?$/.test(host) && !/(?:localhost|\.local|\.test|\.internal)\b/.test(host);
  return { segments: segments.filter(Boolean), isOpen, isForeign };
}

export interface RouteMatch {
  readonly id: string;
  /** How many of the route's first segments the URL lacks. */
  readonly skipped: number;
  /** An unknown segment of the URL was taken for a fixed one of the route. */
  readonly isStretched: boolean;
}

interface Route {
  readonly id: string;
  readonly verb: string;
  readonly segments: readonly string[];
}

/** Finds the routes that serve a URL. */
export class RouteTable {
  /** Each route under each of its fixed segments, and under "" if it has none. */
  readonly #routes = new Map<string, Route[]>();

  constructor(ids: Iterable<string>) {
    for (const id of new Set(ids)) {
      const [verb = "", path = ""] = id.split(" ");
      const route = { id, verb, segments: path.split("/").filter(Boolean) };
      const fixed = route.segments.filter((segment) => !segment.includes("{"));
      for (const key of new Set(fixed.length > 0 ? fixed : [""]))
        if (!this.#routes.get(key)?.push(route)) this.#routes.set(key, [route]);
    }
  }

  /** The best fits: whole paths before ends of paths, and fixed segments before parameters. */
  match(verb: string, { segments }: Url): RouteMatch[] {
    const candidates = new Set(["", ...segments].flatMap((segment) => this.#routes.get(segment) ?? []));
    let best: { cost: number; matches: RouteMatch[] } = { cost: Infinity, matches: [] };
    for (const route of candidates) {
      const wanted = route.segments[0] === UNKNOWN_PART ? route.segments.slice(1) : route.segments;
      const skipped = wanted.length - segments.length;
      if ((verb !== "ANY" && route.verb !== "ANY" && route.verb !== verb) || (skipped < 0 && wanted === route.segments))
        continue;
      const length = Math.min(wanted.length, segments.length);
      const fits = wanted
        .slice(wanted.length - length)
        .map((segment, at) => fitOf(segment, segments[segments.length - length + at]!));
      const count = (fit: Fit): number => fits.filter((one) => one === fit).length;
      const isAnchored = count("fixed") > 0 || (skipped === 0 && wanted === route.segments && count("stretched") === 0);
      if (count("none") > 0 || !isAnchored || (skipped !== 0 && fits[0] !== "fixed")) continue;
      const cost =
        count("stretched") * 1000 +
        Number(skipped !== 0) * 100 +
        count("filled") * 2 +
        Number(route.verb === "ANY" && verb !== "ANY");
      const match = { id: route.id, skipped: Math.abs(skipped), isStretched: count("stretched") > 0 };
      if (cost < best.cost) best = { cost, matches: [match] };
      else if (cost === best.cost) best.matches.push(match);
    }
    return best.matches.sort((a, b) => a.skipped - b.skipped || (a.id < b.id ? -1 : 1));
  }
}

type Fit = "fixed" | "parameter" | "filled" | "stretched" | "none";

function fitOf(route: string, url: string): Fit {
  if (route === url) return route === PARAMETER ? "parameter" : "fixed";
  if (!route.includes("{")) return url === PARAMETER ? "stretched" : "none";
  const [start, end] = [route.slice(0, route.indexOf("{")), route.slice(route.lastIndexOf("}") + 1)];
  return url.startsWith(start) && url.endsWith(end) ? "filled" : "none";
}
