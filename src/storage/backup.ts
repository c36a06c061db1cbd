import * as v from "valibot";
import { type Backup, portableSchema } from "./backup-file.ts";
import { readCommands, replaceCommands } from "./commands.ts";
import type { Connection, Trouble } from "./connection.ts";
import type { Reading, Writing } from "./database.ts";
import { pictureSchema } from "./pictures.ts";
import { isAhead, type RunRecord, runSchema, waitingSchema, whole } from "./records.ts";
import { addResults } from "./results.ts";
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
    whole(portableSchema, await all("waiting")).map(async (run) => ({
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

/** All that the player has, with the runs that a full disk has yet to take. */
export async function gatherBackup(connection: Connection, runs: Runs): Promise<Backup | Trouble> {
  const results = runs
    .unsavedResults()
    .flatMap(({ record, commands }) => whole(runSchema, [record]).map((run) => ({ ...run, commands })));
  const waiting = runs
    .unsavedWaiting()
    .flatMap(({ record, commands, ghost }) =>
      whole(portableSchema, [record]).map((run) => ({ ...run, commands, ghost })),
    );
  const backup = await connection.read(readAll, PATIENCE_MS);
  if (!backup) return connection.trouble.get() ?? "unavailable";
  const unsaved = new Set([...results, ...waiting].map(({ id }) => id));
  return {
    ...backup,
    results: [...backup.results.filter(({ id }) => !unsaved.has(id)), ...results],
    waiting: [...backup.waiting.filter(({ id }) => !unsaved.has(id)), ...waiting],
  };
}

/** Of two values for a setting or a picture, the one that was chosen later stays. */
async function mergeLatest(
  transaction: Writing,
  store: "settings" | "pictures",
  key: string,
  record: { changedAt: number },
): Promise<void> {
  const schema = store === "settings" ? settingSchema : pictureSchema;
  const [own] = whole<{ changedAt: number }>(schema, [await transaction.objectStore(store).get(key)]);
  if (!own || own.changedAt < record.changedAt) await transaction.objectStore(store).put(record);
}

interface Copy {
  readonly run: BackedUpRun;
  readonly ended: boolean;
}

/** The copies that have more to show than what is stored, by id. A run that is listed stays listed. */
async function newsIn(transaction: Reading, { results, waiting }: Backup): Promise<Map<string, Copy>> {
  const best = new Map<string, Copy>();
  for (const store of ["waiting", "results"] as const) {
    const ended = store === "results";
    const records = await transaction.objectStore(store).getAll();
    for (const run of whole<RunRecord>(ended ? runSchema : waitingSchema, records))
      best.set(run.id, { run, ended });
  }
  const news = new Map<string, Copy>();
  function offer(run: BackedUpRun, ended: boolean): void {
    const own = news.get(run.id) ?? best.get(run.id);
    const wins = !own || (ended && !own.ended ? !isAhead(own.run, run) : isAhead(run, own.run));
    if (wins) news.set(run.id, { run, ended: ended || own?.ended === true });
  }
  for (const run of results) offer(run, true);
  for (const run of waiting) offer(run, false);
  return news;
}

async function makeWayFor(transaction: Writing, { id, commands = [] }: BackedUpRun): Promise<void> {
  await Promise.all([
    transaction.objectStore("waiting").delete(id),
    transaction.objectStore("checkpoints").delete(id),
    replaceCommands(transaction, id, commands),
  ]);
}

/** A slot keeps the run that was played last. The other is listed, as a replaced run always is. */
async function mergeWaiting(transaction: Writing, run: Backup["waiting"][number]): Promise<void> {
  const rivals = (await readSlot(transaction, run.slot)).filter(({ id }) => id !== run.id);
  if (rivals.some(({ playedAt }) => playedAt >= run.playedAt)) return addResults(transaction, [run]);
  await addResults(transaction, rivals);
  await transaction.objectStore("waiting").put(v.parse(waitingSchema, run));
  if (run.ghost) await transaction.objectStore("ghosts").put(run.ghost, run.id);
}

/** Adds all of a backup to what is stored, or none of it. Returns how many runs it brought. */
export async function mergeBackup(connection: Connection, backup: Backup): Promise<number | Trouble> {
  let added = 0;
  const trouble = await connection.writeOnce(async (transaction) => {
    for (const setting of backup.settings) await mergeLatest(transaction, "settings", setting.key, setting);
    for (const picture of backup.pictures) await mergeLatest(transaction, "pictures", picture.slot, picture);
    const news = await newsIn(transaction, backup);
    const copies = [...news.values()];
    await Promise.all(copies.map(({ run }) => makeWayFor(transaction, run)));
    await addResults(
      transaction,
      copies.filter(({ ended }) => ended).map(({ run }) => run),
    );
    for (const run of backup.waiting) {
      const copy = news.get(run.id);
      if (copy?.run === run && !copy.ended) await mergeWaiting(transaction, run);
    }
    added = news.size;
  }, PATIENCE_MS);
  connection.refresh();
  return trouble ?? added;
}
