export { front } from "./hook/front.ts";
export type { Job } from "./hook/job.ts";
export { HOST_NAMES } from "./hosts/dialects.ts";
export type { SetupOptions } from "./setup/index.ts";
