import type { Action } from "./framework.ts";

/** The routes of a resource, given what the framework calls its actions for a form, an addition and a removal. */
export const restful = (form: string, add: string, remove: string): Action[] => [
  ["index", "GET", ""],
  [form, "GET", form],
  [add, "POST", ""],
  ["show", "GET", ":id"],
  ["edit", "GET", ":id/edit"],
  ["update", "PUT", ":id"],
  ["update", "PATCH", ":id"],
  [remove, "DELETE", ":id"],
];
