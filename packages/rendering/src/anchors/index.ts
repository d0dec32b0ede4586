export { anchorChoices, anchorSheet } from "./anchor.ts";
export { anchorList } from "./list.ts";
export { brokenPathSheet, pathSheet } from "./path.ts";
export { reachSheet } from "./reach.ts";
export { settingList, settingNote, settingTitle } from "./settings.ts";
