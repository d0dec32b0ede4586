/** A hook's process ends at this age, whatever it is doing. */
export const TIME_LIMIT_MS = 10_000;
/** Work stops at this age, which leaves time to reply and to end the child processes. */
export const WORK_LIMIT_MS = 8000;
/** How long a hook waits for the first index, or for another hook of its conversation. */
export const TURN_WAIT_MS = 4000;
/** No first index is waited for, or left to run unseen, for longer than this. */
export const INDEX_LIMIT_MS = 20 * 60_000;
