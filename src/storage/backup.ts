import * as v from "valibot";
import type { Backup } from "./backup-file.ts";
import { appendCommands, deleteCommands, readCommands } from "./commands.ts";
import type { Connection, Trouble } from "./connection.ts";
import type { Reading, Writing } from "./database.ts";
import { pictureSchema } from "./pictures.ts";
import { type RunRecord, runSchema, timeSchema, waitingSchema, whole } from "./records.ts";
import { addResult } from "./results.ts";
import { type Runs, readGhost, readSlot } from "./runs.ts";
import { settingSchema } from "./settings.ts";

/** A large backup is slow work, not a sign of trouble. */
const PATIENCE_MS = 120_000;

type BackedUpRun = Backup["results"][number];

async function withCommands<Run extends RunRecord>(
  transaction: Reading,
  run: Run,
): Promise<Run & { commands?: unknown[] }> {
  const commands = await readCommands(transaction, run.id);
  return commands.length === run.commandCount ? { ...run, commands } : run;
}

async function readAll(transaction: Reading): Promise<Backup> {
  const all = (store: keyof Backup): Promise<unknown[]> => transaction.objectStore(store).getAll();
  const results = whole(runSchema, await all("results"));
  const waiting = await Promise.all(
    whole(v.omit(waitingSchema, ["writer"]), await all("waiting")).map(async (run) => ({
      ...(await withCommands(transaction, run)),
      ghost: await readGhost(transaction, run.id),
    })),
  );
  return {
    settings: whole(settingSchema, await all("settings")),
    pictures: whole(pictureSchema, await all("pictures")),
    // A waiting run whose commands are damaged cannot go on, but its score can be kept.
    results: [
      ...(await Promise.all(results.map((run) => withCommands(transaction, run)))),
      ...whole(
        runSchema,
        waiting.filter(({ commands }) => !commands),
      ),
    ],
    waiting: waiting.flatMap(({ commands, ...run }) => (commands ? [{ ...run, commands }] : [])),
  };
}

/** All that the player has, with the results that a full disk has yet to take. */
export async function gatherBackup(connection: Connection, runs: Runs): Promise<Backup | Trouble> {
  const unsaved = runs
    .unsavedResults()
    .map(({ record, commands }) => ({ ...v.parse(runSchema, record), commands }));
  const backup = await connection.read(readAll, PATIENCE_MS);
  if (!backup) return connection.trouble.get() ?? "unavailable";
  return { ...backup, results: [...backup.results, ...unsaved] };
}

/** Of two values for a setting or a picture, the one that was chosen later stays. */
async function mergeLatest(
  transaction: Writing,
  store: "settings" | "pictures",
  key: string,
  record: { changedAt: number },
): Promise<void> {
  const [own] = whole(v.object({ changedAt: timeSchema }), [await transaction.objectStore(store).get(key)]);
  if (!own || own.changedAt < record.changedAt) await transaction.objectStore(store).put(record);
}

/** Of two copies of one run, the one that was played further stays. Returns whether the backup's does. */
async function makeWayFor(transaction: Writing, run: BackedUpRun, ended: boolean): Promise<boolean> {
  const { id, ticks, commands = [] } = run;
  const [result] = whole(runSchema, [await transaction.objectStore("results").get(id)]);
  const [waiting] = whole(runSchema, [await transaction.objectStore("waiting").get(id)]);
  if (result && result.ticks >= ticks) return false;
  if (waiting && (ended ? waiting.ticks > ticks : waiting.ticks >= ticks)) return false;
  await Promise.all([
    transaction.objectStore("results").delete(id),
    transaction.objectStore("checkpoints").delete(id),
    deleteCommands(transaction, id),
    appendCommands(transaction, id, commands, 0, commands.length),
  ]);
  return true;
}

/** A slot keeps the run that was played last. The other is listed, as a replaced run always is. */
async function mergeWaiting(transaction: Writing, run: Backup["waiting"][number]): Promise<void> {
  const rivals = (await readSlot(transaction, run.slot)).filter(({ id }) => id !== run.id);
  if (rivals.some(({ playedAt }) => playedAt >= run.playedAt)) return addResult(transaction, run);
  for (const rival of rivals) await addResult(transaction, rival);
  await transaction.objectStore("waiting").put(v.parse(waitingSchema, run));
  if (run.ghost) await transaction.objectStore("ghosts").put(run.ghost, run.id);
}

/** Adds all of a backup to what is stored, or none of it. Returns how many runs it brought. */
export async function mergeBackup(connection: Connection, backup: Backup): Promise<number | Trouble> {
  let added = 0;
  const trouble = await connection.writeOnce(async (transaction) => {
    added = 0;
    for (const setting of backup.settings) await mergeLatest(transaction, "settings", setting.key, setting);
    for (const picture of backup.pictures) await mergeLatest(transaction, "pictures", picture.slot, picture);
    for (const run of backup.results) {
      if (!(await makeWayFor(transaction, run, true))) continue;
      await addResult(transaction, run);
      added += 1;
    }
    for (const run of backup.waiting) {
      if (!(await makeWayFor(transaction, run, false))) continue;
      await mergeWaiting(transaction, run);
      added += 1;
    }
  }, PATIENCE_MS);
  connection.refresh();
  return trouble ?? added;
}
