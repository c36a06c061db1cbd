import { type GenericSchema, is } from "valibot";
import type { Text } from "../engine/text.ts";
import type { Teardown } from "./signal.ts";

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
  readonly label: Text;
  /** The two values in words, where they are short enough to show. */
  readonly shown?: readonly [own: Text, theirs: Text] | undefined;
}

/** What an import does with some of a backup's settings. It replaces nothing that the player made or chose. */
export interface SettingsMerge {
  /** What to store. */
  readonly values: SettingValues;
  /** What came in, in sentences. */
  readonly notes: readonly Text[];
  readonly conflicts: readonly Conflict[];
}

/** Merges the settings of a game that are more than a choice, such as the player's mazes. */
export interface SettingsMerger {
  owns(key: string): boolean;
  merge(own: SettingValues, theirs: SettingValues): SettingsMerge;
}

export interface Settings {
  get<Value>(setting: Setting<Value>): Value;
  set<Value>(setting: Setting<Value>, value: NoInfer<Value>): void;
  /** All that has been set, unchecked. */
  values(): SettingValues;
  subscribe(listener: () => void): Teardown;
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
