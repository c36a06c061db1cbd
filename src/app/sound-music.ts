import { effect, untracked } from "@preact/signals";
import { SCORES } from "../audio/scores.ts";
import { createSequencer } from "../audio/sequencer.ts";
import type { WithSynth } from "../audio/synth.ts";
import type { Settings } from "../game/settings.ts";
import { type Teardown, together } from "../platform/listen.ts";
import type { Session } from "../session/session.ts";
import { MUSIC, SOUND } from "./preferences.ts";
import { worldOfRun } from "./world.ts";

/** Well within the time that the sequencer looks ahead. */
const LEVEL_BEAT_MS = 400;

/**
 * Plays a run's tune while it runs at its own pace. The run's steps keep it going, so at rest nothing does. Only a
 * level, which takes no steps while it waits for its player, has a timer.
 */
export function connectMusic(session: Session, settings: Settings, withSynth: WithSynth): Teardown {
  const { music } = session.game;
  const world = untracked(() => worldOfRun(session.game, session.config, settings));
  const score = music && SCORES.get(music(untracked(session.state), world).tune);
  if (!score) return () => {};
  const sequencer = createSequencer(score);
  const advance = (): void =>
    withSynth((synth) => sequencer.advance(synth, music(session.state(), world).layers));

  return effect(() => {
    const isRunning = session.phase.value === "running" && session.speed() === 1;
    if (!isRunning || !settings.get(SOUND) || !settings.get(MUSIC)) return undefined;
    untracked(advance);
    const timer = session.game.levels?.has(session.config) ? setInterval(advance, LEVEL_BEAT_MS) : undefined;
    return together(
      () => clearInterval(timer),
      session.subscribe(({ type }) => type === "step" && advance()),
      sequencer.stop,
    );
  });
}
