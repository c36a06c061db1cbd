import * as v from "valibot";
import type { Setting, Settings } from "../kit/setting.ts";
import { signal } from "../kit/signal.ts";
import type { Connection } from "./connection.ts";
import type { Writing } from "./database.ts";
import { timeSchema, whole } from "./records.ts";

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
  /** What has been chosen, and storage has yet to take. */
  unsaved(): SettingRecord[];
}

/** A write that had to wait gives way to what another tab has chosen meanwhile. */
async function putSetting(transaction: Writing, record: SettingRecord): Promise<void> {
  const [own] = whole(settingSchema, [await transaction.objectStore("settings").get(record.key)]);
  const chosenMeanwhile = own && own.changedAt > record.changedAt && own.changedAt <= Date.now();
  if (!chosenMeanwhile) await transaction.objectStore("settings").put(record);
}

export async function loadSettings(connection: Connection): Promise<StoredSettings> {
  const values = signal<ReadonlyMap<string, unknown>>(new Map());
  const unsaved = new Map<string, SettingRecord>();
  /** The value under each key that last passed its schema. Checking a maze on every read would be slow. */
  const checked = new Map<string, unknown>();

  function fits<Value>({ key, schema }: Setting<Value>, value: unknown): value is Value {
    if (!(checked.has(key) && checked.get(key) === value) && !v.is(schema, value)) return false;
    checked.set(key, value);
    return true;
  }

  async function reload(): Promise<void> {
    await connection.read(async (transaction) => {
      const stored = whole(settingSchema, await transaction.objectStore("settings").getAll());
      const next = new Map([...stored, ...unsaved.values()].map(({ key, value }) => [key, value]));
      if (JSON.stringify([...next]) !== JSON.stringify([...values.get()])) values.set(next);
    });
  }

  connection.changes.subscribe(reload);
  await reload();

  return {
    subscribe: values.subscribe,
    values: values.get,
    unsaved: () => [...unsaved.values()],

    get<Value>(setting: Setting<Value>) {
      const value = values.get().get(setting.key);
      return fits(setting, value) ? value : setting.initial;
    },

    set({ key }, value) {
      const record = { key, value, changedAt: Date.now() };
      unsaved.set(key, record);
      values.set(new Map(values.get()).set(key, value));
      void connection.write(
        `setting ${key}`,
        (transaction) => putSetting(transaction, record),
        () => unsaved.get(key) === record && unsaved.delete(key),
      );
    },
  };
}
