// The start of `fovea hook`, bundled apart from the rest of the command so that most events never load the rest.
import { resolve } from "node:path";
import { DIALECTS, HOST_NAMES, type HostName } from "../hosts/dialects.ts";
import { isPayload } from "../hosts/events.ts";
import { harmlessly } from "./harmless.ts";
import { argumentsFor, type Job } from "./job.ts";
import { TIME_LIMIT_MS } from "./limits.ts";
import { relay } from "./relay.ts";
import { triage } from "./triage.ts";

const USAGE = `usage: fovea hook <${HOST_NAMES.join("|")}> [--settings FILE], with the host's event on stdin`;
/** Far more than any host passes on of a tool's result. */
const MAX_EVENT_BYTES = 64 * 1024 * 1024;

/** Takes the arguments after `hook`. It ends the process, or gives the arguments to run the whole command with. */
export async function front(args: readonly string[]): Promise<string[]> {
  if (args.some((word) => ["--job", "--help", "-h"].includes(word))) return ["hook", ...args];
  return argumentsFor(await jobFor(args));
}

/** Reads the event on stdin, and ends the process unless it needs an engine of its own. */
export const jobFor = (args: readonly string[]): Promise<Job> =>
  harmlessly(TIME_LIMIT_MS, async (reply) => {
    const [host, option, file] = args as [HostName, string?, string?];
    const isWellFormed = args.length === 1 || (args.length === 3 && option === "--settings");
    if (!HOST_NAMES.includes(host)) throw new Error(USAGE);
    reply.dialect = DIALECTS[host];
    if (!isWellFormed) throw new Error(USAGE);
    const event = reply.dialect.read(parse(await readInput()));
    const job = (event && (await triage(host, event, file && resolve(file)))) ?? reply.end();
    const relayed = await relay(job, (text) => reply.say(job.event!, text));
    return relayed ? reply.end(relayed.fault) : job;
  });

function parse(text: string): Readonly<Record<string, unknown>> {
  try {
    const payload: unknown = JSON.parse(text);
    if (isPayload(payload)) return payload;
  } catch {
    // The parser's message would quote the event.
  }
  throw new Error("the event on stdin is not a JSON object");
}

const readInput = (): Promise<string> =>
  new Promise((done, fail) => {
    const chunks: Buffer[] = [];
    let length = 0;
    process.stdin.on("error", fail).on("end", () => done(new TextDecoder().decode(Buffer.concat(chunks))));
    process.stdin.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length > MAX_EVENT_BYTES) fail(new Error("the event on stdin is larger than 64 MiB"));
      else chunks.push(chunk);
    });
  });
