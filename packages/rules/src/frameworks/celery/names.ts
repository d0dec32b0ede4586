import {
  type Call,
  type Convention,
  declares,
  type Definition,
  type Mark,
  referringTo,
  refers,
} from "../../conventions/convention.ts";
import type { Space } from "../../conventions/space.ts";

const task: Space = { id: "celery-task", runs: true, places: () => [{ is: "subject" }] };
/** A task that is given no name has its dotted path. */
const taskName: Space = {
  id: "celery-task-name",
  runs: true,
  breaks: "renamed",
  places: (name) => [
    { is: "declared", space: taskName.id, name },
    { is: "imported", path: name },
  ],
};

const queued = ({ receiver, after, line }: Call): Mark[] =>
  receiver && !after ? [refers(task, receiver.name, { line }, { subject: receiver.expr })] : [];

const named = ({ decorators, symbol, line }: Definition): Mark[] =>
  decorators.flatMap(({ name, options }) => {
    const given = name.endsWith("task") ? options.get("name")?.text : undefined;
    return given ? [declares(taskName, given, { line }, { symbol })] : [];
  });

export const spaces: Readonly<Record<string, Space>> = { task, taskName };

export const conventions: readonly Convention[] = [
  {
    languages: ["python"],
    needs: /\.(?:delay|apply_async|si?\()|celery|send_task/i,
    calls: [
      { names: "delay delay_on_commit apply_async apply_async_on_commit apply s si", marks: queued },
      { names: "send_task", marks: referringTo(taskName, "name", 0) },
      { names: "signature", on: /celery/, marks: referringTo(taskName, 0) },
    ],
    strings: [{ givenTo: /^task$/, space: taskName }],
    definitions: named,
  },
];
