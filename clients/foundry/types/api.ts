// The parts of Movekeeper's replies that the module reads. openapi.yaml has them whole.

export type Option = { key: string; label: string };
export type Range = { min: number; max: number };
export type Member = { id: string; label: string; role: string };

export interface Character {
  id: string;
  label: string;
  memberId: string | null;
  hidden: boolean;
  externalId: string | null;
}

export interface Die {
  sides: number;
  face: number;
  kept?: boolean;
  kind?: string;
  group?: string | null;
  subtracted?: boolean;
}

export interface Roll {
  name: string;
  dice: Die[];
  entered: boolean;
  modifiers?: { value: number }[];
  /** What a game that is a file calls its modifiers. */
  bonuses?: { value: number }[];
  total?: number;
  successes?: number;
}

export interface Play {
  id: string;
  characterId: string;
  status: string;
  roll: Roll | null;
  rolls: Roll[];
  note: string | null;
  summary: string;
  publicSummary: string | null;
  undone: boolean;
}

export interface PromptField {
  key: string;
  label: string;
  kind: string;
  required: boolean;
  options: Option[] | null;
}

export interface Prompt {
  id: string;
  memberId: string | null;
  characterId: string;
  question: string;
  canAnswer: boolean;
  canCancel: boolean;
  options: Option[] | null;
  pick: Range | null;
  number: Range | null;
  sealed: boolean;
  text: { label: string; required: boolean } | null;
  dice: { count: number; sides: number; label: string }[] | null;
  fields: PromptField[] | null;
}

export type Details = { name: string; paused: boolean; settings: { enteredDice: string } };
export type Lists = { characters: Character[]; prompts: Prompt[]; plays: Play[] };
export type Campaign = Details & Lists & { id: string; version: number };
export type Changes = Lists & { details: Details | null; removedIds: string[]; refetch: boolean };

export interface Commit {
  version: number;
  tag: string;
  events: { type: string; playId?: string | null; toVersion?: number }[];
}

export type LiveCommit = Commit & { changes: Changes };
export type LogPage = { commits: Commit[]; next: number | null };

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  enum?: (string | number)[];
  const?: string | number;
  default?: unknown;
  description?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

export type Move = { key: string; trigger: string; automatic: boolean; inputSchema: Schema };
export type Game = { moves: Move[]; followUps: Move[] };

export interface PlayableMove {
  key: string;
  name: string;
  playable: boolean;
  reason: string | null;
  choices: { input: string; options: Option[] }[];
}
