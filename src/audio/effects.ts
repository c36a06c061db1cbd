import type { Sound } from "../game/feedback.ts";
import { RECIPES } from "./recipes.ts";
import type { Synth } from "./synth.ts";

/** The result's stars pop this far apart, each a note of the major chord higher. */
const STAR_GAP_SECONDS = 0.18;
const STAR_SEMITONES = [0, 4, 7];

/** `semitones` raises it, and `delay` is in seconds. */
export function playEffect(synth: Synth, sound: Sound, semitones = 0, delay = 0): void {
  const time = synth.soon() + delay;
  const ratio = 2 ** (semitones / 12);
  for (const tone of RECIPES[sound].tones) {
    const raised = { ...tone, pitch: tone.pitch * ratio, slideTo: tone.slideTo && tone.slideTo * ratio };
    synth.play(raised, time, synth.context.destination);
  }
}

export function playStars(synth: Synth, count: number): void {
  for (const [index, semitones] of STAR_SEMITONES.slice(0, count).entries()) {
    playEffect(synth, "star", semitones, index * STAR_GAP_SECONDS);
  }
}
