// The entry of a worker thread. It turns contents into facts: masking, tokens, words and documents.
import { parentPort } from "node:worker_threads";
import { extractFactsWith, Extractor, type Parsed, type ParseJob } from "@fovea/extraction";
import * as Effect from "effect/Effect";
import { encoded } from "./indexing/threads/encode.ts";
import type { FromWorker, ToWorker } from "./indexing/threads/protocol.ts";

const extractor = new Extractor();
const waiting = new Map<number, (parsed: readonly Parsed[]) => void>();
const send = (message: FromWorker, transfers: ArrayBuffer[] = []): void => parentPort!.postMessage(message, transfers);

const parseElsewhere = (id: number) => (all: readonly ParseJob[]) =>
  Effect.callback<readonly Parsed[]>((resume) => {
    const ruleFiles = [...new Set(all.map(({ ruleFile }) => ruleFile))];
    const jobs = all.map(({ text, extension, ruleFile }) => ({ text, extension, rules: ruleFiles.indexOf(ruleFile) }));
    waiting.set(id, (parsed) => resume(Effect.succeed(parsed)));
    send({ is: "parse", id, jobs, ruleFiles });
  });

async function serve(message: ToWorker): Promise<void> {
  const { id } = message;
  if (message.is === "parsed") {
    waiting.get(id)!(message.parsed);
    waiting.delete(id);
    return;
  }
  const facts = (await Effect.runPromise(extractFactsWith(parseElsewhere(id), message.inputs, extractor))).map(encoded);
  send(
    { is: "facts", id, facts },
    facts.map(({ bytes }) => bytes.buffer as ArrayBuffer),
  );
}

// A rejection ends the thread, and the pool does the work itself.
parentPort?.on("message", (message: ToWorker) => void serve(message));
