import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { SettingKey } from "@fovea/engine";
import { SETTINGS } from "./catalog.ts";
import type { Session, SessionOf } from "./session.ts";
import { SettingsOverlay } from "./views/settings-overlay.ts";
import type { SettingsState } from "./worker/protocol.ts";

interface Subcommand {
  readonly description: string;
  run(session: Session, ctx: ExtensionCommandContext): Promise<void>;
}

const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  status: {
    description: "Show what is indexed, and the active modes",
    async run(session) {
      const state = await session.loadSettings();
      session.say([await session.call((engine) => engine.status()), ...describeSources(state)].join("\n"));
    },
  },
  settings: {
    description: "Change the global or the project's settings",
    async run(session, ctx) {
      const state = await session.loadSettings();
      if (ctx.mode !== "tui") return session.say([...describeValues(state), ...describeSources(state)].join("\n"));
      await ctx.ui.custom<void>(
        (tui, theme, keys, close) =>
          new SettingsOverlay({ tui, theme, keys, close }, state, async (...change) => {
            await session.call((engine) => engine.saveSetting(...change));
            return session.loadSettings();
          }),
        { overlay: true, overlayOptions: { width: "100%", anchor: "top-center" } },
      );
    },
  },
  reset: {
    description: "Forget the focus and all that was told, and set a fresh baseline",
    async run(session) {
      await session.call((engine) => engine.reset());
      session.say("fovea: forgot this session's focus and updates, and set a fresh baseline.");
    },
  },
  reload: {
    description: "Load fovea's code again",
    async run(_session, ctx) {
      await ctx.waitForIdle();
      await ctx.reload();
    },
  },
};

export function registerCommand(pi: ExtensionAPI, sessionOf: SessionOf): void {
  const names = Object.keys(SUBCOMMANDS);
  pi.registerCommand("fovea", {
    description: `The repository map: ${names.join(", ")}`,
    getArgumentCompletions: (prefix) =>
      Object.entries(SUBCOMMANDS)
        .filter(([name]) => name.startsWith(prefix.trimStart()))
        .map(([name, { description }]) => ({ value: name, label: name, description })),
    async handler(args, ctx) {
      const [session, name] = [sessionOf(ctx), args.trim() || "status"];
      if (!names.includes(name)) return session.say(`Usage: /fovea ${names.join(" | ")}`, "error");
      await SUBCOMMANDS[name]!.run(session, ctx).catch(({ message }: Error) =>
        session.say(`fovea: ${message}`, "error"),
      );
    },
  });
}

const describeValues = ({ effective }: SettingsState): string[] =>
  (Object.keys(SETTINGS) as SettingKey[]).map((key) => {
    const value = key
      .split(".")
      .reduce<unknown>((holder, name) => (holder as Record<string, unknown>)[name], effective);
    return `${key}: ${String(value)}`;
  });

const describeSources = (state: SettingsState): string[] => [
  ...(["global", "project"] as const).map((scope) => {
    const { path, layer, problem } = state[scope];
    return `${scope} settings: ${path} (${problem ? `ignored: ${problem}` : Object.keys(layer).join(", ") || "nothing set"})`;
  }),
  ...(state.isSyncForcedOff ? ["FOVEA_TURN_SYNC turns sync off"] : []),
];
