import { type Checkpoint, takeCheckpoint } from "../../engine/checkpoint.ts";
import { type Signal, signal } from "../../kit/signal.ts";
import { listOf, type WaitingRecord } from "../../storage/records.ts";
import type { App } from "../app.ts";
import { LAST_LIST, NAME } from "../preferences.ts";
import type { KeptRun } from "./launch.ts";

/** Resuming replays at most this many steps. */
const CHECKPOINT_TICKS = 2000;

/** Keeps one run in storage. */
export interface Keeper {
  /** The best score of the list that the run is now in. */
  readonly best: Signal<number>;
  save(): void;
  /** Lists the run, and gives its rank if it made the top 10. */
  end(): Promise<number | null>;
}

function recordOf({ id, slot, seedKept, game, run }: KeptRun, name: string): WaitingRecord {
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
    category: game.category(state),
    countsAs: "score",
    splits: [],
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
  const { run, game } = kept;
  const best = signal(0);
  let list = "";
  let checkpointTick = 0;

  function followList(): void {
    const now = listOf({ game: run.rules.game, revision: run.revision, category: game.category(run.state) });
    if (now === list) return;
    list = now;
    void runs.topTen(list).then(([top]) => best.set(top?.score ?? 0));
  }

  function dueCheckpoint(): Checkpoint | undefined {
    if (run.state.tick < checkpointTick + CHECKPOINT_TICKS) return undefined;
    checkpointTick = run.state.tick;
    return takeCheckpoint(run, RULES_DIGEST, structuredClone);
  }

  async function store(ended: boolean): Promise<void> {
    const record = recordOf(kept, settings.get(NAME));
    const saving = runs.save(
      { record, commands: run.commands, checkpoint: ended ? undefined : dueCheckpoint() },
      ended,
    );
    followList();
    if (settings.get(LAST_LIST) !== list) settings.set(LAST_LIST, list);
    if (!(await saving)) onTaken();
  }

  followList();
  return {
    best,
    save: () => void store(false),
    async end() {
      await store(true);
      return (await runs.topTen(list)).findIndex(({ id }) => id === kept.id) + 1 || null;
    },
  };
}
