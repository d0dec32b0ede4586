// An entry of its own, `@fovea/engine/shell`, for a hook that must read a shell line without loading the engine.
export { commandsIn, filesReadBy, searchInCommand, type SimpleCommand } from "./shell.ts";
export { testsPassedBy } from "./test-runs.ts";
