import type { Connection } from "./connection.ts";
import type { WaitingRecord } from "./records.ts";
import { createRuns, type Runs } from "./runs.ts";
import { loadSettings, type StoredSettings } from "./settings.ts";

/** All that the app reads and writes through. */
export interface Stores {
  readonly connection: Connection;
  readonly runs: Runs;
  readonly settings: StoredSettings;
  /** The runs that were waiting when the app opened. */
  readonly waitingAtStart: readonly WaitingRecord[];
}

/** Resolves once the settings and the waiting runs have been read, or storage has turned out to be broken. */
export async function openStores(connection: Connection): Promise<Stores> {
  const runs = createRuns(connection);
  const [settings, waitingAtStart] = await Promise.all([loadSettings(connection), runs.waiting()]);
  return { connection, runs, settings, waitingAtStart };
}
