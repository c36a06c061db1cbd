import * as v from "valibot";
import { type Job, stageOf } from "../../platform/job.ts";
import { batchesOf, resultBatches, yieldToPage } from "../batches.ts";
import { deleteCommands, replaceCommands } from "../commands.ts";
import type { Reading, Writing } from "../database.ts";
import {
  freeSlot,
  isCounted,
  isSpare,
  listOf,
  mainSlot,
  positionOf,
  runSchema,
  validRecords,
  waitingSchema,
} from "../records.ts";
import { addResults, endRun, removeResults, removeWaiting } from "../results.ts";
import { readGhost } from "../runs.ts";
import { type Copy, covers, forkId, isWaiting, originalId } from "./copies.ts";
import type { Backup, FiledResult, FiledWaiting } from "./file.ts";
import { withCommands } from "./gather.ts";

/** What an import did to the player's runs. */
export interface RunsMerged {
  /** Runs that were not here, or that went another way here. */
  added: number;
  /** Runs that were here, and had been played further in the backup. */
  advanced: number;
  /** Of those, the ones that were waiting here and had been finished there. */
  ended: number;
  /** Runs that came in and are waiting, and of those the ones in a spare slot. */
  waiting: number;
  spare: number;
}

/** The copies of one run: those that are stored, and those that are to be. */
interface Copies {
  stored: Copy[];
  incoming: Copy[];
}

function groupOf(groups: Map<string, Copies>, copy: Copy): Copies {
  const id = originalId(copy);
  const group = groups.get(id) ?? { stored: [], incoming: [] };
  groups.set(id, group);
  return group;
}

async function readCopies(transaction: Reading, { report }: Job): Promise<Map<string, Copies>> {
  const groups = new Map<string, Copies>();
  for await (const batch of resultBatches(transaction, report)) {
    for (const run of validRecords(runSchema, batch)) groupOf(groups, run).stored.push(run);
  }
  for (const record of validRecords(waitingSchema, await transaction.objectStore("waiting").getAll())) {
    const waiting = {
      ...(await withCommands(transaction, record)),
      ghost: await readGhost(transaction, record.id),
    };
    groupOf(groups, record).stored.push(waiting);
  }
  return groups;
}

async function remove(transaction: Writing, copy: Copy): Promise<void> {
  if (!isWaiting(copy)) return removeResults(transaction, listOf(copy), [copy]);
  await Promise.all([removeWaiting(transaction, copy.id), deleteCommands(transaction, copy.id)]);
}

/** Tells the copies that a backup has brought before without reading their commands. */
function isSameSave(one: Copy, other: Copy): boolean {
  return (
    one.playedAt === other.playedAt && positionOf(one) === positionOf(other) && one.outcome === other.outcome
  );
}

/**
 * What a waiting run becomes when the backup has a further copy. One that was only cut short there waits on
 * here, from that point if its commands came along. If they did not, the run stays as it is.
 */
function inPlaceOf(waiting: FiledWaiting, further: Copy): Copy | undefined {
  const { commands, outcome } = further;
  if (outcome !== null) return further;
  return commands && { ...waiting, ...further, commands, slot: waiting.slot };
}

/** Adds a copy to those that are to be stored, unless one covers it, and removes any that it covers. */
async function admit(transaction: Writing, group: Copies, offered: Copy, merged: RunsMerged): Promise<void> {
  if (group.stored.some((own) => isSameSave(own, offered))) return;
  group.stored = await Promise.all(
    group.stored.map((own) => (own.commands ? own : withCommands(transaction, own))),
  );
  const known = [...group.stored, ...group.incoming];
  if (known.some((own) => covers(own, offered))) return;
  const covered = known.filter((own) => covers(offered, own));
  const waited = covered.find(isWaiting);
  const copy = waited ? inPlaceOf(waited, offered) : offered;
  if (!copy) return;
  for (const own of covered) if (group.stored.includes(own)) await remove(transaction, own);
  group.stored = group.stored.filter((own) => !covered.includes(own));
  group.incoming = group.incoming.filter((own) => !covered.includes(own));

  const id = covered[0]?.id ?? (known.some((own) => own.id === copy.id) ? forkId(copy) : copy.id);
  group.incoming.push({ ...copy, id });
  if (covered.length > 0) merged.advanced += 1;
  else if (isCounted(copy)) merged.added += 1;
  if (waited && !isWaiting(copy)) merged.ended += 1;
}

/** A run that has not taken a step gives way to one that has. Any other stays, and this one waits beside it. */
async function storeWaiting(transaction: Writing, run: FiledWaiting, merged: RunsMerged): Promise<void> {
  const others = validRecords(waitingSchema, await transaction.objectStore("waiting").getAll());
  const occupant = others.find(({ slot }) => slot === run.slot);
  if (occupant && run.ticks === 0) return;
  const unplayed = occupant?.ticks === 0;
  if (unplayed) await endRun(transaction, occupant);
  const isTaken = (slot: string): boolean => others.some((other) => other.slot === slot);
  const slot = occupant && !unplayed ? freeSlot(mainSlot(run.slot), isTaken) : run.slot;
  await transaction.objectStore("waiting").put(v.parse(waitingSchema, { ...run, slot }));
  await replaceCommands(transaction, run.id, run.commands);
  if (run.ghost) await transaction.objectStore("ghosts").put(run.ghost, run.id);
  if (!isCounted(run)) return;
  merged.waiting += 1;
  if (isSpare(slot)) merged.spare += 1;
}

async function storeResults(
  transaction: Writing,
  runs: readonly FiledResult[],
  { report }: Job,
): Promise<void> {
  const lists = new Map<string, FiledResult[]>();
  for (const batch of batchesOf(runs)) {
    for (const run of batch) {
      const list = listOf(run);
      if (!lists.get(list)?.push(run)) lists.set(list, [run]);
    }
    await yieldToPage(transaction);
  }
  let stored = 0;
  for (const [list, added] of lists) {
    const top = await addResults(transaction, list, added, (count) => {
      stored += count;
      report(stored / runs.length);
    });
    for (const { id, commands } of added) {
      if (commands && top.includes(id)) await replaceCommands(transaction, id, commands);
    }
  }
}

/** Brings in a backup's runs. It drops no way that one went, and ends none that the player has not finished. */
export async function mergeRuns(transaction: Writing, backup: Backup, job: Job): Promise<RunsMerged> {
  const merged: RunsMerged = { added: 0, advanced: 0, ended: 0, waiting: 0, spare: 0 };
  const waitingHere = new Set(await transaction.objectStore("waiting").getAllKeys());
  const groups = await readCopies(transaction, stageOf(job, 0, 0.15));
  for (const batch of batchesOf([...backup.results, ...backup.waiting])) {
    for (const copy of batch) await admit(transaction, groupOf(groups, copy), copy, merged);
    await yieldToPage(transaction);
    job.report(0.15);
  }
  const incoming = [...groups.values()].flatMap((group) => group.incoming);
  await storeResults(
    transaction,
    incoming.filter((copy) => !isWaiting(copy)),
    stageOf(job, 0.15, 1),
  );
  // A run that was waiting here has the first claim to its slot.
  const wasHere = ({ id }: Copy): number => Number(waitingHere.has(id));
  for (const run of incoming.filter(isWaiting).sort((a, b) => wasHere(b) - wasHere(a)))
    await storeWaiting(transaction, run, merged);
  return merged;
}
