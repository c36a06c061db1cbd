import { type GenericSchema, is } from "valibot";
import type { Message } from "../engine/message.ts";

/** Something that is remembered. Until it is set, or if what is stored does not fit, it is `initial`. */
export interface Setting<Value> {
  readonly key: string;
  readonly schema: GenericSchema<Value>;
  readonly initial: Value;
}

export type SettingValues = ReadonlyMap<string, unknown>;

/** A setting of which the backup has another value, for the player to choose. */
export interface Conflict {
  readonly key: string;
  readonly label: Message;
  /** The two values in words, where they are short enough to show. */
  readonly shown?: readonly [own: Message, theirs: Message] | undefined;
}

/** What an import does with some of a backup's settings. It replaces nothing that the player made or chose. */
export interface SettingsMerge {
  /** What to store. */
  readonly values: SettingValues;
  /** What came in, in sentences. */
  readonly notes: readonly Message[];
  readonly conflicts: readonly Conflict[];
}

/** Merges the settings of a game that are more than a choice, such as the player's mazes. */
export interface SettingsMerger {
  owns(key: string): boolean;
  merge(own: SettingValues, theirs: SettingValues): SettingsMerge;
}

/** Reading a setting in a component or an effect subscribes to that setting. */
export interface Settings {
  get<Value>(setting: Setting<Value>): Value;
  set<Value>(setting: Setting<Value>, value: NoInfer<Value>): void;
  /** Every key that has been set. */
  keys(): readonly string[];
}

export function setting<Value>(
  key: string,
  schema: GenericSchema<Value>,
  initial: NoInfer<Value>,
): Setting<Value> {
  return { key, schema, initial };
}

export function valueIn<Value>(values: SettingValues, { key, schema, initial }: Setting<Value>): Value {
  const value = values.get(key);
  return is(schema, value) ? value : initial;
}
