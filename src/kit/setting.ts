import type { GenericSchema } from "valibot";
import type { Teardown } from "./signal.ts";

/** Something that is remembered. Until it is set, or if what is stored does not fit, it is `initial`. */
export interface Setting<Value> {
  readonly key: string;
  readonly schema: GenericSchema<Value>;
  readonly initial: Value;
}

export interface Settings {
  get<Value>(setting: Setting<Value>): Value;
  set<Value>(setting: Setting<Value>, value: NoInfer<Value>): void;
  /** Every key that has been set. */
  keys(): string[];
  subscribe(listener: () => void): Teardown;
}

export function setting<Value>(
  key: string,
  schema: GenericSchema<Value>,
  initial: NoInfer<Value>,
): Setting<Value> {
  return { key, schema, initial };
}
