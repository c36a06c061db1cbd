import type { Earned } from "../game/game.ts";
import type { Progress } from "../game/levels.ts";
import { newId } from "../platform/device.ts";
import { appendCommands, readCommands, replaceCommands } from "./commands.ts";
import type { Connection } from "./connection.ts";
import type { Reading, Writing } from "./database.ts";
import { highest, type ProgressRecord, raiseProgress, readProgress, recordsOf } from "./progress.ts";
import {
  isFurther,
  listOf,
  positionOf,
  type RunRecord,
  runSchema,
  validRecords,
  type WaitingRecord,
  waitingSchema,
} from "./records.ts";
import { endRun, readTopTen, removeResults, topTen } from "./results.ts";

export interface SavedRun {
  readonly record: WaitingRecord;
  /** At least `record.commandCount` of them. */
  readonly commands: readonly unknown[];
  /** Undo may have taken back commands that were saved before, so adding the new ones will not do. */
  readonly rewritten?: boolean;
  /** A cache that spares replaying a long run from its start. */
  readonly checkpoint?: unknown;
  /** The replay file that the run races against. */
  readonly ghost?: string | undefined;
}

export interface Runs {
  /** The unfinished run of every slot that has one, without their commands. */
  waiting(): Promise<WaitingRecord[]>;
  /** A slot's run, to be continued. Its record notes the position that it goes on from. */
  load(slot: string): Promise<SavedRun | undefined>;
  /**
   * Keeps a run waiting in its slot, or lists it if it has `ended`. Any other run in that slot is
   * listed with the score it had. Returns false if another tab has taken this run further.
   */
  save(run: SavedRun, ended: boolean): Promise<boolean>;
  topTen(list: string): Promise<RunRecord[]>;
  /** The progress whose keys begin with a prefix. What waiting runs have earned so far is in it. */
  progress(prefix: string): Promise<Progress>;
  /** Adds to the progress from outside a run. */
  raise(earned: Earned): Promise<void>;
  /** Ended runs that storage has yet to take. */
  unsavedResults(): SavedRun[];
  /** Unfinished runs that storage has yet to take. */
  unsavedWaiting(): SavedRun[];
  /** What has been raised, and storage has yet to take. */
  unsavedProgress(): readonly ProgressRecord[];
}

function resumed(record: WaitingRecord): WaitingRecord {
  return { ...record, resumedAt: [...new Set([...(record.resumedAt ?? []), positionOf(record)])] };
}

async function readSlot(transaction: Reading, slot: string): Promise<WaitingRecord[]> {
  return validRecords(waitingSchema, await transaction.objectStore("waiting").index("slot").getAll(slot));
}

export async function readGhost(transaction: Reading, run: string): Promise<string | undefined> {
  const ghost = await transaction.objectStore("ghosts").get(run);
  return typeof ghost === "string" ? ghost : undefined;
}

/** A run in play goes on adding to the list of commands that it was saved with. */
function asSaved(run: SavedRun): SavedRun {
  return { ...run, commands: run.commands.slice(0, run.record.commandCount) };
}

/**
 * Saves a run that is listed already. If it was listed for being replaced while this copy waited to
 * be written, the listing catches up. Returns whether the listing is now this copy.
 */
async function catchUp(transaction: Writing, run: SavedRun, result: unknown): Promise<boolean> {
  const { record, commands } = asSaved(run);
  const [listed] = validRecords(runSchema, [result]);
  if (!listed) return false;
  if (listed.outcome !== null || !isFurther(record, listed)) {
    return positionOf(listed) === positionOf(record) && listed.playedAt === record.playedAt;
  }
  await removeResults(transaction, listOf(listed), [listed]);
  await replaceCommands(transaction, record.id, commands);
  await endRun(transaction, record);
  return true;
}

