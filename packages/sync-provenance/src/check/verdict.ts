import type { Author } from "../provenance/author.ts";

/**
 * `prompt`: the model is about to be called anyway. `turn`: a message would cost a model call, or wake the agent.
 * `last-turn`: the same, and the agent is about to stop, so its change is as whole as it will get.
 * `finish`: the same again, and the breaks that it was told of and has left send it back once more.
 */
export const MOMENTS = ["prompt", "turn", "last-turn", "finish"] as const;
export type Moment = (typeof MOMENTS)[number];

/** One consequence, and whose change it follows from. */
export interface Weighed {
  readonly author: Author;
  readonly surprise: number;
  /** A broken use or a changed route, which needs no threshold. */
  readonly urgent: boolean;
}

export interface Decision {
  /** `hold`: worth saying, but only for another session's work, so it waits for the next prompt. */
  readonly action: "steer" | "hold" | "quiet";
  readonly surprise: number;
  readonly muted: boolean;
}

export interface Gate {
  readonly threshold: number;
  readonly muted: boolean;
  readonly at: Moment;
}

/** Heat speaks when its sum reaches the threshold, and then not again until the sum has fallen to half of that. */
export function decide(findings: readonly Weighed[], { threshold, muted, at }: Gate): Decision {
  const sum = (some: readonly Weighed[]): number => some.reduce((total, { surprise }) => total + surprise, 0);
  const speaks = (some: readonly Weighed[]): boolean =>
    some.some(({ urgent, surprise }) => urgent && surprise > 0) ||
    (!muted && sum(some.filter(({ urgent }) => !urgent)) >= threshold);
  const surprise = sum(findings.filter(({ urgent }) => !urgent));
  const staysMuted = muted && surprise > threshold / 2;
  if (!speaks(findings)) return { action: "quiet", surprise, muted: staysMuted };
  if (at !== "prompt" && !speaks(findings.filter(({ author }) => author !== "other")))
    return { action: "hold", surprise, muted };
  return { action: "steer", surprise, muted: staysMuted || surprise >= threshold };
}
