import { appendCommands, readCommands } from "./commands.ts";
import type { Connection } from "./connection.ts";
import type { Reading, Writing } from "./database.ts";
import { listOf, newId, type RunRecord, type WaitingRecord, waitingSchema, whole } from "./records.ts";
import { addResult, readTopTen, topTen } from "./results.ts";

export interface SavedRun {
  readonly record: WaitingRecord;
  /** At least `record.commandCount` of them. */
  readonly commands: readonly unknown[];
  /** A cache that spares replaying a long run from its start. */
  readonly checkpoint?: unknown;
  /** The replay file that the run races against. */
  readonly ghost?: string | undefined;
}

export interface Runs {
  /** The unfinished run of every slot that has one, without their commands. */
  waiting(): Promise<WaitingRecord[]>;
  load(slot: string): Promise<SavedRun | undefined>;
  /**
   * Keeps a run waiting in its slot, or lists it if it has `ended`. Any other run in that slot is
   * listed with the score it had. Returns false if another tab has taken this run further.
   */
  save(run: SavedRun, ended: boolean): Promise<boolean>;
  topTen(list: string): Promise<RunRecord[]>;
  /** Ended runs that storage has yet to take. */
  unsavedResults(): SavedRun[];
}

function progressOf({ ticks, commandCount }: RunRecord): string {
  return `${ticks} ${commandCount}`;
}

export async function readSlot(transaction: Reading, slot: string): Promise<WaitingRecord[]> {
  return whole(waitingSchema, await transaction.objectStore("waiting").index("slot").getAll(slot));
}

export async function readGhost(transaction: Reading, run: string): Promise<string | undefined> {
  const ghost = await transaction.objectStore("ghosts").get(run);
  return typeof ghost === "string" ? ghost : undefined;
}

export function createRuns(connection: Connection): Runs {
  const tab = newId();
  /** What storage has yet to take. Reads include it, so that broken storage costs nothing until a reload. */
  const unsaved = new Map<string, SavedRun & { readonly ended: boolean }>();
  /** How far each run had come when this tab last read or wrote it. */
  const known = new Map<string, string>();
  const takenElsewhere = new Set<string>();

  const unsavedIn = (slot: string): SavedRun | undefined =>
    [...unsaved.values()].find(({ record, ended }) => record.slot === slot && !ended);
  const unsavedResults = (): SavedRun[] => [...unsaved.values()].filter(({ ended }) => ended);

  async function write(
    transaction: Writing,
    { record, commands, checkpoint, ghost }: SavedRun,
    ended: boolean,
  ): Promise<void> {
    const { id } = record;
    const inSlot = await readSlot(transaction, record.slot);
    const stored = inSlot.find((other) => other.id === id);
    const taken = stored
      ? stored.writer !== tab && progressOf(stored) !== known.get(id)
      : (await transaction.objectStore("results").count(id)) > 0;
    if (taken) {
      takenElsewhere.add(id);
      return;
    }
    for (const other of inSlot) if (other !== stored) await addResult(transaction, other);
    await Promise.all([
      appendCommands(transaction, id, commands, stored?.commandCount ?? 0, record.commandCount),
      ghost && !stored && transaction.objectStore("ghosts").put(ghost, id),
      checkpoint && transaction.objectStore("checkpoints").put(checkpoint, id),
      ended
        ? addResult(transaction, record)
        : transaction.objectStore("waiting").put({ ...record, writer: tab }),
    ]);
  }

  async function save(run: SavedRun, ended: boolean): Promise<boolean> {
    const { id, slot } = run.record;
    const replaced = unsavedIn(slot);
    if (replaced && replaced.record.id !== id) void save(replaced, true);
    const entry = { ...run, ended };
    unsaved.set(id, entry);
    await connection.write(
      `run ${id}`,
      (transaction) => write(transaction, run, ended),
      () => {
        if (unsaved.get(id) === entry) unsaved.delete(id);
        if (ended) known.delete(id);
        else if (!takenElsewhere.has(id)) known.set(id, progressOf(run.record));
      },
    );
    return !takenElsewhere.delete(id);
  }

  return {
    save,
    unsavedResults,

    async waiting() {
      const stored = await connection.read((transaction) => transaction.objectStore("waiting").getAll());
      const pending = [...unsaved.values()].filter(({ ended }) => !ended).map(({ record }) => record);
      const current = whole(waitingSchema, stored ?? []).filter(
        ({ id, slot }) => !unsaved.has(id) && !unsavedIn(slot),
      );
      return [...pending, ...current];
    },

    async load(slot) {
      return (
        unsavedIn(slot) ??
        connection.read(async (transaction) => {
          const record = (await readSlot(transaction, slot)).find(({ id }) => !unsaved.has(id));
          if (!record) return undefined;
          known.set(record.id, progressOf(record));
          takenElsewhere.delete(record.id);
          const commands = await readCommands(transaction, record.id);
          return {
            record,
            commands,
            checkpoint: await transaction.objectStore("checkpoints").get(record.id),
          };
        })
      );
    },

    async topTen(list) {
      const pending = unsavedResults()
        .map(({ record }) => record)
        .filter((record) => listOf(record) === list);
      const stored = (await connection.read((transaction) => readTopTen(transaction, list))) ?? [];
      return topTen([...pending, ...stored.filter(({ id }) => !pending.some((record) => record.id === id))]);
    },
  };
}
