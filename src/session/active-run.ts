import type { Position, Replay } from "../engine/playback.ts";
import type { Config } from "../engine/rules.ts";
import { giveCommand, type Run, startRun } from "../engine/run.ts";
import type { Sender } from "../engine/sender.ts";
import { type Attempt, type Daily, dayOfChallenge, recentDayOf, today } from "../game/daily.ts";
import type { Action, Earned, Game, Shortcut } from "../game/game.ts";
import type { Levels } from "../game/levels.ts";
import { newId, newSeed } from "../platform/device.ts";
import { listOf, RACE_SLOT, type RunRecord } from "../storage/records.ts";
import type { Tally } from "./tally.ts";

/** A replay that a run races against. */
export interface Ghost {
  readonly replay: Replay;
  readonly score: number;
  /** The player's own run has none. */
  readonly sender: Sender | undefined;
  /** As a replay file, which is how it is stored. */
  readonly file: string;
  /** How far it has come, in a race that is being continued. */
  readonly position?: Position;
}

export type RunKind =
  /** With `seedKept`, Restart and Play again use the same seed. */
  | { readonly type: "free"; readonly seedKept: boolean }
  /** It `isLate` if it was begun after its day was over. */
  | { readonly type: "daily"; readonly day: string; readonly isLate: boolean }
  /** It has a `day` if the ghost's run is that day's challenge. */
  | { readonly type: "race"; readonly ghost: Ghost; readonly day: string | undefined }
  | { readonly type: "level" }
  /** It is never listed, and earns nothing. */
  | { readonly type: "trial" };

/** A run in the player's hands, with what the app keeps beside it. */
export interface ActiveRun {
  readonly id: string;
  /** Where it waits when it is left. */
  readonly slot: string;
  readonly kind: RunKind;
  readonly game: Game;
  readonly run: Run;
  readonly resumedAt?: RunRecord["resumedAt"];
  /** What it has earned at an earlier moment. That stays, even if its score has fallen since. */
  earnedBefore?: Earned | undefined;
  /** Whether it was begun by a version in which its day had another challenge. */
  readonly isSuperseded?: boolean;
  /** Whether it follows a try at the same level, or against the same ghost. */
  readonly isRetry?: boolean;
  /** What it had done towards each feat when it was brought back. */
  readonly tally?: Tally;
}

/** Free play, in the game's own slot, or a level, in the levels'. Without a seed, the run gets a new one. */
export function newRun(game: Game, config: Config, seed?: number): ActiveRun {
  const origin = { config, seed: seed ?? newSeed(), revision: game.rules.revision(config) };
  const begun = { id: newId(), game, run: startRun(game.rules, origin) };
  return game.levels?.has(config)
    ? { ...begun, slot: game.levels.path, kind: { type: "level" } }
    : { ...begun, slot: game.rules.game, kind: { type: "free", seedKept: seed !== undefined } };
}

export function newTrial(game: Game, run: Run, slot: string): ActiveRun {
  return { id: newId(), slot, kind: { type: "trial" }, game, run };
}

export function newDaily(game: Game, { path, pastPath, originOf }: Daily, day: string): ActiveRun {
  const isLate = day !== today();
  return {
    id: newId(),
    slot: isLate ? pastPath : path,
    kind: { type: "daily", day, isLate },
    game,
    run: startRun(game.rules, originOf(day)),
  };
}

/**
 * A new run against a ghost, from the same start and at the speed of its first step. If that is today's
 * daily challenge, the race counts as one.
 */
export function newRace(game: Game, { replay, score, sender, file }: Ghost): ActiveRun {
  const run = startRun(game.rules, replay);
  const actions = game.actions(replay.config).map(({ control }) => control);
  for (const [tick, ...command] of replay.commands) {
    if (tick > 0) break;
    if (actions.includes(command[0])) giveCommand(run, command);
  }
  const day = run.commands.length === 0 ? dayOfChallenge(game.daily, replay) : undefined;
  const kind = { type: "race", ghost: { replay, score, sender, file }, day } as const;
  return { id: newId(), slot: RACE_SLOT, kind, game, run };
}

