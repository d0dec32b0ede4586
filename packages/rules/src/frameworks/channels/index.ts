import type { Slot } from "../framework.ts";

export interface ChannelRule {
  readonly role: "serves" | "calls";
  readonly names: readonly string[];
  readonly channel: readonly Slot[];
  /** Where a language's libraries take a context first, the channel may follow that. */
  readonly takesContext?: true;
  /**
   * The names are so common that a channel counts only if it has a publisher and a subscriber. It needs a separator
   * too, unless its receiver is from this library.
   */
  readonly common?: { readonly library: string };
}

const SOCKETS = { library: "socket.io" };

/** A subscriber serves a channel, and a publisher calls it. */
export const CHANNEL_RULES: readonly ChannelRule[] = [
  {
    role: "calls",
    names: ["publish", "Publish", "publishAsync", "produce", "sendToQueue"],
    channel: ["topic", "channel", 0],
    takesContext: true,
  },
  { role: "calls", names: ["send"], channel: ["topic"] },
  { role: "calls", names: ["basic_publish"], channel: ["routing_key"] },
  { role: "calls", names: ["emit"], channel: [0], common: SOCKETS },
  {
    role: "serves",
    names: ["subscribe", "Subscribe", "subscribeAsync", "QueueSubscribe", "SubscribeSync", "consume", "basic_consume"],
    channel: ["topic", "topics", "queue", 0],
    takesContext: true,
  },
  { role: "serves", names: ["EventPattern", "MessagePattern", "OnEvent", "KafkaListener"], channel: ["topics", 0] },
  { role: "serves", names: ["on", "once"], channel: [0], common: SOCKETS },
];
