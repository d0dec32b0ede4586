export { workAlone } from "./alone.ts";
export { jobFor } from "./front.ts";
export { hookLink } from "./serve.ts";
