import { snapshot } from "../../engine/run.ts";
import type { Timeline } from "../../engine/timeline.ts";
import type { Game } from "../../kit/game.ts";
import { type Signal, signal } from "../../kit/signal.ts";
import { createViewer, type Viewer } from "../../play/viewer.ts";
import type { App, Stage } from "../app.ts";
import type { Scene } from "../components/field.tsx";
import { SMOOTH } from "../preferences.ts";

/** Above this speed, sounds would run into each other. */
const FASTEST_WITH_SOUND = 2;

/** A replay on screen. It touches no storage, so watching can never change a score. */
export interface Screening extends Stage {
  readonly viewer: Viewer;
  readonly scene: Scene;
  readonly changes: Signal<unknown>;
  toggle(): void;
  redraw(): void;
}

export function openScreening(app: App, game: Game, timeline: Timeline): Screening {
  const [changes, frames] = [signal({}), signal({})];
  const redraw = (): void => frames.set({});
  let view = game.view();
  const viewer: Viewer = createViewer(timeline, app.settings.get(SMOOTH), {
    stepped(events, time) {
      for (const event of events) {
        const { sound } = game.feedback(event, viewer.state());
        view.notice(event, viewer.state(), time);
        if (sound && viewer.speed.get() <= FASTEST_WITH_SOUND) app.cue.set({ sound });
      }
      changes.set({});
    },
    jumped() {
      view = game.view();
      changes.set({});
    },
    draw: redraw,
  });
  const toggle = (): void => (viewer.playing.get() ? viewer.pause() : viewer.play());
  const { width, height } = viewer.state();
  return {
    viewer,
    changes,
    toggle,
    redraw,
    scene: {
      width,
      height,
      drawGround: (surface) => view.drawGround(surface, viewer.state()),
      draw: (surface) => view.draw(surface, viewer.state(), viewer.frame()),
      subscribe: frames.subscribe,
    },
    snapshot() {
      const state = viewer.state();
      const stopped = state.outcome === null ? "paused" : "over";
      return { ...snapshot(game.rules, state), phase: viewer.playing.get() ? "running" : stopped };
    },
    steering: () => null,
    take: (intent) => intent.kind === "press" && intent.control === "pause" && toggle(),
  };
}
