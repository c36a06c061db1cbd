import { type Checkpoint, takeCheckpoint } from "../../engine/checkpoint.ts";
import type { Config } from "../../engine/rules.ts";
import { type Signal, signal } from "../../kit/signal.ts";
import { listOf, type WaitingRecord } from "../../storage/records.ts";
import type { App } from "../app.ts";
import { LAST_LIST, NAME } from "../preferences.ts";
import type { KeptRun } from "./launch.ts";

/** Resuming replays at most this many steps. */
const CHECKPOINT_TICKS = 2000;

/** Keeps one run in storage. */
export interface Keeper {
  /** The list that the run is now in, and its best score. */
  readonly list: Signal<string>;
  readonly best: Signal<number>;
  save(): void;
  /** Lists the run, and gives its rank if it made the top 10. */
  end(): Promise<number | null>;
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
    splits: game.splits?.(state).map(({ ms }) => ms) ?? [],
    score: state.score,
    figures: Object.fromEntries(figures),
    elapsedMs: state.elapsedMs,
    outcome: state.outcome,
    playedAt: Date.now(),
    name: name.trim(),
  };
}

/** `onTaken` is called if another tab turns out to have played this run further. */
export function createKeeper({ runs, settings }: App, kept: KeptRun, onTaken: () => void): Keeper {
  const { run } = kept;
  const best = signal(0);
  const list = signal("");
  let checkpointTick = 0;

  function followList(): void {
    const now = listOf({ game: run.rules.game, revision: run.revision, category: categoryOf(kept) });
    if (now === list.get()) return;
    list.set(now);
    void runs.topTen(now).then(([top]) => best.set(top?.score ?? 0));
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
    followList();
    if (kept.countsAs !== "nothing" && settings.get(LAST_LIST) !== list.get())
      settings.set(LAST_LIST, list.get());
    if (!(await saving)) onTaken();
  }

  followList();
  return {
    list,
    best,
    save: () => void store(false),
    async end() {
      await store(true);
      return (await runs.topTen(list.get())).findIndex(({ id }) => id === kept.id) + 1 || null;
    },
  };
}
