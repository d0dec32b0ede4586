import { SKILL } from "./guidance.ts";

/** The skill as a `SKILL.md`. A remark goes in its front matter, which a model is not shown. */
export const skillFile = (remark?: string): string =>
  [
    "---",
    ...(remark ? [`# ${remark}`] : []),
    `name: ${SKILL.name}`,
    `description: ${JSON.stringify(SKILL.description)}`,
    "---",
    "",
    SKILL.content,
  ].join("\n");
