export { jobFor } from "./front.ts";
export { hookLink } from "./server-link.ts";
export { work } from "./work.ts";
