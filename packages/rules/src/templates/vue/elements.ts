import { words } from "../../languages/words.ts";
import { VOID_ELEMENTS } from "../scanning.ts";

const HTML = `a abbr address article aside audio b bdi bdo blockquote body button canvas caption cite code colgroup data datalist dd
  del details dfn dialog div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup html i iframe ins
  kbd label legend li main map mark math menu meter nav noscript object ol optgroup option output p param picture pre progress q rp
  rt ruby s samp script search section select small span strong style sub summary sup table tbody td textarea tfoot th thead time
  title tr u ul var video`;
const SVG = `animate circle clipPath defs desc ellipse filter foreignObject g image line linearGradient marker mask metadata path
  pattern polygon polyline radialGradient rect set stop svg switch symbol text textPath tspan use view`;
const VUE = "component slot suspense teleport template transition";

/** Tags that are no component, even where one has their name with a capital. */
export const NATIVE_TAGS: ReadonlySet<string> = new Set([...VOID_ELEMENTS, ...words(`${HTML} ${SVG} ${VUE}`)]);
