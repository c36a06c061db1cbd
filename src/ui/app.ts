import type { Snapshot } from "../engine/run.ts";
import type { Text } from "../engine/text.ts";
import type { GameEntry } from "../kit/game.ts";
import type { Emit, Steering } from "../kit/intent.ts";
import { listen, onReturn } from "../kit/listen.ts";
import { type Signal, signal, type WritableSignal } from "../kit/signal.ts";
import type { Sound } from "../kit/sound.ts";
import type { Look } from "../kit/view.ts";
import type { Phase } from "../play/play.ts";
import type { Connection } from "../storage/connection.ts";
import type { Runs } from "../storage/runs.ts";
import type { StoredSettings } from "../storage/settings.ts";
import type { FirstScreen } from "./first-screen.ts";
import type * as Later from "./later.ts";
import { watchLook } from "./look.ts";
import type { Router } from "./router.ts";

/** The run on screen, whether it is being played or watched. */
export interface Stage {
  /** The id under which it is saved, if it is being played. */
  readonly runId?: string;
  snapshot(): Snapshot & { readonly phase: Phase };
  /** While a gamepad should steer the run, and not the menus. */
  steering(): Steering | null;
  readonly take: Emit;
}

/** All that first play does not need. */
export type LaterParts = typeof Later;

interface Parts {
  readonly loadLater: () => Promise<LaterParts>;
  readonly games: readonly GameEntry[];
  readonly connection: Connection;
  readonly runs: Runs;
  readonly router: Router;
  readonly settings: StoredSettings;
  readonly firstScreen: FirstScreen;
  readonly installOffer: Signal<(() => void) | null>;
}

/** All that the screens share. */
export interface App extends Parts {
  readonly look: WritableSignal<Look>;
  readonly stage: WritableSignal<Stage | null>;
  /** The last sound asked for. It is a new object each time, so that the same sound can play twice. */
  readonly cue: WritableSignal<{ readonly sound: Sound } | null>;
  /** A line that the menus show once, for a moment. */
  readonly toast: WritableSignal<Text | null>;
  /** Whether a fault of ours has stopped the screen. */
  readonly crashed: WritableSignal<boolean>;
  /** The way to switch to a new version, once one is stored. */
  readonly update: WritableSignal<(() => void) | null>;
}

export function createApp(parts: Parts): App {
  const { refresh, suspend, resume } = parts.connection;
  onReturn(refresh);
  listen(window, { pagehide: ({ persisted }) => persisted && suspend(), pageshow: resume });
  return {
    ...parts,
    look: watchLook(parts.settings),
    stage: signal<Stage | null>(null),
    cue: signal<{ readonly sound: Sound } | null>(null),
    toast: signal<Text | null>(null),
    crashed: signal(false),
    update: signal<(() => void) | null>(null),
  };
}
