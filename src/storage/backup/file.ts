import * as v from "valibot";
import { BadInput, parse } from "../../engine/bad-input.ts";
import { type FileFormat, openJsonFile } from "../../engine/json-file.ts";
import { checkingReplayFile } from "../../engine/replay-file.ts";
import { checkingReplay } from "../../engine/replay-parts.ts";
import type { Rules } from "../../engine/rules.ts";
import { listSchema, oneOf } from "../../engine/schemas.ts";
import { standingAt, type Work } from "../../engine/work.ts";
import { fromBase64, toBase64 } from "../../platform/base64.ts";
import { batchesOf } from "../batches.ts";
import { type PictureRecord, pictureSchema } from "../pictures.ts";
import { type ProgressRecord, progressSchema, recordsOf } from "../progress.ts";
import { runSchema, waitingSchema } from "../records.ts";
import { type SettingRecord, settingSchema } from "../settings.ts";
import { earnedInVersion1, settingInVersion2 } from "../version-1.ts";

export const BACKUP_FILE: FileFormat = {
  format: "pocket-arcade-backup",
  version: 2,
  kind: "backup",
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
const filedPictureSchema = v.object({ ...pictureSchema.entries, bytes: bytesSchema });
/** A result that has left its top 10 has no commands. */
const filedResultSchema = v.object({ ...runSchema.entries, commands: v.optional(listSchema) });
const filedWaitingSchema = v.object({
  ...portableSchema.entries,
  commands: listSchema,
  ghost: v.optional(v.string()),
});

export type FiledResult = v.InferOutput<typeof filedResultSchema>;
export type FiledWaiting = v.InferOutput<typeof filedWaitingSchema>;

const DEVICES = ["touch", "desktop"] as const;
export type Device = (typeof DEVICES)[number];

export interface Backup {
  /** The kind of device that made it, if that is known. */
  readonly device?: Device | undefined;
  readonly settings: readonly SettingRecord[];
  readonly pictures: readonly PictureRecord[];
  readonly progress: readonly ProgressRecord[];
  readonly results: readonly FiledResult[];
  readonly waiting: readonly FiledWaiting[];
}

/** The lists' entries are checked one by one, so that the page stays alive. */
const outlineSchema = v.object({
  version: v.number(),
  device: v.optional(oneOf(DEVICES)),
  settings: listSchema,
  pictures: listSchema,
  progress: v.optional(listSchema, []),
  results: listSchema,
  waiting: listSchema,
});

/** Returns a check that throws a `BadInput` unless a run is one that its game can play. */
export function runChecker(games: readonly Rules[]): (run: FiledResult) => Work<void> {
  /** The longest run of each set-up that has passed. Most results have no commands, and share a few set-ups. */
  const passed = new Map<string, number>();
  return function* (run) {
    const { game, revision, config, ticks, commands } = run;
    const setup = JSON.stringify([game, revision, config]);
    const longest = passed.get(setup) ?? -1;
    if (!commands && ticks <= longest) return;
    yield* checkingReplay(games, { ...run, commands: commands ?? [] });
    if (commands && commands.length !== run.commandCount) {
      throw new BadInput("error.missingCommands");
    }
    passed.set(setup, Math.max(longest, ticks));
  };
}

function* fromVersion1(backup: Backup): Work<Backup> {
  const progress: ProgressRecord[] = [];
  for (const run of backup.results) {
    progress.push(...recordsOf(earnedInVersion1(run)));
    yield 1;
  }
  const waiting = backup.waiting.map((run) => ({ ...run, earned: earnedInVersion1(run) }));
  // Only a touch screen shows the hint, so only a touch screen notes that it has.
  const device = backup.settings.some(({ key }) => key.startsWith("hinted:")) ? "touch" : undefined;
  return { ...backup, device, settings: backup.settings.map(settingInVersion2), progress, waiting };
}

export function* readingBackupFile(text: string, games: readonly Rules[]): Work<Backup> {
  const file = parse(outlineSchema, openJsonFile(text, BACKUP_FILE), "backup");
  const checkRun = runChecker(games);
  let [read, count] = [0, 0];
  for (const list of Object.values(file)) if (Array.isArray(list)) count += list.length;

  function* entriesOf<Entry>(
    list: Exclude<keyof Backup, "device">,
    schema: v.GenericSchema<unknown, Entry>,
    check?: (entry: Entry) => Work<unknown>,
  ): Work<Entry[]> {
    const entries: Entry[] = [];
    for (const [index, unchecked] of file[list].entries()) {
      yield read++ / count;
      const entry = parse(schema, unchecked, `${list}.${index}`, `${list}.${index}.`);
      if (check) yield* standingAt(read / count, check(entry));
      entries.push(entry);
    }
    return entries;
  }

  const backup: Backup = {
    device: file.device,
    settings: yield* entriesOf("settings", settingSchema),
    pictures: yield* entriesOf("pictures", filedPictureSchema),
    progress: yield* entriesOf("progress", progressSchema),
    results: yield* entriesOf("results", filedResultSchema, checkRun),
    waiting: yield* entriesOf("waiting", filedWaitingSchema, function* (run) {
      yield* checkRun(run);
      if (run.ghost !== undefined) yield* checkingReplayFile(run.ghost, games);
    }),
  };
  return file.version === 1 ? yield* fromVersion1(backup) : backup;
}

/** The file's text is gathered into blobs of about this many characters, each a short task to encode. */
const PIECE_LENGTH = 500_000;
const COMMANDS_AT_A_TIME = 5000;

function* runText({ commands, ...record }: FiledResult): Generator<string> {
  if (!commands) return yield JSON.stringify(record);
  yield `${JSON.stringify(record).slice(0, -1)},"commands":[`;
  let comma = "";
  for (const batch of batchesOf(commands, COMMANDS_AT_A_TIME)) {
    yield comma + JSON.stringify(batch).slice(1, -1);
    comma = ",";
  }
  yield "]}";
}

export function* writingBackupFile({ results, waiting, ...rest }: Backup): Work<Blob> {
  const { format, version } = BACKUP_FILE;
  const pictures = rest.pictures.map((picture) => ({
    ...picture,
    bytes: toBase64(new Uint8Array(picture.bytes)),
  }));
  const pieces: Blob[] = [];
  let text = JSON.stringify({ format, version, ...rest, pictures }).slice(0, -1);
  let written = 0;
  for (const [name, runs] of Object.entries({ results, waiting })) {
    text += `,"${name}":[`;
    for (const [index, run] of runs.entries()) {
      if (index > 0) text += ",";
      for (const part of runText(run)) {
        yield written / (results.length + waiting.length);
        text += part;
        if (text.length < PIECE_LENGTH) continue;
        pieces.push(new Blob([text]));
        text = "";
      }
      written += 1;
    }
    text += "]";
  }
  return new Blob([...pieces, text, "}"]);
}
