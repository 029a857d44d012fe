// Tells Foundry's published types about this module's settings and flags.

import type { Binding, Credentials } from "./host.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    "movekeeper.credentials": Record<string, Credentials | null>;
    "movekeeper.binding": Partial<Binding>;
  }
  interface FlagConfig {
    Actor: { movekeeper: { characterId: string } };
    ChatMessage: { movekeeper: { version: number; digest: string } };
  }
  namespace Hooks {
    interface HookConfig {
      // Foundry names this hook after the document, which the published types leave out.
      getActorContextOptions: (
        directory: unknown,
        entries: foundry.applications.ux.ContextMenu.Entry<HTMLElement>[],
      ) => void;
    }
  }
}
