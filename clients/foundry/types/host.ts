// All that the module asks of Foundry. scripts/foundry.js provides it, and so do the tests.

export type Credentials = { url: string; token: string };

/** The world's campaign, and the version up to which chat has been told of it. */
export type Binding = { url: string; campaignId: string; version: number };

export type Actor = { id: string; uuid: string; name: string; characterId: string | undefined };

/** What `Roll.fromJSON` reads. */
export type RollData = {
  class: "Roll";
  formula: string;
  total: number;
  evaluated: true;
  terms: object[];
};

/** A play as the whole table may see it. */
export interface Card {
  id: string;
  /** The commit as of which this is true. */
  version: number;
  digest: string;
  speaker: { alias: string; actor: string | null };
  classes: string;
  html: string;
  /** Each with the HTML that goes above it. */
  rolls: { heading: string; isPool: boolean; data: RollData }[];
}

export type Posted = { version: number; digest: string; mayUpdate: boolean };
export type Signal = { type: "claim" | "hold" | "release"; tab: string };
export type Pane = { close(): void };

export interface Host {
  isGM(): boolean;
  isGMPresent(): boolean;
  /** Whether this tab can reach the Foundry server. */
  isOnline(): boolean;
  say(key: string, values?: Record<string, string>): string;
  warn(text: string): void;
  /** `onClose` runs however the window is closed. */
  openWindow(title: string, content: HTMLElement, onClose?: () => void): Pane;

  /** Kept in this browser alone. */
  credentials(): Credentials | null;
  saveCredentials(credentials: Credentials | null): Promise<unknown>;
  /** Shared with the world. Only a GM can save it. */
  binding(): Binding | null;
  saveBinding(binding: Binding): Promise<unknown>;

  actors(): Actor[];
  linkActor(actorId: string, characterId: string): Promise<unknown>;

  posted(id: string): Posted | null;
  post(card: Card): Promise<unknown>;
  update(card: Card): Promise<unknown>;

  /** To every other tab in the world. */
  signal(signal: Signal): void;
  onSignal(listener: (signal: Signal) => void): void;
}

export interface Field {
  key: string;
  label: string;
  kind:
    | "line"
    | "text"
    | "password"
    | "number"
    | "boolean"
    | "one"
    | "many"
    | "lines"
    | "faces"
    | "json";
  hint?: string;
  required?: boolean;
  initial?: unknown;
  options?: { key: string | number; label: string }[];
  min?: number;
  max?: number;
}
