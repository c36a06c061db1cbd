import type { Sound } from "../kit/sound.ts";

/** One note, which slides from one pitch to another as it fades. Times are in seconds, pitches in Hz. */
export interface Tone {
  readonly wave: OscillatorType;
  readonly at: number;
  readonly length: number;
  readonly from: number;
  readonly to: number;
  readonly volume: number;
}

export interface Recipe {
  readonly tones: readonly Tone[];
  /** A vibration pattern, in milliseconds. */
  readonly buzz?: readonly number[];
}

function slide(wave: OscillatorType, from: number, to: number, length: number, volume: number): Tone {
  return { wave, at: 0, length, from, to, volume };
}

function tune(pitches: readonly number[], beat: number): Tone[] {
  return pitches.map((pitch, index) => ({
    ...slide("triangle", pitch, pitch, beat * 2.2, 0.22),
    at: index * beat,
  }));
}

export const RECIPES: Readonly<Record<Sound, Recipe>> = {
  count: { tones: [slide("triangle", 440, 440, 0.12, 0.2)] },
  go: { tones: [slide("triangle", 880, 880, 0.2, 0.2)] },
  eat: { tones: [slide("sine", 420, 980, 0.11, 0.3)], buzz: [12] },
  crash: { tones: [slide("sawtooth", 240, 45, 0.4, 0.16), slide("square", 110, 35, 0.3, 0.1)], buzz: [90] },
  win: { tones: tune([523, 659, 784, 1047, 784, 1047], 0.1), buzz: [40, 60, 40, 60, 120] },
  record: { tones: tune([659, 831, 988, 1319], 0.08), buzz: [25, 50, 25] },
};
