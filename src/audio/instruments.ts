import type { Tone } from "./synth.ts";

/** One without a `length` sounds for as long as its note is held. */
type Instrument = Omit<Tone, "pitch" | "length"> & Partial<Pick<Tone, "length">>;

export const INSTRUMENTS = {
  flute: { wave: "mellow", volume: 0.031, attack: 0.02, sustain: 0.25, release: 0.09 },
  bass: { wave: "bright", volume: 0.032, attack: 0.01, sustain: 0.15, release: 0.12 },
  keys: { wave: "hollow", volume: 0.014, attack: 0.012, sustain: 0.2, release: 0.15 },
  bell: { wave: "sine", volume: 0.014, length: 0.7, release: 0.1 },
} satisfies Record<string, Instrument>;

export const DRUMS: Readonly<Record<string, Tone>> = {
  kick: { wave: "sine", pitch: 170, slideTo: 55, length: 0.12, volume: 0.04 },
  brush: { wave: "hiss", pitch: 1900, length: 0.11, volume: 0.09 },
  shake: { wave: "hiss", pitch: 6000, length: 0.05, volume: 0.04, attack: 0.012 },
};
