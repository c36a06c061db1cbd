import * as v from "valibot";
import { BadInput, parse } from "../engine/bad-input.ts";
import { type FileFormat, openJsonFile } from "../engine/json-file.ts";
import { readReplayFile } from "../engine/replay-file.ts";
import { checkReplay } from "../engine/replay-parts.ts";
import type { Rules } from "../engine/rules.ts";
import { listSchema } from "../engine/schemas.ts";
import { fromBase64, toBase64 } from "../kit/base64.ts";
import { pictureSchema } from "./pictures.ts";
import { type RunRecord, runSchema, waitingSchema } from "./records.ts";
import { settingSchema } from "./settings.ts";

export const BACKUP_FILE: FileFormat = {
  format: "pocket-arcade-backup",
  version: 1,
  noun: { en: "backup", zh: "备份" },
  maxBytes: 100_000_000,
};

/** A waiting run, without the tab that saved it. */
export const portableSchema = v.omit(waitingSchema, ["writer"]);

const bytesSchema = v.pipe(
  v.custom<string>(
    (text) =>
      typeof text === "string" &&
      text.length % 4 === 0 &&
      /^[\w+/]*={0,2}$/.test(text) &&
      !text.includes("_"),
    "base64",
  ),
  v.transform((text) => fromBase64(text).buffer),
);

const backupSchema = v.object({
  settings: v.array(settingSchema),
  pictures: v.array(v.object({ ...pictureSchema.entries, bytes: bytesSchema })),
  /** A result that has left its top 10 has no commands. */
  results: v.array(v.object({ ...runSchema.entries, commands: v.optional(listSchema) })),
  waiting: v.array(
    v.object({
      ...portableSchema.entries,
      commands: listSchema,
      ghost: v.optional(v.string()),
    }),
  ),
});

export type Backup = v.InferOutput<typeof backupSchema>;

/** Throws a `BadInput` unless the run is one that its game can play. */
export function checkRun(
  run: RunRecord & { commands?: readonly unknown[] | undefined },
  games: readonly Rules[],
): void {
  checkReplay(games, { ...run, commands: run.commands ?? [] });
  if (run.commands && run.commands.length !== run.commandCount) {
    throw new BadInput({ en: "some of a run’s commands are missing", zh: "某一局的指令不完整" });
  }
}

export function readBackupFile(text: string, games: readonly Rules[]): Backup {
  const backup = parse(backupSchema, openJsonFile(text, BACKUP_FILE), "backup");
  for (const run of [...backup.results, ...backup.waiting]) checkRun(run, games);
  for (const { ghost } of backup.waiting) if (ghost !== undefined) readReplayFile(ghost, games);
  return backup;
}

export function writeBackupFile(backup: Backup): string {
  const { format, version } = BACKUP_FILE;
  const pictures = backup.pictures.map((picture) => ({
    ...picture,
    bytes: toBase64(new Uint8Array(picture.bytes)),
  }));
  return JSON.stringify({ format, version, ...backup, pictures });
}
