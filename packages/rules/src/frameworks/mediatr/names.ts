import { type Convention, type Definition, handles, type Mark, sending } from "../../conventions/convention.ts";
import type { Space } from "../../conventions/space.ts";

const request: Space = {
  id: "mediatr-request",
  runs: true,
  merges: true,
  places: () => [{ is: "handlers", space: request.id }],
};

/** Projects often wrap the handlers' interfaces in their own, such as `ICommandHandler`. */
function handler(method: Definition): Mark[] {
  const [message] = method.parameters;
  const isHandler =
    method.name === "Handle" &&
    method.parent?.bases.some(({ name, items }) => name.endsWith("Handler") && items[0]?.name === message?.name);
  return message && isHandler && !method.isAbstract ? [handles(request, message, method)] : [];
}

export const spaces: Readonly<Record<string, Space>> = { request };

export const conventions: readonly Convention[] = [
  {
    languages: ["csharp"],
    needs: /Handler<|\.(?:Send|Publish|CreateStream)\b/,
    calls: [{ names: "Send Publish CreateStream", on: /./, marks: sending(request) }],
    definitions: handler,
  },
];
