import { escapeControls } from "@fovea/rendering";

/** Arguments, paths and settings files can hold anything. None of it may drive the terminal. */
export const printable = (text: string): string =>
  text.replaceAll("\t", "  ").split("\n").map(escapeControls).join("\n");
