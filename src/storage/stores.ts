import type { Connection } from "./connection.ts";
import { createRuns, type Runs } from "./runs.ts";
import { loadSettings, type StoredSettings } from "./settings.ts";

/** All that the app reads and writes through. */
export interface Stores {
  readonly connection: Connection;
  readonly runs: Runs;
  readonly settings: StoredSettings;
}

/** Resolves once the settings have been read, or storage has turned out to be broken. */
export async function openStores(connection: Connection): Promise<Stores> {
  return { connection, runs: createRuns(connection), settings: await loadSettings(connection) };
}
