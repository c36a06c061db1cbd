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

/** A write that had to wait gives way to what another tab has chosen meanwhile. */
async function putSetting(transaction: Writing, record: v.InferOutput<typeof settingSchema>): Promise<void> {
  const [own] = whole(settingSchema, [await transaction.objectStore("settings").get(record.key)]);
  const chosenMeanwhile = own && own.changedAt > record.changedAt && own.changedAt <= Date.now();
  if (!chosenMeanwhile) await transaction.objectStore("settings").put(record);
}

export async function loadSettings(connection: Connection): Promise<Settings> {
  const values = signal<ReadonlyMap<string, unknown>>(new Map());
  const unsaved = new Map<string, unknown>();

  async function reload(): Promise<void> {
    await connection.read(async (transaction) => {
      const stored = whole(settingSchema, await transaction.objectStore("settings").getAll());
      const next = new Map([...stored.map(({ key, value }) => [key, value] as const), ...unsaved]);
      if (JSON.stringify([...next]) !== JSON.stringify([...values.get()])) values.set(next);
    });
  }

  connection.changes.subscribe(reload);
  await reload();

  return {
    subscribe: values.subscribe,
    keys: () => [...values.get().keys()],

    get<Value>({ key, schema, initial }: Setting<Value>) {
      const value = values.get().get(key);
      return v.is(schema, value) ? value : initial;
    },

    set({ key }, value) {
      const record = { key, value, changedAt: Date.now() };
      unsaved.set(key, value);
      values.set(new Map(values.get()).set(key, value));
      void connection.write(
        `setting ${key}`,
        (transaction) => putSetting(transaction, record),
        () => unsaved.get(key) === value && unsaved.delete(key),
      );
    },
  };
}
