import * as v from "valibot";
import type { Config } from "../engine/rules.ts";
import { keyedSchema, MAX_NAME_LENGTH, seedSchema, wholeNumber } from "../engine/schemas.ts";

/** Counted in characters, so that an emoji is one. */
export const nameSchema = v.custom<string>(
  (name) => typeof name === "string" && [...name].length <= MAX_NAME_LENGTH,
  `≤ ${MAX_NAME_LENGTH}`,
);

/** Milliseconds since 1970, as far as a `Date` goes. */
export const timeSchema = wholeNumber(0, 8.64e15);

/** JSON can spell an infinite number, as 1e999, but cannot write one. */
const finiteSchema = v.pipe(v.number(), v.finite("±1e308"));

const valueSchema = v.union([v.string(), finiteSchema, v.pipe(v.array(v.string()), v.readonly())]);
const listSchema = v.tuple([v.string(), v.number(), v.array(v.tuple([v.string(), valueSchema]))]);

export const configSchema = v.pipe(
  v.custom<Config>((config) => v.is(keyedSchema, config), "{…}"),
  v.record(v.string(), valueSchema),
);

const runEntries = {
  id: v.string(),
  game: v.string(),
  revision: wholeNumber(1),
  config: configSchema,
  seed: seedSchema,
  ticks: wholeNumber(0),
  commandCount: wholeNumber(0),
  category: configSchema,
  /** A `score` competes in a top 10, a `match` is won or lost, and `nothing` is never listed. */
  countsAs: v.picklist(["score", "match", "nothing"]),
  score: wholeNumber(0),
  figures: v.record(v.string(), finiteSchema),
  elapsedMs: wholeNumber(0),
  /** The play time at each of the game's milestones, or `null` at one that was not reached. */
  splits: v.array(v.nullable(wholeNumber(0))),
  /** It is `ended` if the player chose End run, and `null` while it waits or if another run cut it short. */
  outcome: v.nullable(v.picklist(["won", "lost", "ended"])),
  /** The positions from which it was continued. They tell an earlier copy of it once its commands are gone. */
  resumedAt: v.optional(v.array(v.string())),
  playedAt: timeSchema,
  name: nameSchema,
};

/** All that is kept of a run but its commands. It can be listed without the game's rules. */
export const runSchema = v.object(runEntries);
export type RunRecord = v.InferOutput<typeof runSchema>;

export const waitingSchema = v.object({
  ...runEntries,
  /** Each slot holds one unfinished run. */
  slot: v.string(),
  /** Whether Restart and Play again use the same seed. */
  seedKept: v.boolean(),
  /** What it adds to the player's progress if it ends here. */
  earned: v.optional(v.record(v.string(), wholeNumber(0))),
  /** The tab that saved it last. */
  writer: v.optional(v.string()),
});
export type WaitingRecord = v.InferOutput<typeof waitingSchema>;

/** The records that are whole. A damaged one is passed over, and stays where it is. */
export function validRecords<Output>(
  schema: v.GenericSchema<unknown, Output>,
  records: readonly unknown[],
): Output[] {
  return records.flatMap((record) => {
    const result = v.safeParse(schema, record);
    return result.success ? [result.output] : [];
  });
}

/** Where a copy of a run stands, as text to compare. */
export function positionOf({ ticks, commandCount, score }: RunRecord): string {
  return `${ticks} ${commandCount} ${score}`;
}

export function isFurther(run: RunRecord, other: RunRecord): boolean {
  return (run.ticks - other.ticks || run.commandCount - other.commandCount) > 0;
}

/** Whether a result is in the player's totals. */
export function isCounted({ countsAs, ticks }: RunRecord): boolean {
  return countsAs !== "nothing" && ticks > 0;
}

/** Whether a result competes for its top 10. */
export function isListed({ countsAs, score, outcome }: RunRecord): boolean {
  return countsAs === "score" ? score > 0 : countsAs === "match" && (outcome === "won" || outcome === "lost");
}

/** The game whose top 10 has this name. */
export function gameOfList(list: string): string | undefined {
  return /^\["([^"]+)"/.exec(list)?.[1];
}

/** What the runs of the top 10 with this name have in common. */
export function categoryOfList(list: string): Config {
  const entries = v.safeParse(v.pipe(v.string(), v.parseJson(), listSchema), list);
  return entries.success ? Object.fromEntries(entries.output[2]) : {};
}

/** Names the top 10 that a run competes in. */
export function listOf({
  game,
  revision,
  category,
}: {
  game: string;
  revision: number;
  category: Config;
}): string {
  return JSON.stringify([
    game,
    revision,
    Object.keys(category)
      .sort()
      .map((key) => [key, category[key]]),
  ]);
}

// A slot holds one waiting run. An imported run whose slot is taken waits in a spare one: `snake-2`, `snake-3`.

/** A race has a slot of its own, so that a friend's link never ends the player's own run. */
export const RACE_SLOT = "challenge";

export function mainSlot(slot: string): string {
  return slot.replace(/-\d+$/, "");
}

export function isSpare(slot: string): boolean {
  return slot !== mainSlot(slot);
}

export function freeSlot(main: string, isTaken: (slot: string) => boolean): string {
  let slot = main;
  for (let number = 2; isTaken(slot); number++) slot = `${main}-${number}`;
  return slot;
}
