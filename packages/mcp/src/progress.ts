import type { Progress } from "@fovea/engine";
import type { ProgressToken, ServerNotification } from "@modelcontextprotocol/sdk/types.js";

/** The part of a cold index that each stage roughly takes, in per cent. */
const STAGES = { reading: { from: 0, share: 75 }, linking: { from: 75, share: 25 } };

/** Turns indexing steps into one call's notifications. The protocol wants each to be further on than the last. */
export function progressFor(
  progressToken: ProgressToken,
  send: (notification: ServerNotification) => Promise<void>,
): Progress {
  let last = -1;
  return ({ stage, done, total }) => {
    const progress = STAGES[stage].from + (STAGES[stage].share * done) / Math.max(1, total);
    if (progress <= last) return;
    last = progress;
    const params = { progressToken, progress, total: 100, message: `${stage} ${done} of ${total} files` };
    // A client that has gone needs no progress.
    send({ method: "notifications/progress", params }).catch(() => {});
  };
}
