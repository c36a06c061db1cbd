import { createNoise } from "./noise.ts";

/** The strength of each harmonic. They are few, so that no pitch is shrill. */
const HARMONICS = {
  mellow: [1, 0.3, 0.12, 0.04],
  hollow: [1, 0, 0.3, 0, 0.12],
  bright: [1, 0.6, 0.45, 0.3, 0.2, 0.12],
} as const;

/** `rumble` is the noise below a pitch, and `hiss` the noise around it. */
const NOISE_FILTERS = { rumble: "lowpass", hiss: "bandpass" } as const;

/** A note or a burst of noise. Times are in seconds, pitches in Hz. */
export interface Tone {
  readonly wave: "sine" | keyof typeof HARMONICS | keyof typeof NOISE_FILTERS;
  readonly pitch: number;
  readonly slideTo?: number;
  readonly at?: number;
  readonly length: number;
  readonly volume: number;
  readonly attack?: number;
  /** The share of its volume that is left at its end. */
  readonly sustain?: number;
  /** How long that takes to die away. */
  readonly release?: number;
}

export interface Synth {
  readonly context: BaseAudioContext;
  /** The earliest time at which a tone is sure to be heard from its beginning. */
  soon(): number;
  play(tone: Tone, time: number, output: AudioNode): void;
}

/** Hands the synthesiser to `work`, unless there can be no sound now. */
export type WithSynth = (work: (synth: Synth) => void) => void;

/** The audio thread may be rendering the present already, and a tone that lost its attack would click. */
const LEAD_SECONDS = 0.01;
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.015;
const PLUCKED_SUSTAIN = 0.04;
/** Each burst begins this much further into the noise. Bursts that were alike would add up, and could clip. */
const NOISE_STRIDE_SECONDS = 0.137;

export function createSynth(context: BaseAudioContext): Synth {
  // These take some milliseconds to make, which a tap can spare and a frame cannot.
  const noise = createNoise(context);
  const waves = new Map(
    Object.entries(HARMONICS).map(([name, strengths]) => [
      name,
      new PeriodicWave(context, { imag: [0, ...strengths] }),
    ]),
  );
  let bursts = 0;

  /** Returns the source, and the parameter that sets its pitch. */
  function startSource(
    { wave }: Tone,
    time: number,
    envelope: GainNode,
  ): [AudioScheduledSourceNode, AudioParam] {
    if (wave === "rumble" || wave === "hiss") {
      const source = context.createBufferSource();
      const filter = context.createBiquadFilter();
      source.buffer = noise;
      source.loop = true;
      filter.type = NOISE_FILTERS[wave];
      source.connect(filter).connect(envelope);
      bursts += 1;
      source.start(time, (bursts * NOISE_STRIDE_SECONDS) % noise.duration);
      return [source, filter.frequency];
    }
    const oscillator = context.createOscillator();
    const harmonics = waves.get(wave);
    if (harmonics) oscillator.setPeriodicWave(harmonics);
    oscillator.connect(envelope);
    oscillator.start(time);
    return [oscillator, oscillator.frequency];
  }

  function play(tone: Tone, time: number, output: AudioNode): void {
    const { pitch, slideTo, at = 0, length, volume } = tone;
    const { attack = ATTACK_SECONDS, sustain = PLUCKED_SUSTAIN, release = RELEASE_SECONDS } = tone;
    const [start, end] = [time + at, time + at + length];
    const envelope = context.createGain();
    const [source, frequency] = startSource(tone, start, envelope);
    frequency.value = pitch;
    if (slideTo) frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, end);
    envelope.gain.value = 0;
    // An exponential ramp cannot reach 0, so a straight one finishes the fade.
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + attack)
      .exponentialRampToValueAtTime(volume * sustain, end)
      .linearRampToValueAtTime(0, end + release);
    envelope.connect(output);
    source.stop(end + release);
  }

  return { context, play, soon: () => context.currentTime + LEAD_SECONDS };
}
