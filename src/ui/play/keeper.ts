import { type Checkpoint, takeCheckpoint } from "../../engine/checkpoint.ts";
import { type Signal, signal } from "../../kit/signal.ts";
import { readBestSplits } from "../../storage/history.ts";
import { positionOf, type RunRecord, type WaitingRecord } from "../../storage/records.ts";
import type { App } from "../app.ts";
import { LAST_LIST, NAME } from "../preferences.ts";
import { categoryOf, earnedBy, type KeptRun, listOfRun } from "./launch.ts";

/** Resuming replays at most this many steps. */
const CHECKPOINT_TICKS = 2000;

export interface Result {
  /** `null` outside the top 10, or alone in it without a move made. */
  readonly rank: number | null;
  /** A `record` beat every earlier score, and did not merely equal one. A `first` had none to beat. */
  readonly standing: "record" | "first" | null;
}

/** Keeps one run in storage. */
export interface Keeper {
  /** The list that the run is now in, with its best score and times before this run. */
  readonly list: Signal<string>;
  readonly best: Signal<number>;
  readonly bestSplits: Signal<RunRecord["splits"]>;
  save(): void;
  /** Notes that the run goes on from a pause, in which another tab may have exported it. */
  resume(): void;
  /** Lists the run. It is `finished` if it gets a result, and not if a restart cuts it short. */
  end(finished: boolean): Promise<Result>;
}

function recordOf(kept: KeptRun, name: string, finished: boolean): WaitingRecord {
  const { id, slot, seedKept, countsAs, game, run } = kept;
  const { rules, config, seed, revision, commands, state } = run;
  const figures = game.figures(config).flatMap(({ key, listed }) => (listed ? [[key, listed(state)]] : []));
  return {
    id,
    slot,
    seedKept,
    game: rules.game,
    revision,
    config,
    seed,
    ticks: state.tick,
    commandCount: commands.length,
    category: categoryOf(kept),
    countsAs,
    splits: game.splits?.(state).map(({ ms }) => ms && Math.round(ms)) ?? [],
    score: state.score,
    figures: Object.fromEntries(figures),
    elapsedMs: Math.round(state.elapsedMs),
    outcome: state.outcome ?? (finished ? "ended" : null),
    earned: earnedBy(kept),
    playedAt: Date.now(),
    name: name.trim(),
  };
}

/** `onTaken` is called if another tab turns out to have played this run further. */
export function createKeeper(
  { connection, runs, settings }: App,
  kept: KeptRun,
  onTaken: () => void,
): Keeper {
  const { run } = kept;
  const best = signal(0);
  const bestSplits = signal<RunRecord["splits"]>([]);
  const resumedAt = new Set(kept.resumedAt);
  let checkpointTick = 0;

  const list = signal(listOfRun(kept));
  let bestReadFor = "";

  async function readBest(): Promise<void> {
    const [[top], splits] = await Promise.all([
      runs.topTen(list.get()),
      readBestSplits(connection, list.get()),
    ]);
    best.set(top?.score ?? 0);
    bestSplits.set(splits);
  }

  function dueCheckpoint(): Checkpoint | undefined {
    if (run.state.tick < checkpointTick + CHECKPOINT_TICKS) return undefined;
    checkpointTick = run.state.tick;
    return takeCheckpoint(run, RULES_DIGEST, structuredClone);
  }

  async function store(ended: boolean, finished = false): Promise<void> {
    const record = {
      ...recordOf(kept, settings.get(NAME), finished),
      ...(resumedAt.size > 0 && { resumedAt: [...resumedAt] }),
    };
    const saving = runs.save(
      {
        record,
        commands: run.commands,
        ghost: kept.ghost?.file,
        checkpoint: ended ? undefined : dueCheckpoint(),
      },
      ended,
    );
    list.set(listOfRun(kept));
    if (kept.countsAs !== "nothing" && settings.get(LAST_LIST) !== list.get())
      settings.set(LAST_LIST, list.get());
    if (!(await saving)) return onTaken();
    // After the save, since the first one lists the run that this one replaces.
    if (!ended && bestReadFor !== list.get()) void readBest();
    bestReadFor = list.get();
  }

  void readBest();
  return {
    list,
    best,
    bestSplits,
    save: () => void store(false),
    resume: () => run.state.tick > 0 && resumedAt.add(positionOf(recordOf(kept, "", false))),
    async end(finished) {
      await store(true, finished);
      const top = await runs.topTen(list.get());
      const rank = top.findIndex(({ id }) => id === kept.id) + 1 || null;
      // With the earlier scores out of reach, any claim could be wrong.
      if (connection.unreadable() || kept.countsAs !== "score") return { rank: null, standing: null };
      const [, second] = top;
      if (rank === 1 && !second) return { rank: run.commands.length > 0 ? rank : null, standing: "first" };
      return { rank, standing: rank === 1 && second && run.state.score > second.score ? "record" : null };
    },
  };
}