/** The run that Restart and Play again begin. Today's challenge has none once the day is over. */
export function nextRun({ game, run, slot, kind }: ActiveRun): ActiveRun | undefined {
  switch (kind.type) {
    case "free":
      return { ...newRun(game, run.config, kind.seedKept ? run.seed : undefined), slot };
    case "level":
      return { ...newRun(game, run.config), slot, isRetry: true };
    case "daily":
      return game.daily && kind.isLate === (kind.day !== today())
        ? { ...newDaily(game, game.daily, kind.day), slot }
        : undefined;
    case "race":
      return { ...newRace(game, kind.ghost), slot, isRetry: true };
    case "trial":
      return newTrial(game, newRun(game, run.config).run, slot);
  }
}

/** The day whose challenge a run counts for. */
export function dayOf({ kind }: ActiveRun): string | undefined {
  return "day" in kind ? kind.day : undefined;
}

/** The day whose challenge a run is, even in a race against a past day's, which does not count for it. */
export function dayShownOf(active: ActiveRun): string | undefined {
  return dayOf(active) ?? (ghostOf(active) && recentDayOf(active.game.daily, active.run));
}

function attemptOf(active: ActiveRun): Attempt | undefined {
  const { kind, run, isSuperseded = false } = active;
  const day = dayOf(active);
  if (!day) return undefined;
  return {
    day,
    score: run.state.score,
    isLate: kind.type === "daily" && kind.isLate,
    isSteered: run.commands.length > 0,
    isSuperseded,
  };
}

export function ghostOf({ kind }: ActiveRun): Ghost | undefined {
  return kind.type === "race" ? kind.ghost : undefined;
}

export function countsAs({ kind, game, run }: ActiveRun): RunRecord["countsAs"] {
  if (kind.type === "trial") return "nothing";
  return game.isMatch?.(run.config) ? "match" : "score";
}

/** A daily challenge and a race are the same for everyone, so nothing about them can be changed. */
export function actionsOf({ kind, game, run }: ActiveRun): readonly Action[] {
  return kind.type === "daily" || kind.type === "race" ? [] : game.actions(run.config);
}

/** The game's levels, if the run is one of them or a race in one. */
export function levelsOf({ game, run }: ActiveRun): Levels | undefined {
  return game.levels?.has(run.config) ? game.levels : undefined;
}

export function isPuzzle(active: ActiveRun): boolean {
  return levelsOf(active)?.isPuzzle(active.run.config) ?? false;
}

const UNDO: Shortcut = {
  control: "undo",
  label: "levels.undo",
  keys: ["Backspace", "z", "Z"],
  gamepad: "back",
};

export function shortcutsOf(active: ActiveRun): readonly Shortcut[] {
  const { game, run } = active;
  return isPuzzle(active) ? [UNDO] : [...actionsOf(active), ...(game.shortcuts?.(run.state) ?? [])];
}

export function categoryOf(active: ActiveRun): Config {
  const day = dayOf(active);
  return { ...active.game.category(active.run.state), ...(day && { day }) };
}

/** The top 10 that a run is in now. */
export function listOfRun(active: ActiveRun): string {
  return listOf({
    game: active.game.rules.game,
    revision: active.run.revision,
    category: categoryOf(active),
  });
}

export function earnedBy(active: ActiveRun): Earned {
  if (countsAs(active) !== "score") return {};
  const { game, run, earnedBefore = {} } = active;
  const attempt = attemptOf(active);
  const earned = { ...game.earned?.(run.state), ...(attempt && game.daily?.earned(attempt)) };
  for (const [key, value] of Object.entries(earnedBefore)) earned[key] = Math.max(value, earned[key] ?? 0);
  return earned;
}

/** The player is asked before a run that has been played for longer is ended. */
export const LONG_RUN_MS = 120_000;