export function createRuns(connection: Connection): Runs {
  const tab = newId();
  /** What storage has yet to take. Reads include it, so that broken storage costs nothing until a reload. */
  const unsaved = new Map<string, SavedRun & { readonly ended: boolean }>();
  /** How far each run had come when this tab last read or wrote it. */
  const known = new Map<string, string>();
  const takenElsewhere = new Set<string>();
  let unsavedProgress: readonly ProgressRecord[] = [];

  const unsavedRuns = (wanted: boolean): SavedRun[] =>
    [...unsaved.values()].filter(({ ended }) => ended === wanted);
  const unsavedIn = (slot: string): SavedRun | undefined =>
    unsavedRuns(false).find(({ record }) => record.slot === slot);

  async function putWaiting(transaction: Writing, record: WaitingRecord): Promise<void> {
    await transaction.objectStore("waiting").put({ ...record, writer: tab });
  }

  /** Returns whether the run is still this tab's. */
  async function write(transaction: Writing, run: SavedRun, ended: boolean): Promise<boolean> {
    const { record, commands, checkpoint, ghost } = run;
    const { id, commandCount } = record;
    const inSlot = await readSlot(transaction, record.slot);
    const stored = inSlot.find((other) => other.id === id);
    if (stored && stored.writer !== tab && positionOf(stored) !== known.get(id)) return false;
    if (!stored) {
      const result = await transaction.objectStore("results").get(id);
      if (result !== undefined) return (await catchUp(transaction, run, result)) && ended;
      if (ghost) await transaction.objectStore("ghosts").put(ghost, id);
    }
    for (const other of inSlot) if (other !== stored) await endRun(transaction, other);
    if (checkpoint) await transaction.objectStore("checkpoints").put(checkpoint, id);
    if (stored && !run.rewritten)
      await appendCommands(transaction, id, commands, stored.commandCount, commandCount);
    else await replaceCommands(transaction, id, asSaved(run).commands);
    await (ended ? endRun : putWaiting)(transaction, record);
    return true;
  }

  async function save(run: SavedRun, ended: boolean): Promise<boolean> {
    const { id, slot } = run.record;
    const replaced = unsavedIn(slot);
    if (replaced && replaced.record.id !== id) void save(replaced, true);
    const entry = { ...run, checkpoint: run.checkpoint ?? unsaved.get(id)?.checkpoint, ended };
    let ours = true;
    unsaved.set(id, entry);
    await connection.write(
      `run ${id}`,
      async (transaction) => {
        ours = await write(transaction, entry, ended);
      },
      () => {
        if (unsaved.get(id) === entry) unsaved.delete(id);
        if (!ours) takenElsewhere.add(id);
        else if (ended) known.delete(id);
        else known.set(id, positionOf(run.record));
      },
    );
    return !takenElsewhere.delete(id);
  }

  return {
    save,
    unsavedResults: () => unsavedRuns(true).map(asSaved),
    unsavedWaiting: () => unsavedRuns(false).map(asSaved),
    unsavedProgress: () => unsavedProgress,

    async waiting() {
      const stored = await connection.read((transaction) => transaction.objectStore("waiting").getAll());
      const pending = unsavedRuns(false).map(({ record }) => record);
      const current = validRecords(waitingSchema, stored ?? []).filter(
        ({ id, slot }) => !unsaved.has(id) && !unsavedIn(slot),
      );
      return [...pending, ...current];
    },

    async load(slot) {
      const pending = unsavedIn(slot);
      if (pending) return { ...asSaved(pending), record: resumed(pending.record) };
      return connection.read(async (transaction, { report }) => {
        const record = (await readSlot(transaction, slot)).find(({ id }) => !unsaved.has(id));
        if (!record) return undefined;
        // Millions of commands take a while to read.
        report(0);
        known.set(record.id, positionOf(record));
        takenElsewhere.delete(record.id);
        return {
          record: resumed(record),
          commands: await readCommands(transaction, record.id),
          checkpoint: await transaction.objectStore("checkpoints").get(record.id),
          ghost: await readGhost(transaction, record.id),
        };
      });
    },

    async progress(prefix) {
      const pending = [...unsaved.values()].map(({ record }) => record);
      const raised = unsavedProgress;
      const [stored = [], waiting = []] =
        (await connection.read((transaction) =>
          Promise.all([readProgress(transaction, prefix), transaction.objectStore("waiting").getAll()]),
        )) ?? [];
      const earned = [...validRecords(waitingSchema, waiting), ...pending].flatMap((run) =>
        recordsOf(run.earned),
      );
      return highest([...stored, ...[...earned, ...raised].filter(({ key }) => key.startsWith(prefix))]);
    },

    async raise(earned) {
      const records = [...unsavedProgress, ...recordsOf(earned)];
      unsavedProgress = records;
      await connection.write(
        "progress",
        (transaction) => raiseProgress(transaction, records),
        () => {
          if (unsavedProgress === records) unsavedProgress = [];
        },
      );
    },

    async topTen(list) {
      const pending = unsavedRuns(true)
        .map(({ record }) => record)
        .filter((record) => listOf(record) === list);
      const stored = (await connection.read((transaction) => readTopTen(transaction, list))) ?? [];
      return topTen([...pending, ...stored.filter(({ id }) => !pending.some((record) => record.id === id))]);
    },
  };
}
