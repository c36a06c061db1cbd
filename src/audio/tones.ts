import type { Sound } from "../game/feedback.ts";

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
  // These two come several times a second, so they are quiet and do not buzz.
  tick: { tones: [slide("triangle", 320, 200, 0.04, 0.06)] },
  pop: { tones: [slide("square", 420, 70, 0.11, 0.06), slide("sine", 180, 50, 0.14, 0.16)] },
  boom: { tones: [slide("sawtooth", 160, 28, 0.8, 0.18), slide("sine", 90, 30, 0.9, 0.35)], buzz: [140] },
  warn: { tones: [slide("sine", 620, 930, 0.16, 0.06)] },
  alarm: { tones: tune([311, 220, 311, 220], 0.16), buzz: [40, 120, 40] },
  power: { tones: tune([587, 880, 1175], 0.05), buzz: [20] },
};
