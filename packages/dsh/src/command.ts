import type { Context } from "@deepseek-ai/cordis";
import type {} from "@deepseek-ai/dsh-commands";
import type { Agents, Views } from "./agents.ts";

const USAGE = "status | reset | sketch | tree [folder] | focus <query> | dwell [factor] | impact [files...] | <query>";

export function offerCommand(ctx: Context, agents: Agents): void {
  ctx.inject(["commands"], ({ commands }) => {
    commands.register({
      name: "fovea",
      description: "Ask the repository map, or see its status",
      input: { hint: USAGE },
      async handler({ agent, rawInput, signal }) {
        try {
          return { kind: "success", text: await answer(agents.require(agent), rawInput.trim(), signal) };
        } catch (error) {
          return { kind: "error", text: `fovea: ${(error as Error).message}` };
        }
      },
    });
  });
}

async function answer({ model, person }: Views, input: string, signal: AbortSignal): Promise<string> {
  const ask = async (operation: string, args: object = {}): Promise<string> =>
    (await person.callTool(`fovea_${operation}`, args, { signal })).text;
  const [word = ""] = input.split(/\s/, 1);
  const rest = input.slice(word.length).trim();

  if (input === "" || input === "status") return model.status(signal);
  if (input === "reset") {
    await Promise.all([model.reset(), person.reset()]);
    return "fovea has forgotten this agent's focus and what it was told.";
  }
  if (input === "sketch") return ask(input);
  if (word === "tree") return ask(word, { path: rest });
  if (word === "dwell") return ask(word, rest ? { factor: Number.isNaN(Number(rest)) ? rest : Number(rest) } : {});
  if (word === "impact") return ask(word, rest ? { files: pathsIn(rest) } : {});
  if (input === "focus") throw new Error("name a symbol, route, file or question: /fovea focus <query>");
  return ask("focus", { query: word === "focus" ? rest : input, fresh: true });
}

/** A path with a space in it goes in double quotes. */
const pathsIn = (text: string): string[] =>
  Array.from(text.matchAll(/"([^"]+)"|\S+/g), ([whole, quoted]) => quoted ?? whole);
