import * as v from "valibot";
import { passes, tooLarge } from "../engine/bad-input.ts";
import { readReplayFile } from "../engine/replay-file.ts";
import type { Rules } from "../engine/rules.ts";
import { BACKUP_FILE, type Backup, checkRun, writeBackupFile } from "./backup-file.ts";
import { runSchema } from "./records.ts";

type Result = Backup["results"][number];

export interface Export {
  readonly text: string;
  /** How many replays were left out to keep the file within its limit. */
  readonly replaysLeftOut: number;
}

const withoutReplay = (run: Result): Result => v.parse(runSchema, run);
const bytesOf = (text: string): number => new Blob([text]).size;

/** An import takes all of a file or none, so one damaged run must not go into it. Its score can. */
function soundPart(backup: Backup, games: readonly Rules[]): Backup {
  const plays = (run: Result): boolean => passes(() => checkRun(run, games));
  const salvage = (run: Result): Result[] => [withoutReplay(run)].filter(plays);
  const results = backup.results.flatMap((run) => (plays(run) ? [run] : salvage(run)));
  const waiting: Backup["waiting"] = [];
  for (const { ghost, ...run } of backup.waiting) {
    if (!plays(run)) results.push(...salvage(run));
    else waiting.push(ghost && passes(() => readReplayFile(ghost, games)) ? { ...run, ghost } : run);
  }
  return { ...backup, results, waiting };
}

/** Writes a file that an import will accept. If it would be too large, the longest replays stay out. */
export function exportOf(
  backup: Backup,
  games: readonly Rules[],
  maxBytes: number = BACKUP_FILE.maxBytes,
): Export {
  const sound = soundPart(backup, games);
  const text = writeBackupFile(sound);
  let excess = bytesOf(text) - maxBytes;
  if (excess <= 0) return { text, replaysLeftOut: 0 };
  const leftOut = new Set<Result>();
  for (const run of sound.results
    .filter(({ commands }) => commands?.length)
    .sort((a, b) => b.commandCount - a.commandCount)) {
    if (excess <= 0) break;
    excess -= JSON.stringify(run.commands).length;
    leftOut.add(run);
  }
  if (excess > 0) throw tooLarge(BACKUP_FILE.noun, `${maxBytes / 1e6} MB`);
  const results = sound.results.map((run) => (leftOut.has(run) ? withoutReplay(run) : run));
  return { text: writeBackupFile({ ...sound, results }), replaysLeftOut: leftOut.size };
}
