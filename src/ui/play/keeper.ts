import { type Checkpoint, takeCheckpoint } from "../../engine/checkpoint.ts";
import type { Config } from "../../engine/rules.ts";
import { type Signal, signal } from "../../kit/signal.ts";
import { listOf, type WaitingRecord } from "../../storage/records.ts";
import type { App } from "../app.ts";
import { LAST_LIST, NAME } from "../preferences.ts";
import type { KeptRun } from "./launch.ts";

/** Resuming replays at most this many steps. */
const CHECKPOINT_TICKS = 2000;

export interface Result {
  /** `null` outside the top 10. */
  readonly rank: number | null;
  /** Whether it beat every earlier score, and did not merely equal one. */
  readonly isRecord: boolean;
}

/** Keeps one run in storage. */
export interface Keeper {
  /** The list that the run is now in, and its best score. */
  readonly list: Signal<string>;
  readonly best: Signal<number>;
  save(): void;
  /** Lists the run. */
  end(): Promise<Result>;
}

function categoryOf({ game, run, day }: KeptRun): Config {
  return { ...game.category(run.state), ...(day && { day }) };
}

function recordOf(kept: KeptRun, name: string): WaitingRecord {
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
    outcome: state.outcome,
    playedAt: Date.now(),
    name: name.trim(),
  };
}

/** `onTaken` is called if another tab turns out to have played this run further. */
export function createKeeper({ runs, settings }: App, kept: KeptRun, onTaken: () => void): Keeper {
  const { run } = kept;
  const best = signal(0);
  let checkpointTick = 0;

  const listNow = (): string =>
    listOf({ game: run.rules.game, revision: run.revision, category: categoryOf(kept) });
  const list = signal(listNow());
  let bestReadFor = "";

  async function readBest(): Promise<void> {
    best.set((await runs.topTen(list.get()))[0]?.score ?? 0);
  }

  function dueCheckpoint(): Checkpoint | undefined {
    if (run.state.tick < checkpointTick + CHECKPOINT_TICKS) return undefined;
    checkpointTick = run.state.tick;
    return takeCheckpoint(run, RULES_DIGEST, structuredClone);
  }

  async function store(ended: boolean): Promise<void> {
    const record = recordOf(kept, settings.get(NAME));
    const saving = runs.save(
      {
        record,
        commands: run.commands,
        ghost: kept.ghost?.file,
        checkpoint: ended ? undefined : dueCheckpoint(),
      },
      ended,
    );
    list.set(listNow());
    if (kept.countsAs !== "nothing" && settings.get(LAST_LIST) !== list.get())
      settings.set(LAST_LIST, list.get());
    if (!(await saving)) return onTaken();
    // After the save, since the first one lists the run that this one replaces.
    if (bestReadFor !== list.get()) void readBest();
    bestReadFor = list.get();
  }

  void readBest();
  return {
    list,
    best,
    save: () => void store(false),
    async end() {
      await store(true);
      const top = await runs.topTen(list.get());
      const rank = top.findIndex(({ id }) => id === kept.id) + 1 || null;
      return { rank, isRecord: rank === 1 && run.state.score > (top[1]?.score ?? 0) };
    },
  };
}
