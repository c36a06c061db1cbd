import * as v from "valibot";
import { wholeNumber } from "../engine/schemas.ts";
import { isCounted, isListed, listOf, type RunRecord, runSchema, timeSchema } from "./records.ts";

const RECENT_RUNS = 20;

const countSchema = wholeNumber(0, Number.MAX_VALUE);

/** All that the screens say of one list besides its top 10, so that they need not read its results. */
export const summarySchema = v.object({
  list: v.string(),
  /** The date of a daily challenge, or "". */
  day: v.string(),
  latest: runSchema,
  firstPlayedAt: timeSchema,
  runs: countSchema,
  listed: countSchema,
  won: countSchema,
  lost: countSchema,
  /** The fastest that any run has reached each milestone. */
  splits: runSchema.entries.splits,
  /** Oldest first. */
  recent: v.array(v.pick(runSchema, ["id", "score", "playedAt"])),
});
export type Summary = v.InferOutput<typeof summarySchema>;

export const totalsSchema = v.object({
  /** How many records the results store holds, and how many of them cannot be read. */
  records: countSchema,
  damaged: countSchema,
  games: v.record(v.string(), v.object({ runs: countSchema, points: countSchema, elapsedMs: countSchema })),
});
export type Totals = v.InferOutput<typeof totalsSchema>;

export const NO_TOTALS: Totals = { records: 0, damaged: 0, games: {} };

/** A run is counted in with 1, and out again with −1. */
export type Sign = 1 | -1;

function emptySummary(latest: RunRecord): Summary {
  const [list, day] = [listOf(latest), String(latest.category.day ?? "")];
  const counts = { runs: 0, listed: 0, won: 0, lost: 0 };
  return { list, day, latest, firstPlayedAt: latest.playedAt, ...counts, splits: [], recent: [] };
}

function fastest(best: Summary["splits"], splits: Summary["splits"]): Summary["splits"] {
  return (best.length > splits.length ? best : splits).map((_, index) => {
    const times = [best[index], splits[index]].filter((ms) => typeof ms === "number");
    return times.length > 0 ? Math.min(...times) : null;
  });
}

/**
 * A list has a summary while it has a run that counts. A run is counted out only to make way for a
 * further copy of itself, so its times and its place as the latest can stay.
 */
export function summaryWith(old: Summary | undefined, run: RunRecord, sign: Sign = 1): Summary | undefined {
  if (!isCounted(run)) return old;
  const { id, score, playedAt, outcome } = run;
  const summary = old ?? emptySummary(run);
  if (summary.runs + sign <= 0) return undefined;
  const recent = [
    ...summary.recent.filter((other) => other.id !== id),
    ...(sign > 0 ? [{ id, score, playedAt }] : []),
  ];
  return {
    ...summary,
    latest: playedAt >= summary.latest.playedAt ? run : summary.latest,
    firstPlayedAt: Math.min(summary.firstPlayedAt, playedAt),
    runs: summary.runs + sign,
    listed: summary.listed + sign * Number(isListed(run)),
    won: summary.won + sign * Number(outcome === "won"),
    lost: summary.lost + sign * Number(outcome === "lost"),
    splits: fastest(summary.splits, run.splits),
    recent: recent.sort((a, b) => a.playedAt - b.playedAt).slice(-RECENT_RUNS),
  };
}

export function totalsWith(totals: Totals, run: RunRecord, sign: Sign = 1): Totals {
  const records = totals.records + sign;
  if (!isCounted(run)) return { ...totals, records };
  const { runs = 0, points = 0, elapsedMs = 0 } = totals.games[run.game] ?? {};
  const game = {
    runs: runs + sign,
    points: points + sign * run.score,
    elapsedMs: elapsedMs + sign * run.elapsedMs,
  };
  return { ...totals, records, games: { ...totals.games, [run.game]: game } };
}
