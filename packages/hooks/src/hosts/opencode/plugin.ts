import { MARK } from "../../setup/wiring.ts";

/** The source of a plugin for OpenCode 1, which only carries events to `command` and its replies back. */
export const pluginSource = (command: readonly string[], timeoutMs: number): string => `// ${MARK}
import { execFile } from "node:child_process";

const [PROGRAM, ...ARGS] = ${JSON.stringify(command)};
const BEFORE = /^(edit|write|apply_patch)$|fovea_[a-z]+$/;
const AFTER = /^(read|edit|write|apply_patch|grep|bash)$/;

export const Fovea = async ({ client, directory }) => {
  const ask = (event, fields) =>
    new Promise((resolve, reject) => {
      const done = (error, reply) => (error ? reject(error) : resolve(reply));
      const { stdin } = execFile(PROGRAM, ARGS, { timeout: ${timeoutMs} }, done);
      stdin.on("error", reject).end(JSON.stringify({ event, cwd: directory, ...fields }));
    })
      .then((reply) => JSON.parse(reply).text)
      .catch(() => undefined);

  const subagents = new Set();
  const mapped = new Set();
  /** The turns that may be sent back, each with the agent and model that the user chose for it. */
  const turns = new Map();
  const sentBack = new Set();

  return {
    async "chat.message"({ sessionID }, { message, parts }) {
      if (sentBack.delete(sessionID)) return;
      const needsMap = subagents.has(sessionID) && !mapped.has(sessionID);
      if (needsMap) mapped.add(sessionID);
      if (!subagents.has(sessionID)) turns.set(sessionID, { agent: message.agent, model: message.model });
      const text = await ask(needsMap ? "subagent.message" : "chat.message", { sessionID });
      const id = \`\${parts.at(-1)?.id ?? "prt_"}fovea\`;
      if (text) parts.push({ id, sessionID, messageID: message.id, type: "text", synthetic: true, text });
    },
    async "tool.execute.before"({ tool, sessionID }, { args }) {
      if (BEFORE.test(tool)) await ask("tool.execute.before", { sessionID, tool, args });
    },
    async "tool.execute.after"({ tool, sessionID, args }, result) {
      if (!AFTER.test(tool) || !result) return;
      const text = await ask("tool.execute.after", { sessionID, tool, args, exit: result.metadata?.exit });
      if (text) result.output += \`\\n\\n\${text}\`;
    },
    async "experimental.session.compacting"({ sessionID }) {
      await ask("session.compacting", { sessionID });
    },
    async event({ event: { type, properties } }) {
      if (type === "session.created" && properties.info.parentID) subagents.add(properties.info.id);
      const sessionID = properties?.sessionID;
      const turn = turns.get(sessionID);
      // A turn that the user stopped ends with an error.
      if (type === "session.error" || type === "session.idle") turns.delete(sessionID);
      const text = type === "session.idle" && turn && (await ask(type, { sessionID }));
      if (!text) return;
      sentBack.add(sessionID);
      const body = { ...turn, parts: [{ type: "text", text }] };
      await client.session.promptAsync({ path: { id: sessionID }, body }).catch(() => sentBack.delete(sessionID));
    },
  };
};
`;
