import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Setting, type Settings, type SettingValues, setting } from "../game/settings.ts";
import type { Connection } from "./connection.ts";
import type { Writing } from "./database.ts";
import { nameSchema, timeSchema, validRecords } from "./records.ts";

function fitsJson(value: unknown): boolean {
  try {
    return JSON.stringify(value) !== undefined;
  } catch {
    return false;
  }
}

/** Each setting is a record of its own, so that two tabs never undo each other's changes. */
export const settingSchema = v.object({
  key: v.string(),
  value: v.custom<unknown>(fitsJson, "JSON"),
  changedAt: timeSchema,
});

export type SettingRecord = v.InferOutput<typeof settingSchema>;

export interface StoredSettings extends Settings {
  /** All that has been set, unchecked. */
  values(): SettingValues;
  /** What has been chosen, and storage has yet to take. */
  unsaved(): SettingRecord[];
}

/** A write that had to wait gives way to what another tab has chosen meanwhile. */
async function putSetting(transaction: Writing, record: SettingRecord): Promise<void> {
  const [own] = validRecords(settingSchema, [await transaction.objectStore("settings").get(record.key)]);
  const chosenMeanwhile = own && own.changedAt > record.changedAt && own.changedAt <= Date.now();
  if (!chosenMeanwhile) await transaction.objectStore("settings").put(record);
}

/** The name that is put on each score. */
export const NAME = setting("name", nameSchema, "");
/** The list that the scores screen opens on. */
export const LAST_LIST = setting("lastList", v.string(), "");

export async function loadSettings(connection: Connection): Promise<StoredSettings> {
  /** One for each key that has been read or set. It holds `undefined` while there is no value. */
  const signals = new Map<string, Signal<unknown>>();
  const keys = signal<readonly string[]>([]);
  const unsaved = new Map<string, SettingRecord>();
  /** The value under each key that last passed its schema. Checking a maze on every read would be slow. */
  const checked = new Map<string, unknown>();

  function signalOf(key: string): Signal<unknown> {
    const found = signals.get(key) ?? signal<unknown>(undefined);
    signals.set(key, found);
    return found;
  }

  function fits<Value>({ key, schema }: Setting<Value>, value: unknown): value is Value {
    if (!(checked.has(key) && checked.get(key) === value) && !v.is(schema, value)) return false;
    checked.set(key, value);
    return true;
  }

  async function reload(): Promise<void> {
    await connection.read(async (transaction) => {
      const stored = validRecords(settingSchema, await transaction.objectStore("settings").getAll());
      const next = new Map([...stored, ...unsaved.values()].map(({ key, value }) => [key, value]));
      batch(() => {
        for (const key of new Set([...keys.peek(), ...next.keys()])) {
          const current = signalOf(key);
          if (JSON.stringify(current.peek()) !== JSON.stringify(next.get(key))) current.value = next.get(key);
        }
        if (String(keys.peek()) !== String([...next.keys()])) keys.value = [...next.keys()];
      });
    });
  }

  // A subscriber is called at once too, which is the first reading.
  await new Promise((resolve) => connection.changes.subscribe(() => resolve(reload())));

  return {
    keys: () => keys.value,
    values: () => new Map(keys.peek().map((key) => [key, signalOf(key).peek()])),
    unsaved: () => [...unsaved.values()],

    get<Value>(wanted: Setting<Value>) {
      const { value } = signalOf(wanted.key);
      return fits(wanted, value) ? value : wanted.initial;
    },

    set({ key }, value) {
      const record = { key, value, changedAt: Date.now() };
      unsaved.set(key, record);
      signalOf(key).value = value;
      if (!keys.peek().includes(key)) keys.value = [...keys.peek(), key];
      void connection.write(
        `setting ${key}`,
        (transaction) => putSetting(transaction, record),
        () => unsaved.get(key) === record && unsaved.delete(key),
      );
    },
  };
}
