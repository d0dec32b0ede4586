import { CHANNEL_RULES } from "@fovea/rules";
import { HOLE } from "../notes.ts";
import type { Call, Reader } from "./reader.ts";
import { positionalOf, receiverOf } from "./terms.ts";
import { textsOf } from "./texts.ts";

const RULES = new Map(CHANNEL_RULES.flatMap((rule) => rule.names.map((name) => [name, rule])));

/** Publishers and subscribers whose channel is a known text. */
export function readChannel(reader: Reader, call: Call): boolean {
  const rule = RULES.get(call.name);
  if (!rule) return false;
  const { terms, unit } = reader;
  const receiver = receiverOf(call);
  const slots = rule.takesContext && unit.library.contextFirst ? [...rule.channel, 1] : rule.channel;
  const channels = slots
    .map((slot) => terms.argument(call, [slot]))
    .map((argument) => (argument ? textsOf(terms, argument).filter((text) => text !== "" && !text.includes(HOLE)) : []))
    .find((texts) => texts.length > 0);
  const handler = () =>
    call.decorated === undefined
      ? reader.handlerOf(positionalOf(call).slice(1).at(-1))
      : reader.address({ unit, symbol: call.decorated });
  for (const channel of channels ?? []) {
    const isNamespaced = /\w[.:/]\w/.test(channel);
    if (rule.common && !isNamespaced && !(receiver && terms.libraryOf(receiver).startsWith(rule.common.library)))
      continue;
    reader.notes.sites.push({
      ...reader.placed(call, rule.role === "serves" ? "subscriber" : "publisher"),
      ...(rule.role === "serves" && handler()),
      id: `CHANNEL ${channel}`,
      kind: "channel",
      role: rule.role,
      paired: !!rule.common || !isNamespaced,
    });
  }
  return channels !== undefined;
}
