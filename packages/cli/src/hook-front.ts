export { front } from "@fovea/hooks";
