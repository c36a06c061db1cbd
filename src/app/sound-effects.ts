import { untracked } from "@preact/signals";
import { createCombo } from "../audio/combo.ts";
import { playEffect, playStars } from "../audio/effects.ts";
import { canVibrate } from "../audio/player.ts";
import { RECIPES } from "../audio/recipes.ts";
import { SCORES } from "../audio/scores.ts";
import type { WithSynth } from "../audio/synth.ts";
import type { Sound } from "../game/feedback.ts";
import type { Settings } from "../game/settings.ts";
import type { Teardown } from "../platform/listen.ts";
import { countsAs } from "../session/active-run.ts";
import { isPlaySession } from "../session/inspect.ts";
import type { Session, SessionEvent } from "../session/session.ts";
import { VIBRATION } from "./preferences.ts";
import { worldOfRun } from "./world.ts";

/** Above this speed, a replay's sounds would run into each other. */
const FASTEST_WITH_SOUND = 2;

function soundsOf(session: Session, event: SessionEvent): Sound[] {
  if (event.type === "count" || event.type === "go" || event.type === "record") return [event.type];
  if (event.type === "refused") return ["tick"];
  if (event.type !== "step" || session.speed() > FASTEST_WITH_SOUND) return [];
  return event.events.flatMap((happened) => session.game.feedback(happened, session.state()).sound ?? []);
}

/** Nobody is steering a run that is watched, and a run that does not count earns no star. */
function silentIn(session: Session): readonly Sound[] {
  if (!isPlaySession(session)) return ["turn", "nearMiss"];
  return countsAs(session.active) === "score" ? [] : ["star"];
}

/** Sounds and buzzes all that happens in a run. */
export function connectEffects(session: Session, settings: Settings, withSynth: WithSynth): Teardown {
  const silent = silentIn(session);
  const combo = createCombo();
  const world = untracked(() => worldOfRun(session.game, session.config, settings));

  function semitonesOfMeal(): number {
    const state = session.state();
    const music = session.game.music?.(state, world);
    const score = music && SCORES.get(music.tune);
    return score ? combo(state.elapsedMs, score.scale) : 0;
  }

  return session.subscribe((event) => {
    if (event.type === "stars") withSynth((synth) => playStars(synth, event.count));
    const sounds = soundsOf(session, event);
    if (sounds.length === 0) return;
    // Copies of one sound would add up until they clipped, as when a bomb destroys a whole wave.
    for (const sound of new Set(sounds)) {
      if (silent.includes(sound)) continue;
      const semitones = sound === "eat" ? semitonesOfMeal() : 0;
      withSynth((synth) => playEffect(synth, sound, semitones));
    }
    // Each vibration cancels the one before.
    const buzz = sounds.map((sound) => RECIPES[sound].buzz).findLast(Boolean);
    if (buzz && canVibrate && settings.get(VIBRATION)) navigator.vibrate([...buzz]);
  });
}
