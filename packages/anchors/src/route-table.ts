import { routeId } from "@fovea/model";
import { frameworkOf } from "@fovea/rules";
import { HOLE } from "./notes.ts";

/** In an id, a parameter of the route, and a part of its path that fovea could not work out. */
export const PARAMETER = "{*}";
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
  /** Without an unknown start. */
  readonly segments: readonly string[];
  readonly isOpen: boolean;
  readonly ignoresCase: boolean;
}

/** The routes that have their fixed segments in the same places, counted from the end. */
interface Layout {
  readonly fixedPlaces: readonly number[];
  readonly routes: Route[];
  readonly bySegment: Map<string, Route[]>;
}

/** What makes a fit worse. Each outweighs all that follow. */
const COST = { stretched: 10_000, skipped: 1000, skippedParameter: 100, filled: 4, anyVerb: 2, otherCase: 1 };

const isFixed = (segment: string): boolean => !segment.includes("{");
const keyOf = (place: number, segment: string): string => `${place} ${segment.toLowerCase()}`;

/** Finds the routes that serve a URL. */
export class RouteTable {
  readonly #layouts = new Map<string, Layout>();
  readonly #takingFormat = new Set<string>();
  readonly #answers = new Map<string, RouteMatch[]>();

  constructor(sites: Iterable<{ readonly id: string; readonly rule: string }>) {
    const ignoringCase = new Map<string, boolean>();
    for (const { id, rule } of sites) {
      const { ignoresCase = false, takesFormat } = frameworkOf(rule) ?? {};
      ignoringCase.set(id, ignoringCase.get(id) || ignoresCase);
      if (takesFormat) this.#takingFormat.add(id);
    }
    for (const [id, ignoresCase] of ignoringCase) {
      const [verb = "", path = ""] = id.split(" ");
      const written = path.split("/").filter(Boolean);
      const isOpen = written[0] === UNKNOWN_PART;
      this.#add({ id, verb, segments: written.slice(Number(isOpen)), isOpen, ignoresCase });
    }
  }

  /** The best fits: whole paths before ends of paths, and fixed segments before parameters. */
  match(verb: string, { segments }: Url): readonly RouteMatch[] {
    const question = `${verb} ${segments.join("/")}`;
    if (!this.#answers.has(question))
      this.#answers.set(question, this.#withoutFormat(verb, segments) ?? this.#best(verb, segments));
    return this.#answers.get(question)!;
  }

  /** The whole fits of a URL that ends in a format, unless some route spells that out. */
  #withoutFormat(verb: string, segments: readonly string[]): RouteMatch[] | undefined {
    const [, stem, format] = /^(.+)(\.[a-z]+)$/.exec(segments.at(-1) ?? "") ?? [];
    if (!stem || this.#takingFormat.size === 0 || this.#best(verb, segments).some(({ id }) => id.endsWith(format!)))
      return undefined;
    const matches = this.#best(verb, segments.with(-1, stem)).filter(
      ({ id, skipped }) => skipped === 0 && this.#takingFormat.has(id),
    );
    return matches.length > 0 ? matches : undefined;
  }

  #add(route: Route): void {
    const fromEnd = route.segments.toReversed();
    const fixedPlaces = fromEnd.flatMap((segment, place) => (isFixed(segment) ? [place] : []));
    const name = fixedPlaces.join();
    if (!this.#layouts.has(name)) this.#layouts.set(name, { fixedPlaces, routes: [], bySegment: new Map() });
    const { routes, bySegment } = this.#layouts.get(name)!;
    routes.push(route);
    for (const key of fixedPlaces.map((place) => keyOf(place, fromEnd[place]!)))
      if (!bySegment.get(key)?.push(route)) bySegment.set(key, [route]);
  }

  /** Of each layout, the routes that share the URL's rarest segment. A common start such as `api` thus costs nothing. */
  #candidates(segments: readonly string[]): Route[] {
    const fromEnd = segments.toReversed();
    return [...this.#layouts.values()].flatMap(({ fixedPlaces, routes, bySegment }) => {
      const sharing = fixedPlaces
        .filter((place) => (fromEnd[place] ?? PARAMETER) !== PARAMETER)
        .map((place) => bySegment.get(keyOf(place, fromEnd[place]!)) ?? []);
      if (sharing.length === 0) return fixedPlaces.length === 0 ? routes : [];
      return sharing.reduce((a, b) => (b.length < a.length ? b : a));
    });
  }

  #best(verb: string, segments: readonly string[]): RouteMatch[] {
    let best: { cost: number; matches: RouteMatch[] } = { cost: Infinity, matches: [] };
    for (const route of this.#candidates(segments)) {
      const skipped = route.segments.length - segments.length;
      if ((verb !== "ANY" && route.verb !== "ANY" && route.verb !== verb) || (skipped < 0 && !route.isOpen)) continue;
      const length = Math.min(route.segments.length, segments.length);
      const [wanted, given] = [
        route.segments.slice(route.segments.length - length),
        segments.slice(segments.length - length),
      ];
      const fits = wanted.map((segment, at) => fitOf(segment, given[at]!, route.ignoresCase));
      const count = (fit: Fit): number => fits.filter((one) => one === fit).length;
      const isAnchored = count("fixed") > 0 || (skipped === 0 && !route.isOpen && count("stretched") === 0);
      if (count("none") > 0 || !isAnchored || (skipped !== 0 && fits[0] !== "fixed")) continue;
      const cost =
        count("stretched") * COST.stretched +
        Number(skipped !== 0) * COST.skipped +
        Number(skipped > 0 && !route.segments.slice(0, skipped).every(isFixed)) * COST.skippedParameter +
        count("filled") * COST.filled +
        Number(route.verb === "ANY" && verb !== "ANY") * COST.anyVerb +
        Number(fits.some((fit, at) => fit === "fixed" && wanted[at] !== given[at])) * COST.otherCase;
      const match = { id: route.id, skipped: Math.abs(skipped), isStretched: count("stretched") > 0 };
      if (cost < best.cost) best = { cost, matches: [match] };
      else if (cost === best.cost) best.matches.push(match);
    }
    return best.matches.sort((a, b) => a.skipped - b.skipped || (a.id < b.id ? -1 : 1));
  }
}

type Fit = "fixed" | "parameter" | "filled" | "stretched" | "none";

function fitOf(route: string, url: string, ignoresCase: boolean): Fit {
  if (ignoresCase) return fitOf(route.toLowerCase(), url.toLowerCase(), false);
  if (route === url) return route === PARAMETER ? "parameter" : "fixed";
  if (isFixed(route)) return url === PARAMETER ? "stretched" : "none";
  const [start, end] = [route.slice(0, route.indexOf("{")), route.slice(route.lastIndexOf("}") + 1)];
  return url.startsWith(start) && url.endsWith(end) ? "filled" : "none";
}
