import { engineLayer } from "@fovea/engine";
import { nodeWorkspace } from "@fovea/workspace";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { DIALECTS } from "../hosts/dialects.ts";
import { harmlessly } from "./harmless.ts";
import type { Job } from "./job.ts";
import { INDEX_LIMIT_MS, TIME_LIMIT_MS } from "./limits.ts";
import { work } from "./work.ts";

/** Does a job with an engine of its own, and ends the process. `onCompared` hears that two graphs were compared. */
export const workAlone = (job: Job, onCompared: () => void): Promise<never> =>
  harmlessly(job.event ? TIME_LIMIT_MS : INDEX_LIMIT_MS, async (reply) => {
    reply.dialect = DIALECTS[job.host];
    const runtime = ManagedRuntime.make(engineLayer(nodeWorkspace));
    const { status, fault } = await work(job, { runtime, say: (text) => reply.say(job.event!, text) });
    if (status === "steer" || status === "clean") onCompared();
    await runtime.dispose();
    return reply.end(fault);
  });
