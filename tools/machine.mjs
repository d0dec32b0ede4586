// Prints what this machine gives the tests. Nx reruns them when it changes, so a skipped suite never counts as passed.
import { prepareSuites } from "./lib/suites.mjs";

console.log(JSON.stringify([process.version, prepareSuites().lacks]));
